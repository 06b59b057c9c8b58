"""Opening the data folder at launch."""

from contextlib import ExitStack, closing
from pathlib import Path

from moderator_app.storage import forwarding
from moderator_app.storage.database import FILE_NAME, Database, StorageError, claim
from moderator_app.storage.faults import reporting

# About sixty games, checked in some 20 ms. A larger file is checked with each backup instead.
_CHECKED_AT_LAUNCH = 2 * 2**20


def open_database(folder: Path) -> Database | None:
    """The database of `folder`, or of the folder that its data moved to. `None` if the user chose to quit."""
    try:
        return open_checked(folder)
    except StorageError as error:
        from moderator_app.ui.recovery.launch_trouble import resolve

        return resolve(folder, error)


def open_checked(folder: Path) -> Database:
    *earlier, folder = forwarding.trail(folder)
    path = folder / FILE_NAME
    with reporting(path):
        size = path.stat().st_size if path.exists() else 0
        # An empty database made in its place would hide the loss.
        if not size and any(folder.glob("backups/*.sqlite3")):
            claim(folder).close()
            raise StorageError("emptied", path)
        if not size and earlier:
            raise StorageError("gone", path)
    with ExitStack() as undo:
        database = undo.enter_context(closing(Database(folder, sole=True)))
        if size <= _CHECKED_AT_LAUNCH:
            database.check()
        undo.pop_all()
    forwarding.reserve(folder)
    return database
