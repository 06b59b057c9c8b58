"""Collecting garbage on the window's thread, between events. Left to itself, Python would free Qt objects anywhere."""

import gc
from itertools import count

from PySide6.QtCore import QObject, QThread, QTimer

_LOOK_MS = 1000
# States are many small objects with no cycles: collecting often would only stall key presses.
_PENDING = 20_000
_FULL_EVERY = 20


def collect_between_events(parent: QObject) -> None:
    gc.disable()
    rounds = count(1)

    def collect() -> None:
        # In a nested loop, such as a file dialog's, Qt is in the middle of another event.
        if gc.get_count()[0] > _PENDING and QThread.currentThread().loopLevel() <= 1:
            gc.collect(1 if next(rounds) % _FULL_EVERY else 2)

    timer = QTimer(parent, interval=_LOOK_MS)
    timer.timeout.connect(collect)
    timer.start()
