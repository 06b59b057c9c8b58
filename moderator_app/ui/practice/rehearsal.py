"""The judge plays every seat. The game lives in memory only."""

from moderator_app.judging.session import Session
from moderator_app.ui.game.screen import GameScreen
from moderator_app.ui.game.services import GameServices
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import RehearsalRoute, Route


class Rehearsal(GameScreen):
    def __init__(self, services: GameServices, route: RehearsalRoute) -> None:
        session = Session(route.game, settings=lambda: services.preferences.settings, memory=route.memory)
        super().__init__(services, session)
        self.title.setText(f"{tr('practice.rehearse')} · {self.title.text()}")

    def route(self) -> Route:
        self.play.remember()
        return RehearsalRoute(self.session.game, self.session.memory)
