"""Making, listing, pruning and restoring checked copies of the database."""

from __future__ import annotations

import functools
import os
import re
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from time import monotonic, sleep
from typing import TYPE_CHECKING

from msgspec import Struct

from moderator_app.storage.database.faults import StorageError, reporting, when_free
from moderator_app.storage.database.file import FILE_NAME, VERSION, check

if TYPE_CHECKING:
    from moderator_app.storage.database.connection import Database

FOLDER = "backups"
DAMAGED_FOLDER = "damaged"
KEPT_NEWEST = 10
KEPT_DAYS = 10
# Past this many bytes only the very newest are kept, so that backups do not fill the disk.
BUDGET = 2**30
KEPT_ALWAYS = 3

# A backup leaves this many bytes of the disk free, for the game to save in.
_ROOM_TO_PLAY = 2**20
_NEVER_PRUNED = ("migration", "restore", "delete")
_STEPS_A_FLUSH = 4
_BYTES_A_CUT = 4 * 2**20
_PARTIAL = ".copy.partial"
_TIME = "%Y%m%d-%H%M%S"
_NAME = re.compile(r"(\d+)-(\d{8}-\d{6})-(\w+)\.sqlite3")

Progress = Callable[[int, int], object]


class Backup(Struct, frozen=True, order=True):
    """The number gives the order, since a laptop's clock may be set back."""

    number: int
    time: datetime
    reason: str
    path: Path


def no_progress(done: int, total: int) -> None:
    """The `Progress` that does nothing."""


def list_backups(folder: Path) -> list[Backup]:
    """Newest first, unchecked."""
    found = []
    for path in (folder / FOLDER).glob("*.sqlite3"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Backup(int(name[1]), datetime.strptime(name[2], _TIME), name[3], path))
    return sorted(found, reverse=True)


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0


def _flush(path: Path) -> None:
    def flush() -> None:
        with path.open("rb+") as file:
            os.fsync(file.fileno())

    when_free(path, flush)


@contextmanager
def _sharing_disk() -> Iterator[None]:
    """After a piece of work on the disk, leave the disk free for as long again."""
    start = monotonic()
    yield
    # Capped, since the laptop may have been asleep in between.
    sleep(min(monotonic() - start, 0.1))


@contextmanager
def _written_whole(path: Path) -> Iterator[Path]:
    """Yields a temporary file, which is renamed to `path` once all of it is on disk."""
    partial = path.with_name(_PARTIAL)
    with reporting(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        when_free(partial, lambda: partial.unlink(missing_ok=True))
        try:
            yield partial
            _flush(partial)
            when_free(path, lambda: partial.replace(path))
        finally:
            # One that is still held is removed before the next copy.
            with suppress(OSError):
                partial.unlink()


def copy_checked(database: Database, path: Path, progress: Progress = no_progress) -> None:
    with database.copying, _written_whole(path) as partial, closing(sqlite3.connect(partial)) as copy:
        # A small cache, since what a thread has used is seldom given back to the system.
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -256;")
        steps = count(1)

        def step(done: int, total: int) -> None:
            # One large flush at the end would hold up a save on the same disk.
            if next(steps) % _STEPS_A_FLUSH == 0:
                with _sharing_disk():
                    _flush(partial)
            progress(done, total)

        try:
            with reporting(path):
                if shutil.disk_usage(path.parent).free < _size(database.path) + _ROOM_TO_PLAY:
                    raise StorageError("full", path)
                database.copy_to(copy, step)
        except StorageError as error:
            if error.fault == "damaged":
                raise StorageError("damaged", database.path, str(error.__cause__)) from error
            raise
        # The copy is page for page, so a fault in it is a fault in the original.
        check(copy, database.path)


def back_up(database: Database, reason: str, progress: Progress = no_progress) -> Path:
    """Safe in any thread, while the window goes on saving, but not inside a transaction. `reason` is one word."""
    with database.copying:
        with reporting(database.folder / FOLDER):
            # Without its parents: a data folder whose drive is out must not be made anew.
            (database.folder / FOLDER).mkdir(exist_ok=True)
            number = max((backup.number for backup in list_backups(database.folder)), default=0) + 1
        path = database.folder / FOLDER / f"{number:05}-{datetime.now():{_TIME}}-{reason}.sqlite3"
        copy_checked(database, path, progress)
        # Older ones go only once a good one is made. One that cannot be deleted does no harm.
        with suppress(OSError):
            _prune(list_backups(database.folder))
        return path


def _prune(backups: list[Backup]) -> None:
    last_of_day = {backup.time.date(): backup for backup in reversed(backups)}
    wanted = {*backups[:KEPT_NEWEST], *sorted(last_of_day.values())[-KEPT_DAYS:]}
    used = 0
    for place, backup in enumerate(backups):
        size = backup.path.stat().st_size
        if place < KEPT_ALWAYS or backup.reason in _NEVER_PRUNED or (backup in wanted and used + size <= BUDGET):
            used += size
        else:
            _delete(backup.path)


def _delete(path: Path) -> None:
    """Shrink the file a piece at a time: freeing 300 MB at once held up a save for 0.2 s."""
    # Renamed first, so that what a crash leaves is never listed as a backup.
    path = path.replace(path.with_name(_PARTIAL))
    found = path.lstat()
    # The content of a linked file is also somebody else's.
    if found.st_nlink == 1 and not path.is_symlink():
        with suppress(OSError), path.open("rb+") as file:
            for size in range(found.st_size - _BYTES_A_CUT, 0, -_BYTES_A_CUT):
                with _sharing_disk():
                    file.truncate(size)
                    os.fsync(file.fileno())
    path.unlink()


def _is_good(path: Path) -> bool:
    try:
        # By name, since SQLite refuses the URI of a file on a network share.
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA query_only = ON")
            check(connection, path)
            return bool(1 <= connection.execute("PRAGMA user_version").fetchone()[0] <= VERSION)
    except (sqlite3.Error, StorageError):
        return False


def newest_good(folder: Path) -> Backup | None:
    """Each is checked again, since a backup can be damaged later."""
    return next((backup for backup in list_backups(folder) if _is_good(backup.path)), None)


def set_aside(folder: Path) -> Path:
    """Move the closed database, with its journal, into a new folder under `damaged`, and return that folder."""
    places = (folder / DAMAGED_FOLDER / f"{datetime.now():{_TIME}}-{number}" for number in count(1))
    with reporting(folder / FILE_NAME):
        place = next(place for place in places if not place.exists())
        place.mkdir(parents=True)
        # The journal goes first: left behind, it would be played into the next database.
        for path in sorted(folder.glob(f"{FILE_NAME}*"), reverse=True):
            if path.name.removeprefix(FILE_NAME) in ("", "-journal", "-wal", "-shm"):
                when_free(path, functools.partial(path.rename, place / path.name))
    return place


def restore(backup: Backup, folder: Path) -> None:
    """Make a backup the database of a folder that has none."""
    with _written_whole(folder / FILE_NAME) as partial:
        shutil.copyfile(backup.path, partial)
