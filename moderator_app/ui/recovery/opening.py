"""Opening the data folder at launch."""

from pathlib import Path

from moderator_app.storage.database import Database


def open_database(folder: Path) -> Database | None:
    return Database(folder)
