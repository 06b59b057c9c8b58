"""The SQLite file in the data folder."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

import locket
import msgspec

from moderator_app.storage.database.faults import StorageError as StorageError
from moderator_app.storage.database.faults import reporting

T = TypeVar("T")

FILE_NAME = "werewolf.sqlite3"
LOCK_NAME = "werewolf.lock"
VERSION = 3
# The SQL that takes a file from version n to n + 1, under n. `schema/` always describes the newest.
MIGRATIONS: dict[int, str] = {
    # The players of what is already stored become members when the members are first read.
    1: """
        CREATE TABLE members (id TEXT PRIMARY KEY, updated REAL NOT NULL, body TEXT NOT NULL);
        CREATE TABLE member_links (source TEXT PRIMARY KEY, stamp TEXT NOT NULL, body TEXT NOT NULL);
        CREATE TABLE seasons (id TEXT PRIMARY KEY, updated REAL NOT NULL, body TEXT NOT NULL);
    """,
    # The marks that are already stored belong to the first trainee, who needs no row.
    2: """
        CREATE TABLE trainees (id TEXT PRIMARY KEY, name TEXT NOT NULL);
        CREATE TABLE trainee_sittings (sitting TEXT PRIMARY KEY, trainee TEXT NOT NULL);
        CREATE TABLE exam_grades (
            sitting TEXT PRIMARY KEY, rules TEXT NOT NULL, score REAL NOT NULL, passed INTEGER NOT NULL
        );
        CREATE TABLE finished_units (trainee TEXT NOT NULL, unit TEXT NOT NULL, PRIMARY KEY (trainee, unit));
    """,
}

TABLES = "SELECT m.name FROM sqlite_master m WHERE m.type = 'table'"
# Long enough for a virus scanner's glance, too short to feel like a freeze.
_PATIENCE_SECONDS = 0.4
_PAGES_A_STEP = 32
# How the handles to a drive that was pulled out fail, even once it is back.
_LOST_HANDLE = ("gone", "other", "locked")


def claim(folder: Path) -> ExitStack:
    """Keep other copies of the app out of a folder until this is closed, or the process ends in any way."""
    held = ExitStack()
    with reporting(folder / LOCK_NAME):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            held.enter_context(locket.lock_file(folder / LOCK_NAME, timeout=0))
        except locket.LockError as error:
            raise StorageError("in_use", folder) from error
    return held


def check(connection: sqlite3.Connection, path: Path) -> None:
    """Read every page and index, and the JSON in every `body`."""
    with reporting(path):
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise StorageError("damaged", path, verdict.splitlines()[-1])
        for (table,) in connection.execute(f"{TABLES} AND 'body' IN (SELECT name FROM pragma_table_info(m.name))"):
            if connection.execute(f'SELECT 1 FROM "{table}" WHERE NOT json_valid(CAST(body AS TEXT))').fetchone():
                raise StorageError("damaged", path, table)


class Database:
    """Every method may raise `StorageError`. Only `copy_to` is meant for other threads."""

    def __init__(self, folder: Path, sole: bool = False, salvaging: bool = False) -> None:
        """With `sole`, as in the window, the folder must be writable, and is claimed until `close`.

        `salvaging` reads a file that was cut short as far as it goes. It migrates nothing, as that needs a sound file.
        """
        self.folder = folder
        self.path = folder / FILE_NAME
        # Held for a whole backup, so that two never overlap and `close` waits for one.
        self.copying = RLock()
        # Held while the connection is in use or is being replaced.
        self._using = RLock()
        self._sole, self._salvaging = sole, salvaging
        self._stale = self._closed = self._writing = False
        self._opened = ExitStack()
        with reporting(self.path), ExitStack() as undo:
            undo.callback(self.close)
            folder.mkdir(parents=True, exist_ok=True)
            self._open()
            if sole:
                self._connection.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {VERSION}; ROLLBACK;")
            undo.pop_all()

    def _open(self) -> None:
        if self._sole:
            self._opened.enter_context(claim(self.folder))
        self._connection = sqlite3.connect(
            self.path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._opened.enter_context(closing(self._connection))
        if self._salvaging:
            self._connection.execute("PRAGMA writable_schema = ON")
        self._prepare()

    def _refresh(self) -> None:
        """Open the file afresh, but only if it is there, since SQLite would make an empty one."""
        if not self._stale or self._closed or self._writing or not (self.path.is_file() and self.path.stat().st_size):
            return
        # Never from under a backup.
        if self.copying.acquire(blocking=False):
            try:
                with suppress(OSError, sqlite3.Error):
                    self._opened.close()
                self._stale = False
                self._open()
            except BaseException:
                self._stale = True
                raise
            finally:
                self.copying.release()

    @contextmanager
    def _watching(self) -> Iterator[None]:
        """After a fault that a pulled drive could have caused, the next use opens the file afresh."""
        try:
            with self._using, reporting(self.path):
                self._refresh()
                yield
        except StorageError as error:
            self._stale |= error.fault in _LOST_HANDLE
            raise

    def _prepare(self) -> None:
        version = self.version
        if version > VERSION:
            raise StorageError("newer", self.path)
        if version < 1 and (version or self.rows("SELECT 1 FROM sqlite_master")):
            raise StorageError("damaged", self.path, f"user_version {version}")
        # A rollback journal, not WAL: people copy this one file while it is open.
        # Keeping the journal's file spares each commit a change to the folder.
        # On macOS only a full fsync reaches the disk itself.
        self._connection.executescript(
            "PRAGMA journal_mode = PERSIST; PRAGMA journal_size_limit = 262144;"
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        )
        if version == 0:
            tables = sorted((Path(__file__).parent / "schema").glob("*.sql"))
            self._upgrade([path.read_text("utf-8") for path in tables])
        elif version < VERSION and not self._salvaging:
            from moderator_app.storage.recovery.backups import back_up

            back_up(self, "migration")
            self._upgrade([MIGRATIONS[step] for step in range(version, VERSION)])

    def _upgrade(self, scripts: list[str]) -> None:
        steps = ["BEGIN IMMEDIATE", *scripts, f"PRAGMA user_version = {VERSION}", "COMMIT"]
        self._connection.executescript("\n;".join(steps))

    @property
    def version(self) -> int:
        return int(self.rows("PRAGMA user_version")[0][0])

    @property
    def in_transaction(self) -> bool:
        return self._connection.in_transaction

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of it is on disk on leaving, or none of it. One inside another joins the outer."""
        with self._using:
            if self._writing:
                yield self._connection
                return
            with self._watching():
                self._connection.execute("BEGIN IMMEDIATE")
                self._writing = True
                try:
                    with self._connection:
                        yield self._connection
                finally:
                    self._writing = False

    def rows(self, query: str, values: Sequence[Any] = ()) -> list[Any]:
        with self._watching():
            return self._connection.execute(query, values).fetchall()

    def decode(self, body: object, kind: type[T]) -> T:
        """The JSON in a stored row. One that does not fit its type is damage."""
        if not isinstance(body, str | bytes):
            raise StorageError("damaged", self.path, type(body).__name__)
        with reporting(self.path):
            return msgspec.json.decode(body, type=kind)

    def keep(self, key: str, value: str) -> None:
        with self.transaction() as connection:
            connection.execute("INSERT OR REPLACE INTO kept VALUES (?, ?)", (key, value))

    def kept(self, key: str) -> str | None:
        return next((value for (value,) in self.rows("SELECT value FROM kept WHERE key = ?", (key,))), None)

    def check(self) -> None:
        with self._watching():
            check(self._connection, self.path)

    def copy_to(self, target: sqlite3.Connection, progress: Callable[[int, int], object]) -> None:
        """Copy in short steps. Saving goes on between the steps, and what is saved reaches the copy too."""
        refusals = 0

        def step(status: int, left: int, total: int) -> None:
            nonlocal refusals
            # SQLite would wait for ever for another program's lock, but our own write ends by itself.
            refusals = refusals + 1 if status == sqlite3.SQLITE_BUSY and not self._connection.in_transaction else 0
            if refusals > 3:
                raise StorageError("locked", self.path)
            progress(total - left, total)

        with self.copying:
            # Whether the file answers is found out here, since a fault in the copying may be the target's.
            self.rows("PRAGMA user_version")
            self._connection.backup(target, pages=_PAGES_A_STEP, progress=step, sleep=0.01)

    def replace_with(self, other: "Database") -> None:
        """Take on the whole content of another database, in one transaction."""

        def step(status: int, left: int, total: int) -> None:
            if status == sqlite3.SQLITE_BUSY:
                raise StorageError("locked", self.path)

        with self.copying, self._watching():
            other._connection.backup(self._connection, progress=step)

    def close(self) -> None:
        with self.copying:
            self._closed = True
            self._opened.close()
