"""The open game's event, held in memory: a drive that is pulled out takes its backups with it."""

from contextlib import suppress

from PySide6.QtCore import QObject

from moderator_app.storage import event_rows
from moderator_app.storage.database import Database, StorageError
from moderator_app.ui.desk import Desk


class Lifeboat(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._rows: event_rows.Rows | None = None
        desk.session_changed.connect(self._board)

    def _board(self) -> None:
        session, self._rows = self._desk.session, None
        if session and session.stored and session.game.header.event:
            with suppress(StorageError):
                self._rows = event_rows.take(self._desk.database, session.game.header.event)

    def land(self, database: Database) -> None:
        if self._rows:
            event_rows.put_back(database, self._rows)
