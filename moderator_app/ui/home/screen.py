"""Home: an unfinished game first, then the four ways in."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy

from moderator_app.storage.database.summaries import GameSummary, unfinished
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.keys.positions import row_key
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.widgets import button, card, column, holding, label, row
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import (
    BoardsRoute,
    EventListRoute,
    GameRoute,
    LibraryRoute,
    MembersRoute,
    NewGameRoute,
    PracticeRoute,
    Route,
    SeasonsRoute,
)

WAYS_IN: dict[str, Route] = {
    "new_game": NewGameRoute(),
    "tournament": EventListRoute(),
    "practice": PracticeRoute(),
    "review": LibraryRoute(),
}
_OTHERS: dict[str, Route] = {"members": MembersRoute(), "seasons": SeasonsRoute(), "boards": BoardsRoute()}
_OFFERED = 2


def _tile(name: str, key: int, pressed: Callable[[], object]) -> QPushButton:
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


class HomeScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder, demo: bool) -> None:
        super().__init__(tr("home.demo_title") if demo else "")
        self.host, self.navigator, self.folder = host, navigator, folder
        icon = label()
        icon.setPixmap(host.widget.windowIcon().pixmap(72, 72))
        heading = column(label(tr("word.app"), "display"), label(tr("home.tagline"), "muted"), gap=0)
        page = column(None, row(icon, heading, None, gap=18), gap=18)
        self.resume_buttons: list[QPushButton] = []
        games: list[GameSummary] = []
        host.attempt(lambda: games.extend(unfinished(folder.database, _OFFERED)))
        for game in games:
            page.addWidget(card(self._offer(game), margin=12))
        self.tiles = {
            name: _tile(name, key, partial(navigator.go, WAYS_IN[name])) for key, name in enumerate(WAYS_IN, 1)
        }
        page.addLayout(row(*((tile, 1) for tile in self.tiles.values()), gap=14))
        others = (button(tr(f"home.{name}"), partial(navigator.go, route), "quiet") for name, route in _OTHERS.items())
        page.addLayout(row(*others, button(tr("ui.import_record") + "…", self._import, "quiet"), None))
        page.addStretch(1)
        middle = holding(page)
        middle.setMaximumWidth(theme.px(1000))
        self.body.addLayout(row(None, (middle, 20), None))

    def _offer(self, game: GameSummary) -> QHBoxLayout:
        resume = button(
            tr("home.resume"), partial(self.navigator.go, GameRoute(game.id)), "" if self.resume_buttons else "primary"
        )
        self.resume_buttons.append(resume)
        title = " · ".join(filter(None, (game.title, game.board_name.get(language()))))
        phase = (
            tr("word.night" if game.night else "word.day", round=game.round) if game.round else tr("word.before_play")
        )
        when = tr("home.unfinished", phase=phase, time=f"{datetime.fromtimestamp(game.updated):%Y-%m-%d %H:%M}")
        return row((column(Elided(title, "heading"), label(when, "muted"), gap=0), 1), resume)

    def _import(self) -> None:
        from moderator_app.ui.importing import ask_import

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
