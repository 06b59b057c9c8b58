"""Backups that the user asks for: a copy to keep elsewhere, and going back to one."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from moderator_app.rules.message import msg, refuse
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.faults import StorageError, reporting
from moderator_app.storage.database.file import FILE_NAME, TABLES
from moderator_app.storage.files import FileError, file_errors
from moderator_app.storage.recovery.backups import Progress, back_up, copy_checked, no_progress


class Contents(Struct, frozen=True):
    games: int
    events: int


def contents(database: Database) -> Contents:
    return Contents(*database.rows("SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM events)")[0])


def back_up_to(database: Database, path: Path, progress: Progress = no_progress) -> None:
    """For any thread. A fault of the chosen place is a plain `Refusal`, not a `StorageError`."""
    # A data folder's database may be open, and has a journal that would be played into the copy.
    if path.name.lower() == FILE_NAME:
        raise refuse("backup.name_taken", name=FILE_NAME)
    try:
        copy_checked(database, path, progress)
    except StorageError as error:
        if error.path == database.path and error.fault == "damaged":
            raise
        raise refuse("backup.not_made", cause=error.reason) from error


@contextmanager
def _opened(path: Path) -> Iterator[Database]:
    """A checked copy of a backup, brought up to this version. The backup itself is only read."""
    with reporting(path):
        scratch = TemporaryDirectory(ignore_cleanup_errors=True)
    with scratch as folder:
        with file_errors(path):
            if not shutil.copyfile(path, Path(folder, FILE_NAME)).stat().st_size:
                raise refuse("file.empty")
        with _as_file_error(path):
            copy = Database(Path(folder))
        with closing(copy):
            with _as_file_error(path), closing(Database(Path(folder, "blank"))) as blank:
                copy.check()
                if set(blank.rows(TABLES)) - set(copy.rows(TABLES)):
                    raise StorageError("damaged", path)
            yield copy


@contextmanager
def _as_file_error(path: Path) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        causes = {"newer": msg("file.newer"), "damaged": msg("backup.not_a_backup")}
        raise FileError(path, causes.get(error.fault, error.reason)) from error


def look_into(path: Path) -> Contents:
    """For any thread. Refuses a file that could not be restored."""
    with _opened(path) as copy:
        return contents(copy)


def go_back_to(path: Path, database: Database) -> None:
    """Replace everything in `database`, after a backup of it that is never pruned."""
    # Copied first, since the new backup may push the chosen one out.
    with _opened(path) as copy:
        back_up(database, "restore")
        database.replace_with(copy)
