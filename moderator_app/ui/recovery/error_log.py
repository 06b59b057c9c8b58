"""`errors.log`: unexpected exceptions, and the Python stack if the process dies in native code."""

import atexit
import faulthandler
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from moderator_app import __version__

LOG_NAME = "errors.log"
_LOG_BYTES = 2**20
# The log is held open, since nothing can be opened in a crash.
_held: list[TextIO] = []


def write(folder: Path, report: str) -> Path | None:
    path = folder / LOG_NAME
    with suppress(OSError):
        if path.exists() and path.stat().st_size > _LOG_BYTES:
            watching = bool(_held)
            release()
            path.replace(path.with_suffix(".old.log"))
            if watching:
                watch_for_crashes(folder)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} version {__version__} on {sys.platform}\n{report}\n")
        return path
    return None


def watch_for_crashes(folder: Path) -> None:
    release()
    with suppress(OSError):
        _held.append((folder / LOG_NAME).open("a", encoding="utf-8"))
        faulthandler.enable(_held[0])


@atexit.register
def release() -> None:
    """Stop watching for crashes, and remove the log if it is empty."""
    if _held:
        faulthandler.disable()
        log = _held.pop()
        with suppress(OSError):
            log.close()
            if not Path(log.name).stat().st_size:
                Path(log.name).unlink()
