"""The lines behind a number in the rankings."""

from moderator_app.text import points
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.ranking import tie_reason
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.line_list import LineList, Row, points_color
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.words import language, tr, words


def _game_rows(ledger: Ledger, group: int, player: str, number: int) -> list[Row]:
    event, rows = ledger.event, []
    for fixture in event.fixtures_of(group):
        result, seats = ledger.result(fixture), ledger.seats(fixture)
        if result and player in seats and number in (0, fixture.number):
            seat = result.seats[seats.index(player)]
            parts = [words(event.title(fixture)), event.board(fixture).name.get(language())]
            parts += [tr("word.seat", numbers=seat.seat), tr(f"role.{seat.role}") if seat.role else ""]
            parts += [tr("tour.provisional")] * (event.game_id(fixture) in ledger.provisional)
            title = " · ".join(filter(None, parts))
            rows.append(Row(title, tail=points(seat.total), tail_color=points_color(seat.total), heading=True))
            rows += [
                Row(words(line.why), tail=points(line.points), color="muted", tail_color=points_color(line.points))
                for line in seat.lines
            ]
    return rows


def show_breakdown(host: Host, ledger: Ledger, group: int, player: str, number: int) -> None:
    """One game's lines, or with `number` 0 the whole stage's and how any tie was settled."""
    table = ledger.standings(group)
    place = [row.id for row in table].index(player)
    standing, home = table[place], ledger.event.player(player).group
    rows = _game_rows(ledger, group, player, number)
    if not number and standing.entrant.carried and home is not None:
        rows = _game_rows(ledger, home, player, 0) + rows
    ties = [words(tie_reason(table, at)) for at in (place - 1, place) if at >= 0 and table[at].over_next]
    if rows and ties and not number:
        rows += [Row(tr("tie.column"), heading=True), *(Row(tie, color="muted") for tie in ties)]
    sheet = Sheet(host, tr("tour.breakdown", name=standing.name, rank=standing.rank, total=standing.total), 660)
    lines = LineList(tr("word.column_lines"), size=14)
    lines.set_rows(rows or [Row(tr("tour.no_points"), color="muted")])
    lines.setMinimumHeight(min(theme.px(40 + 27 * len(rows)), host.widget.height() - theme.px(200)))
    sheet.body.addWidget(lines)
    host.open(sheet)
