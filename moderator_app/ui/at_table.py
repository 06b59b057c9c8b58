"""Tracks the game that is being judged, for the projector and for recovery."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

if TYPE_CHECKING:
    from moderator_app.judging.session import Session


class AtTable(QObject):
    # Another game, or none, is at the table.
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.session: Session | None = None

    def set_session(self, session: Session | None) -> None:
        if session is not self.session:
            self.session = session
            self.changed.emit()
