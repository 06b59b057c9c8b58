"""The game at the table. Every change is saved before anything shows it."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from moderator_app.journal.game import Game
from moderator_app.rules import engine
from moderator_app.rules.decisions import Decision
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.game.clock import Clock
from moderator_app.ui.kit.host import Host
from moderator_app.ui.preferences import Preferences


class Session(QObject):
    """With `stored` off, as in practice, the game lives in memory only."""

    changed = Signal()

    def __init__(
        self, host: Host, folder: DataFolder, preferences: Preferences, game: Game, stored: bool = True
    ) -> None:
        super().__init__()
        self._host, self._folder, self._preferences = host, folder, preferences
        self.game, self.stored = game, stored
        self.prompt = engine.prompt(game.state)
        self.clock = Clock(self, self.kept("clock"))
        self.clock.handled.connect(self._keep_clock)
        self._time(game.entries[-1].time.timestamp() if game.entries and stored else time.time())

    def change(self, make: Callable[[Game], Game]) -> None:
        """Raises `Refusal`, or `StorageError`, and then nothing has changed."""
        game = make(self.game)
        if self.stored:
            self._folder.store.save(game)
        self.game, self.prompt = game, engine.prompt(game.state)
        self._time(time.time())
        self.changed.emit()

    def decide(self, decision: Decision) -> None:
        self.change(lambda game: game.decide(decision))

    def _time(self, since: float) -> None:
        seconds = self._preferences.settings.seconds or self.game.header.setup.board.seconds
        self.clock.follow(self.prompt, seconds, self.game.state.sheriff, since)

    def kept(self, name: str) -> str | None:
        """Something about this game's screen that outlives the window."""
        return self._folder.database.kept(f"{name}:{self.game.id}") if self.stored else None

    def keep(self, name: str, value: str) -> None:
        if self.stored:
            self._host.attempt(lambda: self._folder.database.keep(f"{name}:{self.game.id}", value))

    def _keep_clock(self, reading: str) -> None:
        self.keep("clock", reading)
