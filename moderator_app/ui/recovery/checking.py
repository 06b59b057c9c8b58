"""Opening a data folder's database, unless it is damaged or has been lost."""

from contextlib import ExitStack, closing
from pathlib import Path

from moderator_app.storage.database.connection import FILE_NAME, Database, StorageError, claim
from moderator_app.storage.database.faults import reporting
from moderator_app.storage.recovery import forwarding, known_folders

# About sixty games, checked in some 20 ms. A larger file is checked with each backup instead.
_CHECKED_AT_LAUNCH = 2 * 2**20


def open_checked(folder: Path) -> Database:
    *earlier, folder = forwarding.trail(folder)
    path = folder / FILE_NAME
    with reporting(path):
        size = path.stat().st_size if path.exists() else 0
        # An empty database made in its place would hide the loss.
        if not size and any(folder.glob("backups/*.sqlite3")):
            claim(folder).close()
            raise StorageError("emptied", path)
        if not size and (earlier or known_folders.is_known(folder)):
            raise StorageError("gone", path)
    with ExitStack() as undo:
        database = undo.enter_context(closing(Database(folder, sole=True)))
        if size <= _CHECKED_AT_LAUNCH:
            database.check()
        undo.pop_all()
    forwarding.reserve(folder)
    if not size:
        known_folders.remember(folder)
    return database
