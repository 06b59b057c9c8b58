"""The schedule: every game with its state, and the seats of the one that is picked."""

from typing import Literal

from PySide6.QtWidgets import QWidget

from moderator_app.journal.game import Status
from moderator_app.rules.departures import departures
from moderator_app.text import points
from moderator_app.tournament.club import call_off
from moderator_app.tournament.draw import repeated_seats
from moderator_app.tournament.event import Fixture
from moderator_app.tournament.planning import void_game
from moderator_app.tournament.stations import next_game
from moderator_app.ui.choosing.rule_set_bar import rule_line
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.line_list import LineList, Row, points_color
from moderator_app.ui.kit.sheet import ask_text
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, card, label, row
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.routes import ReviewRoute
from moderator_app.ui.tournament import previews, sheets
from moderator_app.ui.tournament.attendance import Attendance
from moderator_app.ui.tournament.open_event import OpenEvent
from moderator_app.ui.tournament.paper_sheet import PaperSheet, ask_full_record
from moderator_app.ui.tournament.starting import start_game

_State = Status | Literal["waiting", "paper", "left_out"]
_COLORS = {"playing": "accent", "finished": "accent", "confirmed": "help", "paper": "help", "void": "harm"}
_PLAY_BUTTON = {"waiting": "tour.start", "playing": "tour.resume", "paper": "paper.full_record"}


class GamesTab(QWidget):
    def __init__(self, current: OpenEvent, navigator: Navigator, preferences: Preferences, picked: int = -1) -> None:
        super().__init__()
        self.current, self.navigator, self.preferences, self._picked = current, navigator, preferences, picked
        self._station = current.ledger.station
        heads = [tr(key) for key in ("tour.game", "sheets.board", "tour.state", "tour.result")]
        self.table = table(tr("tour.games"), heads)
        self.table.verticalHeader().setDefaultSectionSize(theme.px(38))
        self.heading = Elided(kind="heading")
        self.house_rules = label(kind="accent", wrap=True)
        self.seats = LineList(tr("handout.seating"), lead_width=30, size=15)
        self.play = button(tr("tour.start"), self._play)
        self.review = button(tr("tour.review"), self._review)
        self.sheet = button(tr("sheets.score_sheet"), lambda: previews.preview_score_sheets(current, [self.fixture]))
        self.reseat = button(tr("tour.seat_by_hand"), lambda: sheets.ask_seats(current, self.fixture))
        self.void = button(tr("tour.void"), self._void, "danger")
        self.paper = button(tr("paper.enter"), self._enter_paper)
        first = row((self.play, 1), (self.review, 1), (self.paper, 1))
        second = row((self.reseat, 1), (self.sheet, 1), (self.void, 1))
        self.side = card(self.heading, self.house_rules, (self.seats, 1), first, second, margin=12)
        self.attendance = Attendance(current) if current.ledger.event.format.open else None
        people = [(self.attendance, 10)] if self.attendance else []
        self.setLayout(row(*people, (self.table, 12 if people else 18), (self.side, 12), gap=12))
        self.setFocusProxy(self.attendance or self.table)
        self.table.currentCellChanged.connect(self._show_game)
        self.table.cellActivated.connect(self._play)

    @property
    def fixture(self) -> Fixture:
        return self.current.ledger.event.fixtures[self.table.currentRow()]

    def picked(self) -> int:
        """The row to select on coming back. It is -1 for the next game, since another may be next by then."""
        return -1 if self.side.isHidden() or self.fixture == next_game(self.current.ledger) else self.table.currentRow()

    def _state(self, fixture: Fixture) -> _State:
        played = self.current.ledger.played(fixture)
        return "paper" if fixture.paper else played.status if played and played.begun else "waiting"

    def refresh(self) -> None:
        ledger, rows = self.current.ledger, []
        event, following = ledger.event, next_game(ledger)
        states: list[_State] = ["left_out" if fixture.left_out else self._state(fixture) for fixture in event.fixtures]
        for fixture, state in zip(event.fixtures, states, strict=True):
            played = ledger.played(fixture)
            result = fixture.paper.result if fixture.paper else played and played.result
            winner = tr(f"wins.{result.winner}") if result and result.winner else ""
            board = event.board(fixture).name.get(language())
            rows.append((words(event.title(fixture)), board, tr(f"tour.state_{state}"), winner))
        picked = self.table.currentRow() if self.table.rowCount() else self._picked
        moved = self.table.rowCount() and (self.table.rowCount(), self._station) != (len(rows), ledger.station)
        if not 0 <= picked < len(rows) or moved:
            picked = event.fixtures.index(following) if following else len(rows) - 1
        self._station = ledger.station
        fill_table(self.table, rows)
        for y, state in enumerate(states):
            if item := self.table.item(y, 2):
                item.setForeground(theme.color(_COLORS.get(state, "muted")))
        if self.attendance:
            self.attendance.refresh()
        for x in range(3):
            self.table.setColumnWidth(x, self.table.columnWidth(x) + theme.px(0 if self.attendance else 24))
        self.table.setCurrentCell(picked, 0)
        self._show_game()

    def _show_game(self) -> None:
        ledger = self.current.ledger
        self.side.setVisible(0 <= self.table.currentRow() < len(ledger.event.fixtures))
        if self.side.isHidden():
            return
        event, fixture = ledger.event, self.fixture
        state, result, names = self._state(fixture), ledger.outcome(fixture), event.names
        self.heading.setText(f"{words(event.title(fixture))} · {event.board(fixture).name.get(language())}")
        changed = departures(event.format.setup(event.board(fixture)))
        self.house_rules.setText(" · ".join(rule_line(name, value) for name, value in changed.items()))
        self.house_rules.setVisible(bool(changed))
        repeated, late, rows = repeated_seats(ledger, fixture.group), {each.player for each in fixture.late}, []
        # If nobody on the roster is checked in, the organiser is not using check-in.
        checking = any(player.checked_in and not player.substitute for player in event.players)
        absent = {player.id for player in event.players if checking and not player.checked_in}
        for seat, player in enumerate(ledger.seats(fixture), 1):
            marks = {
                "foul.late": player in late,
                "tour.same_seat": (player, seat) in repeated and not event.format.open,
                "club.gone" if event.format.open else "tour.not_checked_in": state == "waiting" and player in absent,
            }
            parts = [names.get(player, "?"), *(tr(key) for key, holds in marks.items() if holds)]
            if result:
                scored = result.seats[seat - 1]
                parts[1:1] = [tr(f"role.{scored.role}")] if scored.role else []
                rows.append(Row(" · ".join(parts), str(seat), points(scored.total), "text", points_color(scored.total)))
            else:
                rows.append(Row(" · ".join(parts), str(seat)))
        if out := event.rounds_of(fixture.group)[fixture.number][0].sitting_out:
            rows.append(Row(tr("tour.sitting_out", names=tuple(names[player] for player in out)), color="accent"))
        rows += [Row(tr("tour.voided_before", reason=void.reason), color="muted") for void in fixture.voided]
        self.seats.set_rows(rows)
        self._show_buttons(fixture, state)

    def _show_buttons(self, fixture: Fixture, state: _State) -> None:
        ledger = self.current.ledger
        names = {
            self.play: _PLAY_BUTTON.get(state, "tour.open_game"),
            self.paper: "paper.mend" if fixture.paper else "paper.enter",
            self.void: "club.call_off" if ledger.event.format.open and state == "waiting" else "tour.void",
        }
        for each, key in names.items():
            each.setText(tr(key))
            each.setAccessibleName(tr(key))
        self.review.setEnabled(state in ("finished", "confirmed"))
        self.paper.setEnabled(ledger.organiser and state != "confirmed")
        self.sheet.setEnabled(state == "confirmed")
        self.reseat.setEnabled(ledger.organiser and state == "waiting")
        # A game on the other laptop can be voided before its journal has come back.
        self.void.setEnabled(ledger.organiser)

    def _play(self) -> None:
        (ask_full_record if self.fixture.paper else start_game)(self.current, self.navigator, self.fixture)

    def _enter_paper(self) -> None:
        self.current.host.open(PaperSheet(self.current, self.fixture, self.preferences.settings.judge))

    def _review(self) -> None:
        self.navigator.go(ReviewRoute(self.current.ledger.event.game_id(self.fixture)))

    def _void(self) -> None:
        current, fixture = self.current, self.fixture
        if current.ledger.event.format.open and not current.ledger.begun(fixture):
            current.attempt(lambda ledger: call_off(ledger, fixture))
            return
        played = current.ledger.played(fixture)
        key = "tour.void_note" if current.ledger.under_way() else "tour.void_note_early"
        note = tr(key, game=current.ledger.event.title(fixture))

        def void(reason: str) -> None:
            so_far = current.store.games.load(played.header.id).result() if played else None
            current.change(lambda ledger: void_game(ledger, fixture, reason, so_far))

        ask_text(current.host, tr("tour.void"), tr("ui.reason"), void, note=note)
