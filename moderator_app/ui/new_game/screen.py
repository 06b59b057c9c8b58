"""A new game: the board, the way of dealing, optional names and the house rules."""

from itertools import pairwise
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QRadioButton, QWidget

from moderator_app.journal.entries import Header
from moderator_app.journal.game import Game
from moderator_app.journal.names import checked_names
from moderator_app.rules.board_traits import needs_a_lap, usable_house_rules
from moderator_app.rules.message import Refusal
from moderator_app.rules.model.board import Board, DealWay, Setup
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.rules.model.role import SIDES
from moderator_app.rules.roles import ROLES
from moderator_app.storage.boards import TOURNAMENT_BOARDS, all_boards
from moderator_app.storage.scoring_file import scoring_in
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.names_form import NamesForm
from moderator_app.ui.kit.rule_forms import HouseRulesForm
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import tell
from moderator_app.ui.kit.widgets import button, card, column, empty, label, row, scrolled
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.routes import GameRoute, NewGameRoute, Route


def cards_text(board: Board) -> str:
    """A board's cards, a side to a line."""
    lines = []
    for side in SIDES:
        roles = [(tr(f"role.{role}"), count) for role, count in board.cards.items() if ROLES[role].side == side]
        lines.append(" · ".join(f"{name} ×{count}" if count > 1 else name for name, count in roles))
    return "\n".join(filter(None, lines))


def _like(game: Game) -> NewGameRoute:
    setup = game.header.setup
    return NewGameRoute(setup.board.id, setup.deal, game.names, setup.rules)


class NewGameScreen(Screen):
    def __init__(
        self, host: Host, navigator: Navigator, folder: DataFolder, preferences: Preferences, route: NewGameRoute
    ) -> None:
        if route.like:
            route = _like(folder.store.load(route.like))
        super().__init__(tr("home.new_game"))
        self.host, self.navigator, self.folder = host, navigator, folder
        found, errors = all_boards(folder.path)
        self.boards = list(found.values())
        self.board_list = QListWidget()
        # Before any row is measured, so that the style sheet's padding counts.
        self.board_list.ensurePolished()
        self.board_list.setAccessibleName(tr("new_game.board"))
        self.board_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for each in self.boards:
            key = "new_game.tournament_board" if each.id in TOURNAMENT_BOARDS else "new_game.club_board"
            self.board_list.addItem(tr(key, name=each.name.get(language()), count=each.seats))
        self.cards = label(wrap=True)
        self.ways: dict[DealWay, QRadioButton] = {way: QRadioButton(tr(f"new_game.{way}")) for way in get_args(DealWay)}
        self.ways[route.deal or preferences.settings.deal].setChecked(True)
        self._preferences = preferences
        self.needs_lap = label(tr("new_game.needs_lap"), "accent", wrap=True)
        self.ways["claim"].toggled.connect(self._show_what_matters)
        self.names = NamesForm(route.names)
        self._typed = route.names
        self._names_place = column(self.names)
        self.rules = HouseRulesForm(HouseRules())
        self.rules.changed.connect(self._show_what_matters)
        self.start_button = KeyButton(16, 46, primary=True)
        self.start_button.set_words(tr("new_game.start"), "Enter")
        self.start_button.setMinimumWidth(theme.px(240))
        self.start_button.clicked.connect(self.start)
        problems = label("\n".join(words(error.reason) for error in errors[:3]), "error", wrap=True)
        self._lay_out(problems)
        self.board_list.currentRowChanged.connect(self._board_chosen)
        self.board_list.setCurrentRow(list(found).index(route.board) if route.board in found else 0)
        if route.rules:
            self.rules.set_value(route.rules)

    def _lay_out(self, problems: QWidget) -> None:
        def heading(name: str) -> QWidget:
            return label(tr(f"new_game.{name}"), "heading")

        boards = card(heading("board"), (self.board_list, 1), self.cards)
        hint = label(tr("new_game.names_hint"), "muted", wrap=True)
        table = column(
            heading("deal"),
            *self.ways.values(),
            self.needs_lap,
            label(),
            heading("names"),
            hint,
            self._names_place,
            None,
        )
        reset = button(tr("new_game.reset_rules"), lambda: self.rules.set_value(self.board.house_rules), "quiet")
        rules = card(row(heading("house_rules"), None, reset), (scrolled(self.rules), 1), gap=4)
        self.body.addLayout(row((boards, 27), (card(scrolled(table)), 33), (rules, 40), gap=12), 1)
        self.body.addLayout(row((problems, 1), self.start_button))

    @property
    def board(self) -> Board:
        return self.boards[self.board_list.currentRow()]

    def _board_chosen(self) -> None:
        board = self.board
        self.cards.setText(cards_text(board))
        self.rules.set_value(board.house_rules)
        self._show_what_matters()
        # Names typed for seats that this board lacks come back with a larger one.
        self._typed = self.names.value() + self._typed[len(self.names.edits) :]
        empty(self._names_place)
        self.names = NamesForm((self._typed + ("",) * board.seats)[: board.seats])
        self._names_place.addWidget(self.names)
        stops = [self.board_list, *self.ways.values(), *self.names.edits, *self.rules.fields.values()]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _show_what_matters(self) -> None:
        self.rules.show_only(usable_house_rules(self.board, self.rules.value()))
        self.needs_lap.setVisible(self._way() == "claim" and needs_a_lap(self.board))

    def _way(self) -> DealWay:
        return next(way for way, radio in self.ways.items() if radio.isChecked())

    def start(self) -> None:
        def begin() -> None:
            setup = Setup(self.board, self.rules.value(), self._way())
            names = checked_names(self.names.value())
            game = Game.new(Header(setup=setup, scoring=scoring_in(self.folder.path), names=names))
            self.folder.store.save(game)
            self._preferences.change(deal=setup.deal)
            self.navigator.swap(GameRoute(game.id))

        self.host.attempt(begin, self._refused)

    def _refused(self, refused: Refusal) -> None:
        tell(self.host, tr("new_game.cannot_start"), words(refused.reason))

    def enter(self) -> None:
        (self.focusWidget() or self.board_list).setFocus()

    def route(self) -> Route:
        return NewGameRoute(self.board.id, self._way(), self.names.value(), self.rules.value())

    def keys(self) -> list[tuple[str, str]]:
        return [("↑ ↓", tr("new_game.board")), ("Tab", tr("new_game.next_field")), ("Enter", tr("new_game.start"))]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            if self.focusWidget() in self.names.edits[:-1]:
                self.focusNextChild()
            else:
                self.start()
        else:
            super().keyPressEvent(event)
