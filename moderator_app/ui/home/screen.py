"""Home: what is under way first, then the four ways in."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from moderator_app.storage.database.course_place import course_place, next_unit
from moderator_app.storage.database.practice import TraineeStore
from moderator_app.storage.database.running_event import running_event
from moderator_app.storage.database.summaries import GameSummary, unfinished
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.keys.positions import row_key
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.widgets import button, card, column, holding, label, row
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import (
    BoardsRoute,
    CourseRoute,
    EventListRoute,
    EventRoute,
    GameRoute,
    LibraryRoute,
    MembersRoute,
    NewGameRoute,
    Route,
    SeasonsRoute,
    TourRoute,
)

_Way = Literal["new_game", "tournament", "practice", "review"]
WAYS_IN: dict[_Way, Route] = {
    "new_game": NewGameRoute(),
    "tournament": EventListRoute(),
    "practice": CourseRoute(),
    "review": LibraryRoute(),
}
_OTHERS: dict[str, Route] = {
    "home.members": MembersRoute(),
    "home.seasons": SeasonsRoute(),
    "home.boards": BoardsRoute(),
}
_OFFERED = 2


def _tile(name: _Way, key: int, pressed: Callable[[], object]) -> QPushButton:
    tile = button("", pressed)
    tile.setAccessibleName(tr(f"home.{name}"))
    parts = (
        label(str(key), "accent"),
        label(tr(f"home.{name}"), "title"),
        label(tr(f"home.{name}_about"), "muted", True),
    )
    for part in parts:
        part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    tile.setLayout(column(*parts, None, margin=18))
    tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    tile.setFixedHeight(theme.px(176))
    return tile


def _offer_card(title: str, about: str, *buttons: QPushButton) -> QWidget:
    return card(row((column(Elided(title, "heading"), Elided(about, "muted"), gap=0), 1), *buttons), margin=12)


class HomeScreen(Screen):
    def __init__(
        self, host: Host, navigator: Navigator, folder: DataFolder, open_demo: Callable[[], object] | None
    ) -> None:
        """There is no `open_demo` in the demo itself."""
        super().__init__("" if open_demo else tr("home.demo_title"))
        self.host, self.navigator, self.folder = host, navigator, folder
        icon = label()
        icon.setPixmap(host.widget.windowIcon().pixmap(72, 72))
        heading = column(label(tr("word.app"), "display"), label(tr("home.tagline"), "muted"), gap=0)
        page = column(None, row(icon, heading, None, gap=18), gap=14)
        self.resume_buttons: list[QPushButton] = []
        games: list[GameSummary] = []
        host.attempt(lambda: games.extend(unfinished(folder.database, _OFFERED)))
        for game in games:
            page.addWidget(self._offer(game))
        offers: list[QWidget] = []
        host.attempt(lambda: offers.extend(self._offers(open_demo)))
        if offers:
            page.addLayout(row(*((offer, 1) for offer in offers), gap=14))
        self.tiles = {
            name: _tile(name, key, partial(navigator.go, WAYS_IN[name])) for key, name in enumerate(WAYS_IN, 1)
        }
        page.addLayout(row(*((tile, 1) for tile in self.tiles.values()), gap=14))
        others = (button(tr(key), partial(navigator.go, route), "quiet") for key, route in _OTHERS.items())
        page.addLayout(row(*others, button(tr("ui.import_record") + "…", self._import, "quiet"), None))
        page.addStretch(1)
        middle = holding(page)
        middle.setMaximumWidth(theme.px(1000))
        self.body.addLayout(row(None, (middle, 20), None))

    def _offer(self, game: GameSummary) -> QWidget:
        resume = button(
            tr("home.resume"), partial(self.navigator.go, GameRoute(game.id)), "" if self.resume_buttons else "primary"
        )
        self.resume_buttons.append(resume)
        title = " · ".join(filter(None, (game.title, game.board_name.get(language()))))
        phase = (
            tr("word.night" if game.night else "word.day", round=game.round) if game.round else tr("word.before_play")
        )
        when = tr("home.unfinished", phase=phase, time=f"{datetime.fromtimestamp(game.updated):%Y-%m-%d %H:%M}")
        return _offer_card(title, when, resume)

    def _offers(self, open_demo: Callable[[], object] | None) -> list[QWidget]:
        """The running event and the next lesson; or, in a folder where nothing has been done, the two ways to start."""
        database, go = self.folder.database, self.navigator.go
        if open_demo is None:
            leave = button(tr("home.leave_demo"), self.host.widget.close)
            return [_offer_card(tr("home.demo_title"), tr("home.demo_about"), leave), *self._running_event()]
        if not database.rows("SELECT 1 FROM games UNION ALL SELECT 1 FROM events LIMIT 1") and not course_place(
            database
        ):
            ways = button(tr("home.take_tour"), self._take_tour, "primary"), button(tr("home.see_demo"), open_demo)
            return [_offer_card(tr("home.welcome"), tr("home.welcome_about"), *ways)]
        found = self._running_event()
        if unit := next_unit(database):
            title = (
                tr("home.lesson_of", board=unit.board.get(language()), title=unit.title)
                if unit.board
                else words(unit.title)
            )
            about = " · ".join(filter(None, (TraineeStore(database).chosen().name, tr("home.next_lesson"))))
            found.append(_offer_card(title, about, button(tr("home.study"), partial(go, CourseRoute()))))
        return found

    def _running_event(self) -> list[QWidget]:
        if (event := running_event(self.folder.database)) is None:
            return []
        enter = button(tr("home.open_event"), partial(self.navigator.go, EventRoute(event.id)))
        return [_offer_card(event.name, tr("home.running", games=event.confirmed_games), enter)]

    def _take_tour(self) -> None:
        """By way of the course, so that the tour ends there."""
        self.navigator.go(CourseRoute())
        self.navigator.go(TourRoute())

    def _import(self) -> None:
        # It loads the rules and the records, which would slow the launch.
        from moderator_app.ui.importing import ask_import  # noqa: PLC0415

        ask_import(self.host, self.navigator, self.folder)

    def enter(self) -> None:
        next(iter(self.resume_buttons), self.tiles["new_game"]).setFocus()

    def keys(self) -> list[tuple[str, str]]:
        return [(str(key), tr(f"home.{name}")) for key, name in enumerate(WAYS_IN, 1)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        placed = row_key(event)
        place = (ord(placed) if placed else event.key()) - Qt.Key.Key_1
        if 0 <= place < len(WAYS_IN) and not event.isAutoRepeat():
            self.navigator.go(list(WAYS_IN.values())[place])
        else:
            super().keyPressEvent(event)
