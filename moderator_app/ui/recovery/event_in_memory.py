"""A copy in memory of the open game's event, in case the drive with the database and its backups is unplugged."""

from contextlib import suppress

from PySide6.QtCore import QObject

from moderator_app.storage.database.connection import Database, StorageError
from moderator_app.storage.events import rows as event_rows
from moderator_app.ui.at_table import AtTable
from moderator_app.ui.data_folder import DataFolder


class EventInMemory(QObject):
    def __init__(self, folder: DataFolder, at_table: AtTable) -> None:
        super().__init__()
        self._folder, self._at_table = folder, at_table
        self._rows: event_rows.Rows | None = None
        at_table.changed.connect(self._copy_event)

    def _copy_event(self) -> None:
        session, self._rows = self._at_table.session, None
        if session and session.stored and session.game.header.event:
            with suppress(StorageError):
                self._rows = event_rows.take(self._folder.database, session.game.header.event)

    def restore_into(self, database: Database) -> None:
        if self._rows:
            event_rows.put_back(database, self._rows)
