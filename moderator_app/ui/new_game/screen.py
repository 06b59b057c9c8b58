"""A new game: the board, the way of dealing, optional names, the house rules and the scoring table."""

from itertools import pairwise
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QRadioButton, QWidget

from moderator_app.journal.entries import Header
from moderator_app.journal.game import Game
from moderator_app.journal.names import checked_names
from moderator_app.rules.board_traits import needs_a_lap
from moderator_app.rules.message import Refusal
from moderator_app.rules.model.board import Board, DealWay, Setup
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.boards import RESERVED_IDS, TOURNAMENT_BOARDS, all_boards, is_shipped
from moderator_app.storage.database.played_boards import recent_boards
from moderator_app.ui.choosing.board_picker import BoardPicker
from moderator_app.ui.choosing.listing import cards_text, in_groups, picker_row
from moderator_app.ui.choosing.rules_editor import RulesEditor
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.names_form import NamesForm
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import tell
from moderator_app.ui.kit.shortcuts import bind
from moderator_app.ui.kit.widgets import button, card, column, empty, label, row, scrolled
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.members.picking import offer_members
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.routes import GameRoute, NewGameRoute, Route
from moderator_app.ui.scoring.table_field import TableField


class _FilledInRoute(NewGameRoute, frozen=True):
    """A route that also carries the scoring table. `None` stands for the data folder's."""

    scoring: ScoringTable | None = None


def _route_like(game: Game) -> NewGameRoute:
    setup = game.header.setup
    return _FilledInRoute(
        setup.board.id, setup.deal, game.names, setup.rules, carried=setup.board, scoring=game.scoring
    )


class NewGameScreen(Screen):
    def __init__(
        self, host: Host, navigator: Navigator, folder: DataFolder, preferences: Preferences, route: NewGameRoute
    ) -> None:
        if route.like:
            route = _route_like(folder.store.load(route.like))
        super().__init__(tr("home.new_game"))
        self.host, self.navigator, self.folder = host, navigator, folder
        found, errors = all_boards(folder.path)
        self._carried = carried = route.carried
        # A shipped board may have come to share the id of a user's board.
        if carried and carried.id not in RESERVED_IDS and (carried.id not in found or is_shipped(found[carried.id])):
            found[carried.id] = carried
        self.boards = found
        self.picker = BoardPicker()
        lines = in_groups(map(picker_row, found.values()), recent_boards(folder.database))
        self.picker.fill(lines, route.board if route.board in found else TOURNAMENT_BOARDS[0])
        self.cards = label(wrap=True)
        ways: tuple[DealWay, ...] = get_args(DealWay)
        self.ways = {way: QRadioButton(tr(f"new_game.{way}")) for way in ways}
        self.ways[route.deal or preferences.settings.deal].setChecked(True)
        self._preferences = preferences
        self.needs_lap = label(tr("new_game.needs_lap"), "accent", wrap=True)
        self.ways["claim"].toggled.connect(self._warn_of_a_lap)
        self.names = NamesForm(route.names)
        self._typed = route.names
        self._names_layout = column(self.names)
        self.rules = RulesEditor(host, folder)
        self.scoring = TableField(host, folder, route.scoring if isinstance(route, _FilledInRoute) else None)
        self.start_button = KeyButton(16, 46, primary=True)
        self.start_button.set_words(tr("new_game.start"), "Enter")
        self.start_button.setMinimumWidth(theme.px(240))
        self.start_button.clicked.connect(self.start)
        problems = label("\n".join(words(error.reason) for error in errors[:3]), "error", wrap=True)
        self._lay_out(problems)
        self.picker.changed.connect(self._board_chosen)
        self.picker.any_found.connect(self.start_button.setEnabled)
        self.picker.any_found.connect(self.cards.setVisible)
        self._board_chosen()
        bind(self, {"Ctrl+F": self.picker.start_search})
        if route.rules:
            self.rules.set_value(route.rules)

    def _lay_out(self, problems: QWidget) -> None:
        def heading(key: str) -> QWidget:
            return label(tr(key), "heading")

        boards = card(heading("new_game.board"), (self.picker, 1), self.cards)
        hint = label(tr("new_game.names_hint"), "muted", wrap=True)
        table = column(
            heading("new_game.deal"),
            *self.ways.values(),
            self.needs_lap,
            label(),
            heading("new_game.names"),
            hint,
            self._names_layout,
            None,
        )
        reset = button(tr("new_game.reset_rules"), self.rules.reset, "quiet")
        rules = card(row(heading("new_game.house_rules"), None, reset), (self.rules, 1), gap=4)
        self.body.addLayout(row((boards, 29), (card(scrolled(table)), 32), (rules, 39), gap=12), 1)
        self.body.addLayout(row((problems, 1), self.scoring, self.start_button, gap=16))

    @property
    def board(self) -> Board:
        return self.boards[self.picker.current.key or ""]

    def _board_chosen(self) -> None:
        board = self.board
        self.cards.setText(cards_text(board))
        self.rules.set_board(board)
        self._warn_of_a_lap()
        # Names typed for seats that this board lacks come back with a larger one.
        self._typed = self.names.value() + self._typed[len(self.names.edits) :]
        empty(self._names_layout)
        self.names = NamesForm((self._typed + ("",) * board.seats)[: board.seats])
        self._names_layout.addWidget(self.names)
        pick = offer_members(self.host, self.folder.database, self.names)
        picker, sets = self.picker, self.rules.sets
        stops = [picker.search, picker.size_filter, *self.ways.values(), *self.names.edits, pick]
        stops += [
            sets.choice,
            *sets.buttons.values(),
            *self.rules.fields.values(),
            self.scoring.choice,
            self.scoring.edit,
        ]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _warn_of_a_lap(self) -> None:
        self.needs_lap.setVisible(self._way() == "claim" and needs_a_lap(self.board))

    def _way(self) -> DealWay:
        return next(way for way, radio in self.ways.items() if radio.isChecked())

    def start(self) -> None:
        def begin() -> None:
            setup = Setup(self.board, self.rules.value(), self._way())
            names = checked_names(self.names.value())
            game = Game.new(Header(setup=setup, scoring=self.scoring.value(), names=names))
            self.folder.store.save(game)
            self._preferences.change(deal=setup.deal)
            self.navigator.swap(GameRoute(game.id))

        self.host.attempt(begin, self._refused)

    def _refused(self, refused: Refusal) -> None:
        tell(self.host, tr("new_game.cannot_start"), words(refused.reason))

    def enter(self) -> None:
        (self.focusWidget() or self.picker).setFocus()

    def route(self) -> Route:
        names, rules = self.names.value(), self.rules.value()
        return _FilledInRoute(
            self.board.id, self._way(), names, rules, carried=self._carried, scoring=self.scoring.chosen
        )

    def keys(self) -> list[tuple[str, str]]:
        return [
            ("↑ ↓", tr("new_game.board")),
            ("Ctrl+F", tr("picker.find")),
            ("Tab", tr("new_game.next_field")),
            ("Enter", tr("new_game.start")),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            if self.focusWidget() in self.names.edits[:-1]:
                self.focusNextChild()
            else:
                self.start_button.click()
        else:
            super().keyPressEvent(event)
