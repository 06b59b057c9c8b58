"""The schedule: every game with its state, and the seats of the one that is picked."""

from PySide6.QtWidgets import QWidget

from moderator_app.rules.departures import departures
from moderator_app.text import points
from moderator_app.tournament.draw import repeated_seats
from moderator_app.tournament.event import FINAL, Fixture
from moderator_app.tournament.notices import unsettled_cut
from moderator_app.tournament.planning import void_game
from moderator_app.ui.choosing.rule_set_bar import rule_line
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.line_list import LineList, Row, points_color
from moderator_app.ui.kit.sheet import ask_first, ask_text
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, card, label, row
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import GameRoute, ReviewRoute
from moderator_app.ui.tournament import saving, sheets
from moderator_app.ui.tournament.open_event import OpenEvent

_COLORS = {"waiting": "muted", "playing": "accent", "finished": "accent", "confirmed": "help", "void": "harm"}


class GamesTab(QWidget):
    def __init__(self, current: OpenEvent, navigator: Navigator, picked: int = -1) -> None:
        super().__init__()
        self.current, self.navigator, self._picked = current, navigator, picked
        heads = [tr(key) for key in ("tour.game", "sheets.board", "tour.state", "tour.result")]
        self.table = table(tr("tour.games"), heads)
        self.table.verticalHeader().setDefaultSectionSize(theme.px(38))
        self.heading = Elided(kind="heading")
        self.house_rules = label(kind="accent", wrap=True)
        self.seats = LineList(tr("handout.seating"), lead_width=30, size=15)
        self.play = button(tr("tour.start"), self._play, "primary")
        self.review = button(tr("tour.review"), self._review)
        self.sheet = button(tr("sheets.score_sheet"), lambda: saving.save_score_sheets(current, [self.fixture]))
        self.reseat = button(tr("tour.seat_by_hand"), lambda: sheets.ask_seats(current, self.fixture))
        self.void = button(tr("tour.void"), self._void, "danger")
        first, second = row((self.play, 1), (self.review, 1)), row((self.reseat, 1), (self.sheet, 1), (self.void, 1))
        self.side = card(self.heading, self.house_rules, (self.seats, 1), first, second, margin=12)
        self.setLayout(row((self.table, 3), (self.side, 2), gap=12))
        self.setFocusProxy(self.table)
        self.table.currentCellChanged.connect(self._show_game)
        self.table.cellActivated.connect(self._play)

    @property
    def fixture(self) -> Fixture:
        return self.current.ledger.event.fixtures[self.table.currentRow()]

    def _state(self, fixture: Fixture) -> str:
        played = self.current.ledger.played(fixture)
        return played.status if played and played.begun else "waiting"

    def refresh(self) -> None:
        ledger, rows = self.current.ledger, []
        event, states = ledger.event, [self._state(fixture) for fixture in ledger.event.fixtures]
        for fixture, state in zip(event.fixtures, states, strict=True):
            played = ledger.played(fixture)
            winner = tr(f"wins.{played.result.winner}") if played and played.result and played.result.winner else ""
            board = event.board(fixture).name.get(language())
            rows.append((words(event.title(fixture)), board, tr(f"tour.state_{state}"), winner))
        picked = self.table.currentRow() if self.table.rowCount() else self._picked
        if not 0 <= picked < len(rows) or 0 < self.table.rowCount() < len(rows):
            picked = next((place for place, state in enumerate(states) if state != "confirmed"), 0)
        fill_table(self.table, rows)
        for y, state in enumerate(states):
            if item := self.table.item(y, 2):
                item.setForeground(theme.color(_COLORS[state]))
        for x in range(3):
            self.table.setColumnWidth(x, self.table.columnWidth(x) + theme.px(24))
        self.table.setCurrentCell(picked, 0)
        self._show_game()

    def _show_game(self) -> None:
        ledger = self.current.ledger
        self.side.setVisible(0 <= self.table.currentRow() < len(ledger.event.fixtures))
        if self.side.isHidden():
            return
        event, fixture = ledger.event, self.fixture
        state, result, names = self._state(fixture), ledger.result(fixture), event.names
        self.heading.setText(f"{words(event.title(fixture))} · {event.board(fixture).name.get(language())}")
        changed = departures(event.format.setup(event.board(fixture)))
        self.house_rules.setText(" · ".join(rule_line(name, value) for name, value in changed.items()))
        self.house_rules.setVisible(bool(changed))
        twice, late, rows = repeated_seats(ledger, fixture.group), {each.player for each in fixture.late}, []
        absent = {player.id for player in event.players if not player.checked_in}
        for seat, player in enumerate(ledger.seats(fixture), 1):
            marks = {
                "foul.late": player in late,
                "tour.same_seat": (player, seat) in twice,
                "tour.not_checked_in": state == "waiting" and player in absent and len(absent) < len(names),
            }
            parts = [names.get(player, "?"), *(tr(key) for key, holds in marks.items() if holds)]
            if result:
                scored = result.seats[seat - 1]
                parts[1:1] = [tr(f"role.{scored.role}")] if scored.role else []
                rows.append(Row(" · ".join(parts), str(seat), points(scored.total), "text", points_color(scored.total)))
            else:
                rows.append(Row(" · ".join(parts), str(seat)))
        rows += [Row(tr("tour.voided_before", reason=void.reason), color="muted") for void in fixture.voided]
        self.seats.set_rows(rows)
        self.play.setText(tr({"waiting": "tour.start", "playing": "tour.resume"}.get(state, "tour.open_game")))
        self.play.setAccessibleName(self.play.text())
        self.review.setEnabled(state in ("finished", "confirmed"))
        self.sheet.setEnabled(state == "confirmed")
        self.reseat.setEnabled(ledger.organiser and state == "waiting")
        # A game on the other laptop can be voided before its journal has come back.
        self.void.setEnabled(ledger.organiser)

    def _play(self) -> None:
        current, fixture = self.current, self.fixture

        def play() -> None:
            self.navigator.go(GameRoute(current.store.open_game(current.id, fixture)))

        opens_final = fixture.group == FINAL and not current.ledger.under_way(FINAL)
        if opens_final and (doubt := unsettled_cut(current.ledger)):
            question = tr("tour.final_unsettled", notice=doubt.text)
            ask_first(current.host, words(current.ledger.event.title(fixture)), question, tr("tour.start"), play)
        else:
            current.host.attempt(play)

    def _review(self) -> None:
        self.navigator.go(ReviewRoute(self.current.ledger.event.game_id(self.fixture)))

    def _void(self) -> None:
        current, fixture = self.current, self.fixture
        played = current.ledger.played(fixture)
        key = "tour.void_note" if current.ledger.under_way() else "tour.void_note_early"
        note = tr(key, game=current.ledger.event.title(fixture))

        def void(reason: str) -> None:
            so_far = current.store.games.load(played.header.id).result() if played else None
            current.change(lambda ledger: void_game(ledger, fixture, reason, so_far))

        ask_text(current.host, tr("tour.void"), tr("ui.reason"), void, note=note)
