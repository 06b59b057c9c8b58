"""The real game screen and the real review, on a game in trouble that lives in memory only."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu

from moderator_app.journal.game import Game
from moderator_app.judging.session import Session
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.game.screen import GameScreen
from moderator_app.ui.game.services import GameServices
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.words import tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.practice.trouble_brief import BRIEF_WIDTH, TroubleBrief
from moderator_app.ui.practice.trouble_sitting import TroubleSitting
from moderator_app.ui.review.game_review import GameReview
from moderator_app.ui.routes import ReviewRoute, Route, TroubleRoute

# In a narrower window, or with larger text, the brief takes the side panel's place.
_ROOM_FOR_BOTH = 1280


class TroubleGame(GameScreen):
    def __init__(self, services: GameServices, brief: TroubleBrief) -> None:
        session = Session(
            brief.sitting.game, settings=lambda: services.preferences.settings, memory=brief.sitting.memory
        )
        brief.sitting.seat_table(session)
        super().__init__(services, session)
        self.brief = self.beside_sheets = brief
        self.title.setText(f"{tr('trouble.title')} · {self.title.text()}")
        self.table.addWidget(brief)
        self.side.tabs.setCurrentIndex(list(self.side.pages).index("log"))

    def side_shown(self) -> bool:
        return super().side_shown() and self._roomy()

    def _roomy(self) -> bool:
        return self.width() >= theme.px(_ROOM_FOR_BOTH)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.brief.setFixedWidth(min(theme.px(BRIEF_WIDTH), self.width() * 3 // 10))
        self.buttons["side_panel"].setVisible(self._roomy())
        super().resizeEvent(event)

    def beside_table(self) -> int:
        return super().beside_table() + self.brief.maximumWidth() + self.table.spacing()

    def route(self) -> Route:
        self.play.remember()
        return self.brief.route

    def keys(self) -> list[tuple[str, str]]:
        return [*self.brief.keys(), *super().keys()]


class TroubleReview(GameReview):
    """It leaves out whatever needs a stored game."""

    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder, brief: TroubleBrief) -> None:
        game = brief.sitting.game
        super().__init__(host, navigator, folder, ReviewRoute(game.id), game)
        self.brief = self.beside_sheets = brief
        self.title.setText(f"{tr('trouble.title')} · {self.title.text()}")
        self.columns.addWidget(brief)

    def add_tools(self) -> None:
        pass

    def extend_menu(self, menu: QMenu) -> None:
        pass

    def save(self, game: Game) -> None:
        self.brief.sitting.game = game

    def route(self) -> Route:
        return self.brief.route

    def keys(self) -> list[tuple[str, str]]:
        return [*self.brief.keys(), *super().keys()]


def trouble_screen(services: GameServices, route: TroubleRoute) -> Screen:
    sitting = route.sitting or TroubleSitting(route.trouble, route.setup, route.scoring, route.seed)
    brief = TroubleBrief(services.host, services.navigator, services.folder, route, sitting)
    if sitting.reviewing:
        return TroubleReview(services.host, services.navigator, services.folder, brief)
    return TroubleGame(services, brief)
