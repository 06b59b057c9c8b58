"""Collecting garbage on the window's thread, between events.

Python's own collector runs on whichever thread is allocating, and freeing a Qt object there can crash the process.
"""

import gc

from PySide6.QtCore import QObject, QThread, QTimer

_CHECK_MS = 1000


def _collect_if_due() -> None:
    (new_objects, _, young_runs), (most_objects, _, most_runs) = gc.get_count(), gc.get_threshold()
    # In a nested loop, such as a file dialog's, Qt is in the middle of another event.
    if new_objects > most_objects and QThread.currentThread().loopLevel() <= 1:
        gc.collect(2 if young_runs > most_runs else 1)


def collect_between_events(parent: QObject) -> None:
    gc.disable()
    timer = QTimer(parent, interval=_CHECK_MS)
    timer.timeout.connect(_collect_if_due)
    timer.start()
