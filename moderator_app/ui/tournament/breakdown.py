"""The score lines that add up to a number in the rankings. Clicking a line explains it."""

from functools import cache

from moderator_app.review.why import explain_point
from moderator_app.scoring.sheet import Line
from moderator_app.storage.database.games import GameStore
from moderator_app.text import points
from moderator_app.tournament.event import Fixture
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.ranking import Standing, tie_reason
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.line_list import LineList, Row, points_color
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import card, column, label, row
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.review.link_list import LinkList
from moderator_app.ui.review.side_panel import why_rows


def _points_row(text: str, figure: float, heading: bool = False, link: str = "") -> Row:
    return Row(text, "", points(figure), "text", points_color(figure), heading, link)


class Breakdown(Sheet):
    """One round's lines, or with `number` 0 the whole stage's and how any tie was settled."""

    def __init__(self, host: Host, games: GameStore, ledger: Ledger, group: int, player: str, number: int) -> None:
        table = ledger.standings(group)
        place = [row.id for row in table].index(player)
        standing = table[place]
        title = tr("tour.breakdown", name=standing.name, rank=standing.rank, total=standing.total)
        super().__init__(host, title, 1040, tall=True)
        self._ledger, self._player, self._game = ledger, player, cache(games.load)
        self._rows: list[Row] = []
        # Row index → the game, the seat and the score line that the row shows.
        self._points: dict[int, tuple[Fixture, int, Line]] = {}
        self._add_stage(group, standing, number)
        ties = [words(tie_reason(table, at)) for at in (place - 1, place) if at >= 0 and table[at].over_next]
        if self._rows and ties and not number:
            self._rows += [Row(tr("tie.column"), heading=True), *(Row(tie, color="muted") for tie in ties)]
        self.lines, self.why = LinkList(tr("word.column_lines")), LineList(tr("tour.reason"), lead_width=62, size=14)
        self.lines.set_rows(self._rows or [Row(tr("tour.no_points"), color="muted")])
        self.why_title = label(tr("tour.click_a_line"), "accent", wrap=True)
        why = card(self.why_title, (self.why, 1), margin=10)
        self.body.addLayout(row((column(self.lines), 1), (why, 1), gap=12), 1)
        self.lines.activated.connect(lambda link: host.attempt(lambda: self._explain(int(link))))

    def _add_stage(self, group: int, standing: Standing, number: int) -> None:
        ledger, event, entrant = self._ledger, self._ledger.event, standing.entrant
        if entrant.carried and not number:
            before = event.format.stage_of(group) - 1
            for earlier in event.format.groups_of(before):
                for before_cut in (each for each in ledger.standings(earlier) if each.id == self._player):
                    self._add_stage(earlier, before_cut, 0)
            carried = tr(
                "tour.carried_line", stage=event.format.stage_title(before), share=100 * event.stage(group).carry
            )
            self._rows.append(_points_row(carried, entrant.carried, True))
        for each, tables in event.rounds_of(group).items():
            if number in (0, each):
                if self._player in ledger.sat_out(group, each):
                    key, credit = f"tour.sat_out_{event.format.sit_out}", entrant.average * bool(entrant.sat_out)
                    self._rows.append(_points_row(tr(key, round=event.round_title(group, each)), credit, True))
                for fixture in tables:
                    self._add_game(fixture)

    def _add_game(self, fixture: Fixture) -> None:
        ledger, event = self._ledger, self._ledger.event
        result, seats = ledger.outcome(fixture), ledger.seats(fixture)
        if result is None or self._player not in seats:
            return
        seat = result.seats[seats.index(self._player)]
        parts = [words(event.title(fixture)), event.board(fixture).name.get(language())]
        parts += [tr("word.seat", numbers=seat.seat), tr(f"role.{seat.role}") if seat.role else ""]
        parts += [tr("tour.provisional")] * (event.game_id(fixture) in ledger.provisional)
        title = " · ".join(filter(None, parts))
        if fixture.left_out:
            self._rows += [Row(title, heading=True, color="muted"), Row(tr("tour.state_left_out"), color="muted")]
            return
        self._rows.append(_points_row(title, seat.total, True))
        for line in seat.lines:
            self._points[len(self._rows)] = fixture, seat.seat, line
            self._rows.append(_points_row(words(line.label), line.points, link=str(len(self._rows))))

    def _explain(self, place: int) -> None:
        fixture, seat, line = self._points[place]
        self.lines.mark([place])
        if fixture.paper:
            self.why_title.setText(words(line.label))
            self.why.set_rows([Row(tr("paper.reason", judge=fixture.paper.judge))])
        else:
            why = explain_point(self._game(self._ledger.event.game_id(fixture)), seat, line)
            self.why_title.setText(words(why.title))
            self.why.set_rows(why_rows(why, linked=False))
