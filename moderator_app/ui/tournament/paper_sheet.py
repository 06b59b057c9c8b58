"""Entering a game's result from its paper sheet, and later replacing that result with a full record."""

from functools import partial
from itertools import chain, pairwise

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from moderator_app.journal.game import Game
from moderator_app.rules.model.decisions import Camp, FoulKind, Prize
from moderator_app.rules.model.role import camps_of
from moderator_app.rules.roles import ROLES
from moderator_app.scoring.lines import lines_of
from moderator_app.storage.boards import all_boards
from moderator_app.storage.events.attaching import attach_record
from moderator_app.storage.records.reader import read_record
from moderator_app.text import points
from moderator_app.tournament.draw import candidates
from moderator_app.tournament.event import Fixture
from moderator_app.tournament.paper import PaperRow, drop_paper, enter_paper, paper_rows, usual_points
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.kit.sheet import Sheet, ask_first
from moderator_app.ui.kit.widgets import label, line_edit, row, scrolled
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import GameRoute
from moderator_app.ui.tournament.open_event import OpenEvent
from moderator_app.ui.tournament.place_picker import PlacePicker

_AWARDS: tuple[Prize, ...] = ("mvp", "svp", "scapegoat")
_FOULS: tuple[FoulKind, ...] = ("violation", "disqualified")


class _SeatFields:
    """The fields of one seat's row, except the player's name."""

    def __init__(self, seat: int, given: PaperRow, cards: list[str], awards: list[Prize], typed: bool) -> None:
        def name(key: str) -> str:
            return f"{tr('word.seat', numbers=seat)} {tr(key)}"

        self.role = Combo(name("word.column_role"), [("", ""), *((tr(f"role.{c}"), c) for c in cards)], given.role)
        self.won = QCheckBox()
        self.won.setAccessibleName(name("sheets.won"))
        self.won.setChecked(given.won)
        award = next((each for each in awards if getattr(given, each)), "")
        self.award = Combo(name("paper.award"), [("", ""), *((tr(f"paper.{a}"), a) for a in awards)], award)
        self.foul = Combo(name("paper.foul"), [("", ""), *((tr(f"foul.{f}"), f) for f in _FOULS)], given.foul)
        self.usual, self.total = label(kind="muted"), Number(name("word.column_total"), given.total)
        # Until a total is typed, it follows the outcome and the awards.
        self.typed = typed
        self.total.valueChanged.connect(self._typed)

    def _typed(self) -> None:
        self.typed = True

    def value(self, player: str) -> PaperRow:
        mvp, svp, scapegoat = (self.award.value() == each for each in _AWARDS)
        role, foul = self.role.value(), self.foul.value()
        return PaperRow(player, role, self.won.isChecked(), self.total.value(), mvp, svp, scapegoat, foul)


class PaperSheet(Sheet):
    def __init__(self, current: OpenEvent, fixture: Fixture, judge: str) -> None:
        ledger = current.ledger
        event, board, paper = ledger.event, ledger.event.board(fixture), fixture.paper
        title = f"{tr('paper.title')} · {words(event.title(fixture))} · {board.name.get(language())}"
        super().__init__(current.host, title, 940, tall=True)
        self.current, self.fixture, self._scoring = current, fixture, event.format.scoring
        given = paper_rows(fixture) or [PaperRow(player, "", False) for player in ledger.seats(fixture)]
        camps = camps_of(ROLES[card] for card in board.cards)
        winners = [("", None), *((tr(f"wins.{camp}"), camp) for camp in camps)]
        self.winner = Combo(tr("handout.blank_winner"), winners, paper and paper.result.winner)
        self.judge = line_edit(tr("play.judge"), paper.judge if paper else judge)
        names = [(event.names[player], player) for player in candidates(ledger, fixture.group)]
        seats = [tr("word.seat", numbers=seat) for seat in range(1, board.seats + 1)]
        self.players = PlacePicker(seats, names, [each.player for each in given])
        awards = [each for each in _AWARDS if each != "scapegoat" or each in {x.on for x in lines_of(self._scoring)}]
        self.seats = [
            _SeatFields(seat, each, list(board.cards), awards, bool(paper)) for seat, each in enumerate(given, 1)
        ]
        # Who won follows from the roles, unless a card can move seats between camps.
        self._lay_out(any(ROLES[card].camps for card in board.cards))
        for seat in self.seats:
            seat.role.currentIndexChanged.connect(partial(self._mark_winner, seat))
            seat.award.currentIndexChanged.connect(self._update_totals)
            seat.won.toggled.connect(self._update_totals)
        self.winner.currentIndexChanged.connect(self._mark_winners)
        if paper:
            self.add_action(tr("paper.drop"), self._drop, "danger")
        self.save = self.add_action(tr("ui.save"), self._save)
        self._update_totals()
        # Compared on closing, to ask before unsaved entries are lost.
        self._saved = self._entered()

    def _lay_out(self, sides_vary: bool) -> None:
        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(3)
        heads = ("word.column_seat", "word.column_name", "word.column_role", "sheets.won", "paper.award", "paper.foul")
        for x, key in enumerate((*heads, "paper.usual", "word.column_total")):
            grid.addWidget(label(tr(key), "muted"), 0, x)
        for y, (player, seat) in enumerate(zip(self.players.combos, self.seats, strict=True), 1):
            seat.won.setEnabled(sides_vary)
            parts = (label(str(y), "muted"), player, seat.role, seat.won, seat.award, seat.foul, seat.usual, seat.total)
            for x, part in enumerate(parts):
                grid.addWidget(part, y, x)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(len(self.seats) + 1, 1)
        top = row(label(tr("handout.blank_winner"), "muted"), (self.winner, 1), label(tr("play.judge"), "muted"))
        top.addWidget(self.judge, 1)
        self.body.addLayout(top)
        self._area = scrolled(grid)
        self.body.addWidget(self._area, 1)
        self.footer.insertWidget(0, label(tr("paper.note"), "muted", wrap=True), 100)

    def _column(self, name: str) -> list[QWidget]:
        return [field for seat in self.seats if (field := getattr(seat, name)).isEnabled()]

    def _move_along(self, stops: list[QWidget]) -> bool:
        following = dict(pairwise(stops)).get(self.focusWidget())
        if following:
            following.setFocus(Qt.FocusReason.TabFocusReason)
            self._area.ensureWidgetVisible(following)
        return following is not None

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes down each column, in the order that a paper sheet is read out."""
        columns = map(self._column, ("role", "total", "award", "foul", "won"))
        stops = [self.judge, *chain.from_iterable(columns), self.save]
        return self._move_along(stops if forward else stops[::-1]) or super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter moves on, as in a spreadsheet: it must not save totals that are still to be typed."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._move_along([self.winner, self.judge, *self._column("role"), *self._column("total"), self.save])
        else:
            super().keyPressEvent(event)

    def dismiss(self) -> None:
        if self._entered() == self._saved:
            super().dismiss()
        else:
            ask_first(self.host, tr("paper.title"), tr("paper.unsaved"), tr("paper.discard"), super().dismiss)

    def _entered(self) -> tuple[list[PaperRow], Camp | None]:
        return self._rows(), self.winner.value()

    def _mark_winners(self) -> None:
        for seat in self.seats:
            self._mark_winner(seat)

    def _mark_winner(self, seat: _SeatFields, *_: object) -> None:
        role = ROLES.get(seat.role.value())
        seat.won.setChecked(role is not None and role.camp == self.winner.value())
        self._update_totals()

    def _rows(self) -> list[PaperRow]:
        return [seat.value(player) for seat, player in zip(self.seats, self.players.value(), strict=True)]

    def _update_totals(self) -> None:
        self.error.hide()
        for seat, given in zip(self.seats, self._rows(), strict=True):
            known = given.role and self.winner.value()
            usual = sum(usual_points(self._scoring, given).values()) if known else 0
            seat.usual.setText(points(usual) if known else "")
            if not seat.typed:
                with QSignalBlocker(seat.total):
                    seat.total.setValue(usual)

    def _save(self) -> None:
        rows, winner, judge = self._rows(), self.winner.value(), self.judge.text()
        self.current.change(lambda ledger: enter_paper(ledger, self.fixture, rows, winner, judge))
        self._saved = self._entered()

    def _drop(self) -> bool:
        def drop() -> None:
            self.current.change(partial(drop_paper, fixture=self.fixture))
            self.host.close_sheet(self)

        ask_first(self.host, tr("paper.drop"), tr("paper.drop_note"), tr("paper.drop"), drop)
        return False


def ask_full_record(current: OpenEvent, navigator: Navigator, fixture: Fixture) -> None:
    host, store = current.host, current.store
    sheet = Sheet(host, tr("paper.full_record"), 600)
    sheet.body.addWidget(label(tr("paper.full_record_note"), wrap=True))

    def attach(record: Game) -> None:
        navigator.go(GameRoute(attach_record(store, current.id, fixture, record)))

    def from_file() -> None:
        if path := file_dialogs.ask_open(host.widget, tr("paper.from_file"), "*.json"):
            boards = all_boards(current.database.folder)[0]
            run_job(host, tr("paper.from_file"), lambda _: read_record(path, boards).game(), attach)

    sheet.add_action(tr("paper.from_file") + "…", from_file, "")
    sheet.add_action(tr("paper.by_steps"), lambda: navigator.go(GameRoute(store.open_game(current.id, fixture))))
    host.open(sheet)
