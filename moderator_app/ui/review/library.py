"""The library: every game, and each player's record over the games that match the filters."""

from collections.abc import Callable
from datetime import datetime

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar

from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.club.occasions import games_of
from moderator_app.storage.database.library import Search, doubted, search
from moderator_app.storage.database.summaries import GameSummary, summaries
from moderator_app.storage.events.store import event_names
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.importing import ask_import
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.long_table import Column, LongTable
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.shortcuts import bind
from moderator_app.ui.kit.theme import camp_ink
from moderator_app.ui.kit.widgets import button, column, holding, label, row
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.review.players_page import PlayersPage
from moderator_app.ui.review.reading_sheet import open_event_reading
from moderator_app.ui.review.search_bar import SearchBar
from moderator_app.ui.routes import GameRoute, LibraryRoute, MembersRoute, RejudgeRoute, ReviewRoute, Route

_GAMES, _PLAYERS = range(2)


def _result(game: GameSummary) -> str:
    if game.winner:
        return tr(f"wins.{game.winner}")
    return tr("word.night" if game.night else "word.day", round=game.round) if game.round else ""


def _names(game: GameSummary) -> str:
    return tr("library.names", names=tuple(filter(None, game.names)))


class LibraryScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder, route: LibraryRoute) -> None:
        super().__init__(tr("review.title"))
        self.host, self.navigator, self.folder = host, navigator, folder
        self.games, self.doubted = summaries(folder.database), doubted(folder.database)
        self.events = event_names(folder.database)
        elsewhere = {game.event for game in self.games} - {*self.events, ""}
        events = self.events | dict.fromkeys(sorted(elsewhere), tr("library.other_event"))
        self.search_bar = SearchBar(host, folder, self.games, events, route.wanted or Search(event=route.event))
        columns: list[Column[GameSummary]] = [
            Column(tr("library.date"), 140, lambda g: f"{datetime.fromtimestamp(g.created):%Y-%m-%d %H:%M}"),
            Column(tr("library.board"), 190, lambda g: g.board_name.get(language())),
            Column(tr("library.game"), 290, lambda g: " · ".join(filter(None, (g.title, events.get(g.event))))),
            Column(tr("library.result"), 130, _result, color=lambda g: camp_ink(g.winner)),
            Column(tr("library.status"), 100, self._status, color=self._status_color),
            Column(tr("library.players"), 0, _names, color=lambda _: "muted"),
        ]
        self.table = LongTable(tr("library.games"), columns)
        self.empty = label(kind="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.count = label(kind="muted")
        self.reading_button = button(tr("reading.of_event"), self._event_reading)
        self.resume_button = button(tr("library.resume"), lambda: self._go(GameRoute))
        self.rejudge_button = button(tr("library.rejudge"), lambda: self._go(RejudgeRoute))
        self.open_button = button(tr("library.open"), self.open_game, "primary")
        buttons = row(self.count, None, self.reading_button, self.resume_button, self.rejudge_button, self.open_button)
        self.players = PlayersPage(host, folder, self.doubted)
        self.tabs, self.pages = QTabBar(drawBase=False, expanding=False), QStackedWidget()
        self.tabs.setAccessibleName(tr("review.title"))
        self.tabs.addTab(tr("library.games"))
        self.tabs.addTab(tr("library.players"))
        self.tabs.setCurrentIndex(route.tab)
        self.pages.addWidget(holding(column((self.table, 1), (self.empty, 1), buttons, gap=10)))
        self.pages.addWidget(self.players)
        self.tools.addWidget(button(tr("members.title"), lambda: navigator.go(MembersRoute()), "quiet"))
        self.tools.addWidget(button(tr("library.open_file"), self._open_file))
        self.body.addLayout(row(self.tabs, (self.search_bar, 1), gap=16))
        self.body.addWidget(self.pages, 1)
        self.table.picked.connect(self._show_buttons)
        self.table.opened.connect(self.open_game)
        self.tabs.currentChanged.connect(self.refresh)
        self.search_bar.changed.connect(self.refresh)
        self.search_bar.words.returnPressed.connect(self._focus_list)
        self.players.games_wanted.connect(self._games_of)
        bind(self, {"Ctrl+F": self.search_bar.words.setFocus, "Ctrl+O": self._open_file})
        self._chosen = next((game for game in self.games if game.id == route.chosen), None)
        self._entered = False
        self._own_games: dict[str, list[GameSummary]] = {}

    def _status(self, game: GameSummary) -> str:
        if game.id in self.doubted:
            return tr("library.doubted")
        return tr("library.practice" if game.practice else f"status.{game.status}")

    def _status_color(self, game: GameSummary) -> str:
        return "harm" if game.id in self.doubted else "accent" if game.status == "playing" else "muted"

    def route(self) -> Route:
        game = self.table.current()
        return LibraryRoute(
            wanted=self.search_bar.value(), tab=self.tabs.currentIndex(), chosen=game.id if game else ""
        )

    def keys(self) -> list[tuple[str, str]]:
        return [("Ctrl+F", tr("library.search")), ("Enter", tr("library.open")), ("Ctrl+O", tr("library.open_file"))]

    def enter(self) -> None:
        # Not in the constructor: a job started there would be cancelled along with the previous screen's jobs.
        if not self._entered:
            self._entered = True
            self.refresh()
        (self.focusWidget() or (self.table if self.table.isVisible() else self.search_bar.words)).setFocus()

    def refresh(self) -> None:
        wanted, tab = self.search_bar.value(), self.tabs.currentIndex()
        self.pages.setCurrentIndex(tab)
        # A win rate over one camp's wins would mean nothing.
        self.search_bar.winner.setVisible(tab == _GAMES)
        if tab == _PLAYERS:
            self.host.attempt(lambda: self.players.show_players(self.games, replace(wanted, winner=None)))
            return
        if wanted.player and wanted.player not in self._own_games:
            self.host.attempt(lambda: self._find_games_of(wanted.player))
        own = self._own_games.get(wanted.player)
        found = search(self.games, wanted) if own is None else search(own, replace(wanted, player=""))
        self.table.set_items(found, self.table.current() or self._chosen)
        self.table.setVisible(bool(found))
        self.empty.setVisible(not found)
        self.empty.setText(tr("library.none_found" if self.games else "library.empty"))
        self.count.setText(tr("library.count", found=len(found), count=len(self.games)))
        self.reading_button.setVisible(wanted.event in self.events)

    def _find_games_of(self, name: str) -> None:
        """Look up a member's games, including those played under a former name."""
        roll = MemberStore(self.folder.database).roll()
        if member := roll.named(name):
            ids = games_of(self.folder.database, roll, member.id)
            self._own_games[name] = [game for game in self.games if game.id in ids]

    def _show_buttons(self) -> None:
        game = self.table.current()
        self.resume_button.setVisible(game is not None and game.status == "playing")
        for each in (self.open_button, self.rejudge_button):
            each.setEnabled(game is not None)

    def _focus_list(self) -> None:
        (self.players.table if self.tabs.currentIndex() == _PLAYERS else self.table).setFocus()

    def _games_of(self, name: str) -> None:
        self.tabs.setCurrentIndex(_GAMES)
        self.search_bar.words.clear()
        self.search_bar.set_player(name)

    def _go(self, route_to: Callable[[str], Route]) -> None:
        if game := self.table.current():
            self.navigator.go(route_to(game.id))

    def open_game(self) -> None:
        self._go(ReviewRoute)

    def _open_file(self) -> None:
        ask_import(self.host, self.navigator, self.folder)

    def _event_reading(self) -> None:
        event_id = self.search_bar.event_field.value()
        self.host.attempt(lambda: open_event_reading(self.host, self.navigator, self.folder.database, event_id))
