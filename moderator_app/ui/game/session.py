"""The game at the table. Every change is saved before anything shows it."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from moderator_app.journal.game import Game
from moderator_app.rules import engine
from moderator_app.rules.decisions import Decision
from moderator_app.ui.desk import Desk
from moderator_app.ui.game.clock import Clock


class Session(QObject):
    """With `stored` off, as in practice, the game lives in memory only."""

    changed = Signal()

    def __init__(self, desk: Desk, game: Game, stored: bool = True) -> None:
        super().__init__()
        self.desk, self.game, self.stored = desk, game, stored
        self.prompt = engine.prompt(game.state)
        self.clock = Clock(self, self.kept("clock"))
        self.clock.handled.connect(self._keep_clock)
        self._time(game.entries[-1].time.timestamp() if game.entries and stored else time.time())

    def change(self, make: Callable[[Game], Game]) -> None:
        """Raises `Refusal`, or `StorageError`, and then nothing has changed."""
        game = make(self.game)
        if self.stored:
            self.desk.store.save(game)
        self.game, self.prompt = game, engine.prompt(game.state)
        self._time(time.time())
        self.changed.emit()

    def decide(self, decision: Decision) -> None:
        self.change(lambda game: game.decide(decision))

    def _time(self, since: float) -> None:
        seconds = self.desk.settings.seconds or self.game.header.setup.board.seconds
        self.clock.follow(self.prompt, seconds, self.game.state.sheriff, since)

    def kept(self, name: str) -> str | None:
        """Something about this game's screen that outlives the window."""
        return self.desk.database.kept(f"{name}:{self.game.id}") if self.stored else None

    def keep(self, name: str, value: str) -> None:
        if self.stored:
            self.desk.attempt(lambda: self.desk.database.keep(f"{name}:{self.game.id}", value))

    def _keep_clock(self, reading: str) -> None:
        self.keep("clock", reading)
