"""The open database: transactions, queries and copying."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import RLock
from time import sleep
from typing import Any, TypeVar

import locket
import msgspec

from moderator_app.storage.database.faults import StorageError as StorageError
from moderator_app.storage.database.faults import reporting
from moderator_app.storage.database.file import FILE_NAME as FILE_NAME
from moderator_app.storage.database.file import MIGRATIONS, VERSION, check
from moderator_app.storage.recovery.backups import back_up

T = TypeVar("T")

LOCK_NAME = "werewolf.lock"
# Long enough to outlast a virus scanner's lock, too short to feel like a freeze.
_BUSY_TIMEOUT_SECONDS = 0.4
_PAGES_A_STEP = 32
# Python's locks are not fair: without a pause, a copy would take the lock back before a waiting save woke.
_STEP_PAUSE_SECONDS = 0.0005
_MAX_BUSY_STEPS = 3
# The faults that a file handle gives after its drive was pulled out, even once the drive is back.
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


class Database:
    """Every method may raise `StorageError`. Only `copy_to` is meant for other threads."""

    def __init__(self, folder: Path, sole: bool = False, salvaging: bool = False) -> None:
        """With `sole`, as in the window, the folder must be writable, and is claimed until `close`.

        `salvaging` reads a file that was cut short as far as it goes. It skips migrations, which need a whole file.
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
            self.path, timeout=_BUSY_TIMEOUT_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._opened.enter_context(closing(self._connection))
        if self._salvaging:
            self._connection.execute("PRAGMA writable_schema = ON")
        self._prepare()

    def _reopen_if_stale(self) -> None:
        """Open the file afresh, but only if it is there, since SQLite would make an empty one."""
        if not self._stale or self._closed or self._writing or not (self.path.is_file() and self.path.stat().st_size):
            return
        # Not while a backup is reading from this connection.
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
    def _in_use(self) -> Iterator[None]:
        """Lock the connection. After a fault that a pulled drive could cause, the next use opens the file again."""
        try:
            with self._using, reporting(self.path):
                self._reopen_if_stale()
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
            with self._in_use():
                self._connection.execute("BEGIN IMMEDIATE")
                self._writing = True
                try:
                    with self._connection:
                        yield self._connection
                finally:
                    self._writing = False

    def rows(self, query: str, values: Sequence[Any] = ()) -> list[Any]:
        with self._in_use():
            return self._connection.execute(query, values).fetchall()

    def decode(self, body: object, kind: type[T]) -> T:
        """The JSON in a stored row. One that does not fit its type is damage."""
        if not isinstance(body, str | bytes):
            raise StorageError("damaged", self.path, type(body).__name__)
        with reporting(self.path):
            return msgspec.json.decode(body, type=kind)

    def keep(self, key: str, value: str) -> None:
        """Store a small value under a key, for `kept` to read."""
        with self.transaction() as connection:
            connection.execute("INSERT OR REPLACE INTO kept VALUES (?, ?)", (key, value))

    def kept(self, key: str) -> str | None:
        return next((value for (value,) in self.rows("SELECT value FROM kept WHERE key = ?", (key,))), None)

    def check(self) -> None:
        with self._in_use():
            check(self._connection, self.path)

    def copy_to(self, target: sqlite3.Connection, progress: Callable[[int, int], object]) -> None:
        """Copy 128 KB at a time. Saves go ahead between the steps, and reach the copy too."""
        busy_steps = 0

        def between_steps(status: int, left: int, total: int) -> None:
            nonlocal busy_steps
            # SQLite would wait for ever for another program's lock.
            busy_steps = busy_steps + 1 if status == sqlite3.SQLITE_BUSY else 0
            if busy_steps > _MAX_BUSY_STEPS:
                raise StorageError("locked", self.path)
            self._using.release()
            try:
                progress(total - left, total)
                sleep(_STEP_PAUSE_SECONDS)
            finally:
                self._using.acquire()

        # With `_using` held for each step, no step runs between the statements of a save.
        with self.copying, self._using:
            # Test the source first, since a fault in the copying may be the target's.
            self.rows("PRAGMA user_version")
            self._connection.backup(target, pages=_PAGES_A_STEP, progress=between_steps, sleep=0.01)

    def replace_with(self, other: "Database") -> None:
        """Replace this database's whole content with another's, in one transaction."""

        def step(status: int, left: int, total: int) -> None:
            if status == sqlite3.SQLITE_BUSY:
                raise StorageError("locked", self.path)

        with self.copying, self._in_use():
            other._connection.backup(self._connection, progress=step)

    def close(self) -> None:
        with self.copying:
            self._closed = True
            self._opened.close()
