"""Keeping the display awake during play, and while the projector is on."""

import logging
from threading import Event, Thread

from PySide6.QtGui import QGuiApplication

_DELAY_SECONDS = 0.2
# The event that ends the hold under way, if there is one.
_release: list[Event] = []
_holders: set[object] = set()


def _has_display() -> bool:
    return QGuiApplication.platformName() not in ("offscreen", "minimal")


def _hold(released: Event) -> None:
    # After the game has opened, and before its first key.
    if released.wait(_DELAY_SECONDS):
        return
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            released.wait()
    except Exception:
        logging.getLogger(__name__).info("The display cannot be kept awake", exc_info=True)


def keep_awake(holder: object, on: bool) -> None:
    """The display may sleep once every holder has let go.

    Returns at once: asking the system can take seconds, so a thread does it. A system that will not is left be.
    """
    if on:
        _holders.add(holder)
    else:
        _holders.discard(holder)
    if _holders and not _release and _has_display():
        _release.append(Event())
        Thread(target=_hold, args=(_release[0],), name="awake", daemon=True).start()
    elif not _holders and _release:
        _release.pop().set()
