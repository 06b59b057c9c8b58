"""The temporary WAV files that Qt plays. The cover's is made off the window's thread."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event

from moderator_app.rules.message import Msg
from moderator_app.sound import audio
from moderator_app.sound.tracks import cover_loop
from moderator_app.storage.files import file_errors


class CoverFile:
    """It holds no Qt object, so its thread can never be the one to destroy one."""

    def __init__(self, choice: tuple[str, ...], path: Path) -> None:
        self.path = path
        self._abandoned = Event()
        pool = ThreadPoolExecutor(1)
        # What could not be read. It raises `FileError` if the file could not be written.
        self.trouble = pool.submit(self._write, choice)
        pool.shutdown(wait=False)

    def abandon(self) -> None:
        self._abandoned.set()
        self.trouble.add_done_callback(lambda _: discard(self.path))

    def _write(self, choice: tuple[str, ...]) -> Msg | None:
        samples, trouble = cover_loop(choice, lambda: not self._abandoned.is_set())
        if not self._abandoned.is_set():
            write(self.path, samples)
        return trouble


def write(path: Path, *parts: audio.Samples) -> None:
    with file_errors(path), path.open("wb") as file:
        audio.write_wav(file, *parts)


def discard(path: Path) -> None:
    # Windows refuses while Qt is still reading it. It then goes with its folder.
    with suppress(OSError):
        path.unlink()
