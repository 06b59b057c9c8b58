"""Why the data folder cannot be used, in words that say what to do about it."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import msgspec

from moderator_app.rules.message import Refusal, msg
from moderator_app.storage.files import retry_while_denied

Fault = Literal["full", "read_only", "locked", "in_use", "gone", "damaged", "emptied", "newer", "other"]

_SQLITE: dict[int, Fault] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_READONLY_DBMOVED: "gone",
    sqlite3.SQLITE_PERM: "read_only",
    sqlite3.SQLITE_CANTOPEN: "read_only",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
}
_SYSTEM: dict[int | None, Fault] = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "full",
    errno.EROFS: "read_only",
    errno.EACCES: "read_only",
    errno.EPERM: "read_only",
    errno.ENOENT: "gone",
}
# SQLite has no codes of its own for these.
_DAMAGE = ("Could not decode to UTF-8", "no such table", "no such column", "unsupported file format", "malformed JSON")


class StorageError(Refusal):
    """The data folder cannot be read or written. Nothing was saved."""

    def __init__(self, fault: Fault, path: Path, detail: str = "") -> None:
        super().__init__(msg(f"storage.{fault}", path=str(path), detail=detail))
        self.fault, self.path = fault, path


def _may_write(path: Path) -> bool:
    return all(os.access(each, os.W_OK) for each in (path.parent, *path.parent.glob(f"{path.name}*")))


def _fault(error: Exception, path: Path) -> Fault:
    if isinstance(error, OSError):
        return _SYSTEM.get(error.errno, "other")
    if not isinstance(error, sqlite3.Error) or str(error).startswith(_DAMAGE):
        return "damaged"
    code = getattr(error, "sqlite_errorcode", 0)
    if not path.parent.exists():
        return "gone"
    # SQLite gives no reason. If nothing forbids writing, another program has the file or its journal.
    if code == sqlite3.SQLITE_CANTOPEN and path.is_file() and _may_write(path):
        return "locked"
    # The low byte of an extended code is its family.
    return _SQLITE.get(code) or _SQLITE.get(code & 0xFF, "other")


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with a database, or with the JSON in its rows, into a `StorageError`."""
    try:
        yield
    except (sqlite3.Error, OSError, msgspec.DecodeError, UnicodeDecodeError) as error:
        raise StorageError(_fault(error, path), path, str(error)[:200]) from error


def when_free(path: Path, act: Callable[[], object]) -> None:
    """Act on a file that a virus scanner may be holding."""
    try:
        retry_while_denied(act)
    except PermissionError as error:
        raise StorageError("locked" if _may_write(path) else "read_only", path) from error
