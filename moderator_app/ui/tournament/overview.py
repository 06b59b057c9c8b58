"""An event's own screen: the next step on top, and tabs for games, rankings, players, reports and the log."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import ask_text
from moderator_app.ui.kit.shortcuts import bind
from moderator_app.ui.kit.widgets import button, card, column, holding, label
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.projector.projector import Projector
from moderator_app.ui.review.reading_sheet import open_event_reading
from moderator_app.ui.routes import EventRoute, EventSetupRoute, LibraryRoute, ReadinessRoute, Route
from moderator_app.ui.settings.menu import add_item
from moderator_app.ui.tournament import exchange
from moderator_app.ui.tournament.games_tab import GamesTab
from moderator_app.ui.tournament.notice_bar import NoticeBar
from moderator_app.ui.tournament.open_event import OpenEvent
from moderator_app.ui.tournament.players_tab import PlayersTab
from moderator_app.ui.tournament.rankings_tab import RankingsTab
from moderator_app.ui.tournament.reports_tab import ReportsTab


class LogTab(QWidget):
    def __init__(self, current: OpenEvent) -> None:
        super().__init__()
        self.current, self.lines = current, LineList(tr("tour.log"), lead_width=100, size=14)
        self.setLayout(column(card(self.lines, margin=8)))

    def refresh(self) -> None:
        log = self.current.ledger.event.log
        self.lines.set_rows([Row(words(each.what), f"{each.time:%m-%d %H:%M}") for each in reversed(log)])


def _next_tab_key() -> str:
    """⌘+Tab belongs to macOS."""
    return "Meta+Tab" if sys.platform == "darwin" else "Ctrl+Tab"


Tab = GamesTab | RankingsTab | PlayersTab | ReportsTab | LogTab
TabName = Literal["games", "rankings", "players", "reports", "log"]


class EventScreen(Screen):
    """Each tab is built when it is first shown, and refreshed each time it is shown."""

    def __init__(
        self,
        host: Host,
        navigator: Navigator,
        folder: DataFolder,
        preferences: Preferences,
        projector: Projector,
        route: EventRoute,
        demo: bool,
    ) -> None:
        event_id, tab = route.event_id, route.tab
        current = OpenEvent(host, folder.database, event_id)
        super().__init__(current.ledger.event.name)
        self.host, self.navigator = host, navigator
        self.current = current
        self._makers: dict[TabName, Callable[[OpenEvent], Tab]] = {
            "games": partial(GamesTab, navigator=navigator, preferences=preferences, picked=route.picked),
            "rankings": partial(RankingsTab, preferences=preferences),
            "players": partial(PlayersTab, navigator=navigator),
            "reports": partial(ReportsTab, projector=projector),
            "log": LogTab,
        }
        self.pages: dict[TabName, Tab] = {}
        self.copy = label(kind="muted")
        self.tools.addWidget(self.copy)
        self.tools.addSpacing(12)
        for key, act in (
            ("tour.setup", partial(navigator.go, EventSetupRoute(event_id))),
            ("tour.export", partial(host.attempt, partial(exchange.ask_export, host, folder.database, event_id))),
            ("tour.import", partial(exchange.ask_import, host, navigator, folder, event_id)),
        ):
            self.tools.addWidget(button(tr(key), act, "quiet"))
        self.notices, self.tabs = NoticeBar(current, navigator, folder, preferences, projector, demo), QTabWidget()
        self.tabs.setAccessibleName(tr("home.tournament"))
        self._tab_layouts = {name: column() for name in self._makers}
        for name, layout in self._tab_layouts.items():
            layout.setContentsMargins(0, 10, 0, 0)
            self.tabs.addTab(holding(layout), tr(f"tour.{name}"))
        self.body.setSpacing(4)
        self.body.addWidget(self.notices)
        self.body.addWidget(self.tabs, 1)
        self._drawn = bool(current.ledger.event.fixtures) or current.ledger.event.format.open
        self.show_tab(tab if self._drawn or tab != "games" else "players")
        self.tabs.currentChanged.connect(self._fill_tab)
        bind(self, {_next_tab_key(): self._next_tab})
        current.changed.connect(self.refresh)
        self.refresh()

    @property
    def tab(self) -> TabName:
        return list(self._makers)[self.tabs.currentIndex()]

    def _next_tab(self) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + 1) % self.tabs.count())

    def show_tab(self, name: str) -> None:
        self.tabs.setCurrentIndex(list[str](self._makers).index(name))

    def refresh(self) -> None:
        ledger = self.current.ledger
        self.copy.setText(tr("tour.organiser_copy" if ledger.organiser else "tour.table_copy"))
        self.notices.refresh()
        if ledger.event.fixtures and not self._drawn:
            self._drawn = True
            self.show_tab("games")
        self._fill_tab()

    def _fill_tab(self) -> None:
        name = self.tab
        if name not in self.pages:
            self.pages[name] = self._makers[name](self.current)
            self._tab_layouts[name].addWidget(self.pages[name])
            self.pages[name].show()
        self.pages[name].refresh()

    def enter(self) -> None:
        (self.focusWidget() or self.pages[self.tab]).setFocus()

    def route(self) -> Route:
        games = self.pages.get("games")
        return EventRoute(self.current.id, self.tab, games.picked() if isinstance(games, GamesTab) else -1)

    def keys(self) -> list[tuple[str, str]]:
        return [(_next_tab_key(), tr("tour.key_tab")), ("Enter", tr("tour.key_open")), ("Space", tr("tour.key_tick"))]

    def extend_menu(self, menu: QMenu) -> None:
        ledger = self.current.ledger
        add_item(menu, tr("tour.in_library"), partial(self.navigator.go, LibraryRoute(event=self.current.id)))
        add_item(menu, tr("trainees.page"), partial(self.navigator.go, ReadinessRoute(self.current.id)))
        if not ledger.organiser:
            add_item(menu, tr("tour.take_over") + "…", self._take_over)
        elif any(map(ledger.confirmed, ledger.event.fixtures)):
            add_item(menu, tr("tour.another_reading") + "…", self._another_reading)

    def _another_reading(self) -> None:
        open_event_reading(self.host, self.navigator, self.current.database, self.current.id)

    def _take_over(self) -> None:
        def take_over(reason: str) -> None:
            self.current.store.take_over(self.current.id, reason)
            self.current.reload()

        ask_text(self.host, tr("tour.take_over"), tr("ui.reason"), take_over, note=tr("tour.take_over_note"))
