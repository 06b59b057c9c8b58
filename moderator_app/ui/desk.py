"""The judge's desk: what every screen shares, and the way from one screen to another."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from moderator_app.rules.message import Refusal
from moderator_app.storage.database import Database, StorageError
from moderator_app.storage.settings import load_settings, save_settings
from moderator_app.text import Language
from moderator_app.ui.appearance import apply_settings
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.words import words
from moderator_app.ui.window import MainWindow

if TYPE_CHECKING:
    from moderator_app.rules.board import Board
    from moderator_app.storage.games import GameStore
    from moderator_app.ui.game.session import Session
    from moderator_app.ui.kit.runner import Job
    from moderator_app.ui.projector.projector import Projector

S = TypeVar("S", bound=Sheet)


class Desk(QObject):
    # The open screen is about to be deleted.
    leaving = Signal()
    session_changed = Signal()
    settings_changed = Signal()

    def __init__(self, database: Database, language: Language | None = None, demo: bool = False) -> None:
        """`language` is the command line's, and lasts until the user picks one."""
        super().__init__()
        self.database = database
        self.demo = demo
        self.settings = load_settings(database.folder)
        self.session: Session | None = None
        self.jobs: list[Job[Any]] = []
        self._language = language
        self._trail: list[tuple[str, dict[str, Any]]] = []
        apply_settings(self.settings, language)
        self.window = MainWindow(self)

    @property
    def data_dir(self) -> Path:
        return self.database.folder

    @property
    def store(self) -> GameStore:
        from moderator_app.storage.games import GameStore

        return GameStore(self.database)

    @property
    def screen(self) -> Screen:
        return self.window.current

    @cached_property
    def projector(self) -> Projector:
        from moderator_app.ui.projector.projector import Projector

        return Projector(self)

    def boards(self) -> dict[str, Board]:
        """Every playable board, the user's included."""
        from moderator_app.storage.boards import all_boards

        return all_boards(self.data_dir)[0]

    def go(self, name: str, /, **params: Any) -> None:
        """Open `ui/<name>/screen.py`. Back returns to the screen that is open now."""
        self._travel([*self._remembered(), (name, params)])

    def swap(self, name: str, /, **params: Any) -> None:
        """Open a screen in place of this one."""
        self._travel([*self._trail[:-1], (name, params)])

    def back(self) -> None:
        if len(self._trail) > 1 and not self._travel(self._trail[:-1]):
            self.home()

    def home(self) -> None:
        self._travel([("home", {})])

    def rebuild(self) -> None:
        self._travel(self._remembered())

    def _remembered(self) -> list[tuple[str, dict[str, Any]]]:
        return [*self._trail[:-1], *((name, params | self.screen.params()) for name, params in self._trail[-1:])]

    def _travel(self, trail: list[tuple[str, dict[str, Any]]]) -> bool:
        def build() -> None:
            name, params = trail[-1]
            screen = import_module(f"moderator_app.ui.{name}.screen").build(self, **params)
            if self._trail:
                self.leaving.emit()
                self.screen.leave()
            self._trail = trail
            screen.back_button.setVisible(len(trail) > 1)
            self.window.show_screen(screen)

        return self.attempt(build)

    def open(self, sheet: S) -> S:
        self.window.open_sheet(sheet)
        return sheet

    def notify(self, text: str) -> None:
        """A short message that fades by itself."""
        self.window.toast(text)

    def attempt(self, act: Callable[[], object], refused: Callable[[Refusal], object] | None = None) -> bool:
        """Do something that may be refused, or may fail to save, and tell the user if so."""
        try:
            act()
        except StorageError as error:
            from moderator_app.ui.recovery import trouble

            trouble.show(self, error)
        except Refusal as refusal:
            if refused:
                refused(refusal)
            else:
                self.notify(words(refusal.reason))
        else:
            return True
        return False

    def cover(self, on: bool) -> None:
        self.window.set_covered(on)

    def set_session(self, session: Session | None) -> None:
        """The game at the table, which the projector follows."""
        if session is not self.session:
            self.session = session
            # Made now, not at its first use: it covers the window if a screen is plugged in mid-game.
            _ = self.projector
            self.session_changed.emit()

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        if "language" in changes:
            self._language = None
        self.attempt(lambda: save_settings(self.data_dir, self.settings))
        if changes.keys() & {"language", "spoken_language", "theme", "text_scale"}:
            apply_settings(self.settings, self._language)
            self.rebuild()
        self.settings_changed.emit()

    def use_database(self, database: Database) -> None:
        """Carry on in another data folder."""
        old, self.database = self.database, database
        old.close()
        self.change_settings()
        self.rebuild()

    def import_record(self, *paths: Path) -> None:
        """Take records into the library. A single one opens: in review, or at its prompt if it is unfinished."""
        from moderator_app.ui.importing import import_files

        import_files(self, paths)

    def finish(self) -> None:
        """The window is closing."""
        self.leaving.emit()
        if self._trail:
            self.screen.leave()
        for job in self.jobs:
            job.thread_of_work.join()
