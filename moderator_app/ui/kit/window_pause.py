"""Holding the window's thread still while a job uses a Qt object that has signals.

Qt guards all connections with one pool of locks, and calls into Python while it holds one. A second thread that
connects or disconnects just then freezes both for good.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from threading import Event, Thread, current_thread, main_thread

# For each job that waits: that the window has paused, and that it may resume.
_requests: SimpleQueue[tuple[Event, Event]] = SimpleQueue()


@contextmanager
def window_paused() -> Iterator[None]:
    """Such an object must be made and dropped inside. Keep it short, and never nest it."""
    paused, resume = Event(), Event()
    if current_thread() is not main_thread():
        _requests.put((paused, resume))
        paused.wait()
    try:
        yield
    finally:
        resume.set()


def pause_if_asked() -> None:
    """The window's thread calls this again and again while a job runs."""
    if not _requests.empty():
        paused, resume = _requests.get()
        paused.set()
        resume.wait()


def wait_for(job: Thread) -> None:
    """A plain `join` would never end if the job asked for a pause."""
    while job.is_alive():
        pause_if_asked()
        job.join(0.01)
