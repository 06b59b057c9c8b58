"""Readying the process for the window: Qt at a scale that fits the screen, its pixmap cache, and the collector."""

import builtins
import linecache
import os
from collections.abc import Callable
from functools import partial
from importlib import import_module

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from moderator_app import text
from moderator_app.ui.collector import collect_between_events
from moderator_app.ui.input_method import input_method_settings

_ARGUMENTS = ["werewolf-moderator", "-style", "fusion"]
# On a screen smaller than `_CRAMPED`, the scale is lowered until `_ROOMY` fits.
_CRAMPED = QSize(1200, 640)
_ROOMY = QSize(1366, 740)
_IDLE_MS, _STEP_MS = 300, 100


def shrink_factor(room: QSize, pixel_ratio: float) -> float:
    """What to multiply the system's scale by. A 1920×1080 screen at 200% has only 960×540 to lay out in."""
    if room.width() >= _CRAMPED.width() and room.height() >= _CRAMPED.height():
        return 1
    fit = min(room.width() / _ROOMY.width(), room.height() / _ROOMY.height())
    # Never below the screen's own pixels.
    return min(max(fit, 1 / pixel_ratio), 1)


def _stop_reading_sources() -> None:
    """PySide keeps each imported module's source, to look for `__feature__`: 12 MB, and a fifth of an import's time."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    linecache.clearcache()


def start_application() -> QApplication:
    _stop_reading_sources()
    os.environ.update(input_method_settings(os.environ))
    app = QApplication(_ARGUMENTS)
    screen = app.primaryScreen()
    factor = shrink_factor(screen.availableSize(), screen.devicePixelRatio())
    if factor != 1:
        # Qt reads the scale only as it starts.
        os.environ["QT_SCALE_FACTOR"] = str(float(os.environ.get("QT_SCALE_FACTOR") or 1) * factor)
        app.shutdown()
        app = QApplication(_ARGUMENTS)
    # On a dense screen, Qt's 10 MB would barely hold one table's seats.
    QPixmapCache.setCacheLimit(round(QPixmapCache.cacheLimit() * app.devicePixelRatio()))
    collect_between_events(app)
    return app


def once_idle(act: Callable[[], object]) -> None:
    """Call `act` shortly after the window has opened."""
    QTimer.singleShot(_IDLE_MS, act)


def preload_soon() -> None:
    """While the judge looks at home, load the rules, events, numpy and texts. The next screen would wait 400 ms."""
    modules = "moderator_app.judging.play", "moderator_app.storage.club.seasons", "numpy"
    steps: list[Callable[[], object]] = [*(partial(import_module, name) for name in modules), text.entries]
    # One at a time, so that a key gets in between. On a thread, an import could deadlock with the next screen's.
    for place, step in enumerate(steps):
        QTimer.singleShot(_IDLE_MS + place * _STEP_MS, step)
