"""Making the disk fail. SQLite itself raises each of its errors; only the virus scanner is a stand-in."""

import errno
import sqlite3
import time
from contextlib import closing, contextmanager
from pathlib import Path


def fill_disk(database):
    """The database may not grow, and what room it has is taken."""
    with database.transaction() as connection:
        connection.execute("CREATE TABLE filler (bytes)")
        # Any entry now needs new pages.
        connection.execute(
            "CREATE TRIGGER fill AFTER INSERT ON entries BEGIN INSERT INTO filler VALUES (zeroblob(99999)); END"
        )
    database.rows("PRAGMA max_page_count = 1")


def make_read_only(database):
    """File modes would not do: they do not bind an administrator, or a file that is already open."""
    database.rows("PRAGMA query_only = ON")


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def scribble(path, start=0, length=4096):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\xa5" * length)


def edit(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        # On Windows the journal of an open database cannot be deleted.
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute(statement, values)


def scanner(monkeypatch, method, glances):
    """As on Windows, this method of `Path` is denied on a new file until so many pauses have passed."""
    real, pauses = getattr(Path, method), []

    def held(path, *args, **options):
        if path.suffix == ".partial" and path.exists() and len(pauses) < glances:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        return real(path, *args, **options)

    monkeypatch.setattr(Path, method, held)
    monkeypatch.setattr(time, "sleep", pauses.append)
