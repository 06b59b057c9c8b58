"""The judge plays every seat. The game lives in memory only."""

from moderator_app.judging.session import Session
from moderator_app.ui.at_table import AtTable
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.game.screen import GameScreen
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.words import tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.projector.projector import Projector
from moderator_app.ui.routes import RehearsalRoute, Route
from moderator_app.ui.sound.sounds import Sounds


class Rehearsal(GameScreen):
    def __init__(
        self,
        host: Host,
        navigator: Navigator,
        folder: DataFolder,
        preferences: Preferences,
        at_table: AtTable,
        projector: Projector,
        sounds: Sounds,
        route: RehearsalRoute,
    ) -> None:
        session = Session(route.game, settings=lambda: preferences.settings, memory=route.memory)
        super().__init__(host, navigator, folder, preferences, at_table, projector, sounds, session)
        self.title.setText(f"{tr('practice.rehearse')} · {self.title.text()}")

    def route(self) -> Route:
        self.play.remember()
        return RehearsalRoute(self.session.game, self.session.memory)
