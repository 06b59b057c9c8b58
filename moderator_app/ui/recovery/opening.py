"""Opening the data folder at launch."""

from pathlib import Path

from moderator_app.storage.database.connection import Database, StorageError
from moderator_app.ui.recovery.checking import open_checked


def open_database(folder: Path) -> Database | None:
    """The database of `folder`, or of the folder that its data moved to. `None` if the user chose to quit."""
    try:
        return open_checked(folder)
    except StorageError as error:
        # At the top of the file, it would load the rules before the home screen: 145 modules, about 200 ms.
        from moderator_app.ui.recovery.launch_trouble import resolve  # noqa: PLC0415

        return resolve(folder, error)
