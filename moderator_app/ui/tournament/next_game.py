"""A club night's next game: who sits, and on which board."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QButtonGroup, QListWidget, QListWidgetItem

from moderator_app.rules.message import refuse
from moderator_app.rules.model.board import Board
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.database.played_boards import recent_boards
from moderator_app.tournament import club
from moderator_app.tournament.arrivals import check_seated_once
from moderator_app.tournament.draw import new_seed
from moderator_app.tournament.event import Fixture
from moderator_app.ui.choosing.listing import cards_text, in_groups, picker_row
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import button, column, label, row
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import GameRoute
from moderator_app.ui.tournament.open_event import OpenEvent


def ask_next_game(current: OpenEvent, navigator: Navigator, folder: DataFolder) -> None:
    own, every = current.ledger.event.format.boards, folder.boards()
    others = [
        every[line.key or ""] for line in in_groups(map(picker_row, every.values()), recent_boards(folder.database))
    ]
    boards = [*own, *(board for board in others if board.id not in {each.id for each in own})]
    here, fewest = len(club.queue(current.ledger)), min(board.seats for board in boards)
    if here < fewest:
        raise refuse("club.too_few", count=here, fewest=fewest)
    current.host.open(NextGameSheet(current, navigator, [board for board in boards if board.seats <= here]))


class NextGameSheet(Sheet):
    """`boards` are those on offer, with the event's own first."""

    def __init__(self, current: OpenEvent, navigator: Navigator, boards: list[Board]) -> None:
        super().__init__(current.host, tr("club.next_game"), 860, tall=True)
        self.current, self.navigator, self._boards = current, navigator, boards
        self._queue, self._offered = club.queue(current.ledger), list[Board]()
        self.people, self.boards = QListWidget(), QListWidget()
        self.people.setAccessibleName(tr("club.who_sits"))
        # Otherwise the lists measure their rows before the style sheet has padded them.
        self.people.ensurePolished()
        self.boards.ensurePolished()
        self.boards.setAccessibleName(tr("sheets.board"))
        for each in self._queue:
            key = "club.line_waited" if each.waited else "club.line"
            self.people.addItem(tr(key, name=each.player.name, games=each.games, waited=each.waited))
        self.sizes, sizes = QButtonGroup(self), row(label(tr("club.size"), "muted"), gap=6)
        for seats in sorted({board.seats for board in boards}):
            self.sizes.addButton(button(str(seats), partial(self._tick_first, seats)), seats)
            self.sizes.button(seats).setCheckable(True)
            # So that Enter still starts the game.
            self.sizes.button(seats).setFocusPolicy(Qt.FocusPolicy.TabFocus)
            sizes.addWidget(self.sizes.button(seats), 1)
        self.tally, self.cards = label(kind="muted", wrap=True), label(kind="muted", wrap=True)
        left = column(label(tr("club.who_sits"), "heading"), (self.people, 1), self.tally)
        right = column(label(tr("sheets.board"), "heading"), (self.boards, 1), self.cards)
        if seated := club.to_be_replaced(current.ledger):
            note = tr("club.replaces", game=current.ledger.event.title(seated))
            self.body.addWidget(label(note, "accent", wrap=True))
        self.body.addLayout(sizes)
        self.body.addLayout(row((left, 1), (right, 1), gap=16), 1)
        self.add_action(tr("club.only_seat"), self._add, "")
        self.add_action(tr("club.start"), self._start)
        self.boards.currentRowChanged.connect(self._show_cards)
        self.people.itemChanged.connect(self._ticked)
        # The size of the event's first board if enough players are here, or else the largest that they fill.
        usual = current.ledger.event.format.boards[0]
        self._tick_first(usual.seats if usual in boards else max(board.seats for board in boards))

    def enter(self) -> None:
        self.boards.setFocus()

    def _items(self) -> list[QListWidgetItem]:
        return [self.people.item(place) for place in range(self.people.count())]

    def _sitting(self) -> list[str]:
        ticks = zip(self._queue, self._items(), strict=True)
        return [each.player.id for each, item in ticks if item.checkState() == Qt.CheckState.Checked]

    def _tick_first(self, seats: int) -> None:
        with QSignalBlocker(self.people):
            for place, item in enumerate(self._items()):
                item.setCheckState(Qt.CheckState.Checked if place < seats else Qt.CheckState.Unchecked)
        self._ticked()

    def _ticked(self) -> None:
        """Offer the boards that seat as many as are ticked, if there are any."""
        sitting = self._sitting()
        out = tuple(each.player.name for each in self._queue if each.player.id not in sitting)
        self.tally.setText(tr("club.tally_out" if out else "club.tally", count=len(sitting), names=out))
        self.error.hide()
        offered = [board for board in self._boards if board.seats == len(sitting)]
        if offered and offered != self._offered:
            self.sizes.button(len(sitting)).setChecked(True)
            self._offered = offered
            self.boards.clear()
            self.boards.addItems([board.name.get(language()) for board in offered])
            self.boards.setCurrentRow(offered.index(self._least_played(offered)))

    def _least_played(self, offered: list[Board]) -> Board:
        """Of the event's own boards, the one that has been played least tonight."""
        ledger = self.current.ledger
        played = [fixture.board for fixture in ledger.event.fixtures if ledger.begun(fixture)]
        own = [board for board in offered if board in ledger.event.format.boards]
        return min(own, key=played.count, default=offered[0])

    def _show_cards(self, place: int) -> None:
        self.cards.setText(cards_text(self._offered[place]) if place >= 0 else "")

    def _add(self) -> Fixture:
        board = self._offered[self.boards.currentRow()]
        check_seated_once(MemberStore(self.current.database).roll(), self.current.ledger.event, self._sitting())
        self.current.change(lambda ledger: club.add_game(ledger, board, self._sitting(), new_seed()))
        return self.current.ledger.event.fixtures[-1]

    def _start(self) -> None:
        self.navigator.go(GameRoute(self.current.store.open_game(self.current.id, self._add())))
