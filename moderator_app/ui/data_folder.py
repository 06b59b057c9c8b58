"""The data folder in use. Recovery can swap it, so long-lived objects hold this, and not its database."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from moderator_app.storage.database.connection import Database

if TYPE_CHECKING:
    from moderator_app.rules.model.board import Board

    # This and the boards load the rules, which take 130 ms and which home does without.
    from moderator_app.storage.database.games import GameStore


class DataFolder(QObject):
    swapped = Signal()

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.database = database

    @property
    def path(self) -> Path:
        return self.database.folder

    @property
    def store(self) -> GameStore:
        # This and the boards load the rules, which take 130 ms and which home does without.
        from moderator_app.storage.database.games import GameStore  # noqa: PLC0415

        return GameStore(self.database)

    def boards(self) -> dict[str, Board]:
        """Every playable board, the user's included."""
        from moderator_app.storage.boards import all_boards  # noqa: PLC0415

        return all_boards(self.path)[0]

    def use(self, database: Database) -> None:
        """Carry on in another data folder."""
        old, self.database = self.database, database
        old.close()
        self.swapped.emit()
