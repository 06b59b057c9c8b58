"""Getting as much as possible out of a data folder that has failed. The original is only ever read."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from msgspec import Struct

from moderator_app.rules.message import Refusal
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.faults import StorageError, reporting, when_free
from moderator_app.storage.database.file import FILE_NAME, TABLES
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.recovery import backups
from moderator_app.storage.recovery.backups import Backup, Progress, no_progress

# The user's own files, which move with the database.
_USER_FILES = ("*.toml", "settings.json", "boards/*.toml", "house_rules/*.toml", "scoring/*.toml")
_GAME_TABLES = ("games", "headers", "entries", "results")
_REPAIR_FOLDER = ".rescue"


class Rescued(Struct, frozen=True):
    """Unless it is `whole`, the new database is `backup` (or empty) and the newer games that could still be read."""

    whole: bool
    backup: Backup | None = None
    salvaged: int = 0


def move_data(source: Path, target: Path, live: Database | None = None, progress: Progress = no_progress) -> Rescued:
    """Fill the new folder `target` from `source`, whose open database is `live`. For any thread."""
    with reporting(target / FILE_NAME):
        target.mkdir(parents=True, exist_ok=True)
    rescued = _rebuild(source, target, live, progress)
    with suppress(OSError):
        for path in (path for pattern in _USER_FILES for path in source.glob(pattern)):
            with suppress(OSError):
                (target / path.relative_to(source)).parent.mkdir(exist_ok=True)
                shutil.copyfile(path, target / path.relative_to(source))
    return rescued


def prepare_repair(folder: Path, progress: Progress = no_progress) -> Rescued:
    """Build an undamaged database beside the damaged one, for `finish_repair`. For any thread."""
    shutil.rmtree(folder / _REPAIR_FOLDER, ignore_errors=True)
    return _rebuild(folder, folder / _REPAIR_FOLDER, None, progress)


def finish_repair(folder: Path) -> Path:
    """Swap the prepared database in for the damaged one, which must be closed. Returns where that was moved."""
    place = backups.set_aside(folder)
    with reporting(folder / FILE_NAME):
        when_free(folder / FILE_NAME, lambda: (folder / _REPAIR_FOLDER / FILE_NAME).rename(folder / FILE_NAME))
    shutil.rmtree(folder / _REPAIR_FOLDER, ignore_errors=True)
    return place


def _rebuild(source: Path, target: Path, live: Database | None, progress: Progress) -> Rescued:
    if live and _copied(live, target, progress):
        return Rescued(whole=True)
    scratch = target / ".original"
    try:
        original = _open_copy(source, scratch)
        try:
            # A row can be damaged and still be JSON, so a repair never trusts the check alone.
            if original and target.name != _REPAIR_FOLDER and _copied(original, target, progress):
                return Rescued(whole=True)
            backup = backups.newest_good(source)
            if backup:
                backups.restore(backup, target)
            with closing(Database(target)) as database:
                return Rescued(False, backup, _salvage(original, database, progress) if original else 0)
        finally:
            if original:
                original.close()
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _copied(database: Database, target: Path, progress: Progress) -> bool:
    try:
        backups.copy_checked(database, target / FILE_NAME, progress)
    except StorageError as error:
        if error.fault == "full":
            raise
        return False
    return True


def _open_copy(source: Path, scratch: Path) -> Database | None:
    """Open a copy of the file, which works on a locked or read-only one, and which SQLite may change."""
    try:
        with reporting(scratch / FILE_NAME):
            scratch.mkdir(parents=True, exist_ok=True)
            if not (source / FILE_NAME).stat().st_size:
                return None
            for path in source.glob(f"{FILE_NAME}*"):
                shutil.copyfile(path, scratch / path.name)
        return Database(scratch, salvaging=True)
    except StorageError as error:
        if error.fault in ("full", "newer"):
            raise
        return None


def _rows(database: Database, query: str) -> list[tuple[object, ...]]:
    with suppress(StorageError):
        return database.rows(query)
    return []


def _salvage(original: Database, database: Database, progress: Progress) -> int:
    """Copy what is newer than the backup and can still be read. Returns the number of games."""
    lengths = "SELECT game, count(*) FROM entries GROUP BY game"
    known = set(database.rows(lengths))
    # List the games from the first of these tables that can be read.
    found = _rows(original, lengths) or _rows(original, "SELECT id, 0 FROM games")
    found = found or _rows(original, "SELECT game, 0 FROM headers")
    newer = [str(game) for game, length in found if (game, length) not in known]
    old, new, salvaged = GameStore(original), GameStore(database), 0
    with database.transaction() as connection:
        for (table,) in database.rows(TABLES):
            if table not in _GAME_TABLES:
                _salvage_table(original, connection, table)
        # An event may have been saved, and its links not.
        MemberStore(database).recheck()
        for done, game_id in enumerate(newer):
            progress(done, len(newer))
            with suppress(Refusal):
                game = old.load(game_id)
                if new.relation(game) in ("new", "extends"):
                    new.save(game)
                    last = game.entries[-1].time if game.entries else game.header.created
                    connection.execute("UPDATE games SET updated = ? WHERE id = ?", (last.timestamp(), game.id))
                    salvaged += 1
    return salvaged


def _salvage_table(original: Database, connection: sqlite3.Connection, table: str) -> None:
    """Copy the undamaged rows of a table such as `events`, if it can be read to its end."""
    columns = [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", (table,))]
    undamaged = "json_valid(CAST(body AS TEXT))" if "body" in columns else "1"
    stored = set(connection.execute(f'SELECT * FROM "{table}"'))
    for row in _rows(original, f'SELECT * FROM "{table}" WHERE {undamaged}'):
        if row not in stored and len(row) == len(columns):
            with suppress(sqlite3.IntegrityError):
                connection.execute(f'INSERT OR REPLACE INTO "{table}" VALUES ({", ".join("?" * len(row))})', row)
