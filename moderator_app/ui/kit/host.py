"""The window's interface for the screens and sheets inside it."""

from collections.abc import Callable, Sequence
from threading import Thread
from typing import Protocol, TypeVar

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QWidget

from moderator_app.rules.message import Refusal
from moderator_app.ui.kit.layer import Layer

L = TypeVar("L", bound=Layer)


class Host(Protocol):
    # A thread for each job whose outcome has not been handled yet. `run_job` keeps it.
    jobs: list[Thread]

    @property
    def leaving(self) -> SignalInstance:
        """Emitted just before the open screen is deleted."""

    @property
    def widget(self) -> QWidget:
        """The parent for file dialogs, and for whatever must outlive a screen."""

    @property
    def sheets(self) -> Sequence[Layer]:
        """The open ones, with the top one last."""

    @property
    def covered(self) -> bool: ...

    def set_covered(self, on: bool) -> None: ...

    def open(self, sheet: L) -> L: ...

    def close_sheet(self, sheet: Layer) -> None: ...

    def notify(self, text: str) -> None:
        """A short message that fades by itself."""

    def attempt(self, act: Callable[[], object], refused: Callable[[Refusal], object] | None = None) -> bool:
        """Do something that may be refused, or may fail to save, and tell the user if so."""
