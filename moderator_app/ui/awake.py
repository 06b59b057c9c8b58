"""Keeping the display awake during play, and while the projector is on."""

import logging
from threading import Event, Thread

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

_DELAY_SECONDS = 0.2


def _has_display() -> bool:
    return QGuiApplication.platformName() not in ("offscreen", "minimal")


def _hold(released: Event) -> None:
    # The delay keeps the import from competing with the screen that is opening.
    if released.wait(_DELAY_SECONDS):
        return
    try:
        # 35 ms, spent in this thread and not in opening the screen.
        from wakepy import keep  # noqa: PLC0415

        with keep.presenting(on_fail="pass"):
            released.wait()
    except Exception:
        logging.getLogger(__name__).info("The display cannot be kept awake", exc_info=True)


def keep_awake(holder: QObject, on: bool) -> None:
    """Each holder makes its own request, so the display may sleep only once all have withdrawn theirs.

    Returns at once: asking the system can take seconds, so a thread does it. A failure is only logged.
    """
    released: Event | None = holder.property("awake_until")
    if on and released is None and _has_display():
        released = Event()
        holder.setProperty("awake_until", released)
        Thread(target=_hold, args=(released,), name="awake", daemon=True).start()
    elif released and not on:
        holder.setProperty("awake_until", None)
        released.set()
