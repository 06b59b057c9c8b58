"""The SQLite file in the data folder."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from moderator_app.rules.message import Refusal, msg

FILE_NAME = "werewolf.sqlite3"
VERSION = 1


class StorageError(Refusal):
    """The data folder cannot be read or written. Nothing was saved."""


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        with self._reporting():
            folder.mkdir(parents=True, exist_ok=True)
            # The rollback journal, not WAL: people copy this one file while it is open.
            self._connection = sqlite3.connect(self.path, isolation_level=None)
            self._connection.execute("PRAGMA synchronous = FULL")
            if self._connection.execute("PRAGMA user_version").fetchone()[0] == 0:
                tables = sorted((Path(__file__).parent / "schema").glob("*.sql"))
                script = "".join(path.read_text("utf-8") for path in tables)
                self._connection.executescript(f"BEGIN; {script} PRAGMA user_version = {VERSION}; COMMIT;")

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise StorageError(msg("file.error", file=str(self.path), cause=str(error))) from error

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of it is on disk on leaving, or none of it. One inside another joins the outer."""
        if self._connection.in_transaction:
            yield self._connection
            return
        with self._reporting():
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield self._connection

    def rows(self, query: str, values: Sequence[Any] = ()) -> list[Any]:
        with self._reporting():
            return self._connection.execute(query, values).fetchall()

    def keep(self, key: str, value: str) -> None:
        with self.transaction() as connection:
            connection.execute("INSERT OR REPLACE INTO kept VALUES (?, ?)", (key, value))

    def kept(self, key: str) -> str | None:
        return next((value for (value,) in self.rows("SELECT value FROM kept WHERE key = ?", (key,))), None)

    def close(self) -> None:
        self._connection.close()
