"""The game that is being judged. Every change is saved before anything shows it."""

from collections.abc import Callable
from typing import Protocol, TypeVar

import msgspec

from moderator_app.journal.entries import Decided
from moderator_app.journal.game import Game
from moderator_app.judging.clock import Clock, ClockState, steady_time
from moderator_app.rules import engine
from moderator_app.rules.model.decisions import Decision
from moderator_app.storage.settings import Settings

T = TypeVar("T")


class Saver(Protocol):
    """Saves a game, and named values of its screen, such as the clock, for when it is reopened."""

    def save(self, game: Game) -> None: ...

    def kept(self, name: str) -> str | None: ...

    def keep(self, name: str, value: str) -> None: ...


class Session:
    """A game with its open prompt and its clock.

    With no `keeper`, as in practice, the game is not saved, and what is kept of its screen goes into `memory`.
    """

    def __init__(
        self,
        game: Game,
        keeper: Saver | None = None,
        settings: Callable[[], Settings] = Settings,
        now: Callable[[], float] = steady_time,
        memory: dict[str, str] | None = None,
    ) -> None:
        self.game, self.settings, self.now, self._saver = game, settings, now, keeper
        self.memory = memory or {}
        self.prompt = engine.prompt(game.state)
        # Each is called after every change of the game.
        self.listeners: list[Callable[[], object]] = []
        board = game.header.setup.board
        self.clock = Clock(
            now,
            lambda: settings().seconds or board.seconds,
            lambda reading: self.keep_data("clock", reading),
            self.kept_data("clock", ClockState),
        )
        opened = game.entries[-1].time.timestamp() if game.entries and keeper else now()
        self.clock.follow(self.prompt, game.state, min(opened, now()))

    @property
    def stored(self) -> bool:
        return self._saver is not None

    def change(self, make: Callable[[Game], Game]) -> None:
        """Raises `Refusal`, or `StorageError`, and then nothing has changed."""
        game = make(self.game)
        if self._saver:
            self._saver.save(game)
        decided = game is not self.game and bool(game.entries) and isinstance(game.entries[-1], Decided)
        answered = self.prompt.question if decided else None
        self.game, self.prompt = game, engine.prompt(game.state)
        self.clock.follow(self.prompt, game.state, self.now(), answered)
        for listener in list(self.listeners):
            listener()

    def decide(self, decision: Decision) -> None:
        self.change(lambda game: game.decide(decision))

    def kept(self, name: str) -> str:
        return (self._saver.kept(f"{name}:{self.game.id}") if self._saver else self.memory.get(name)) or ""

    def keep(self, name: str, value: str) -> None:
        if self._saver:
            self._saver.keep(f"{name}:{self.game.id}", value)
        else:
            self.memory[name] = value

    def kept_data(self, name: str, kind: type[T]) -> T | None:
        try:
            return msgspec.json.decode(self.kept(name), type=kind)
        except msgspec.DecodeError:
            return None

    def keep_data(self, name: str, data: object) -> None:
        self.keep(name, msgspec.json.encode(data).decode())
