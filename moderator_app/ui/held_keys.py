"""Drops the repeats of a held key, so that it cannot confirm one prompt after another."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

_NEVER_REPEATED = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)
_SAME_INSTANT_MS = 2


class HeldKeys(QObject):
    """An event filter for the native window.

    X11 sends a repeat as a release and a press with one timestamp. When the app is busy Qt can fail to pair them,
    and reports a fresh press. No finger is that quick, so such a press is dropped whatever its key.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released = (0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        key, time = self._released
        if event.type() == QEvent.Type.KeyRelease:
            self._released = event.key(), event.timestamp()
            return False
        unmarked = (
            not event.isAutoRepeat()
            and key == event.key()
            and time > 0
            and 0 <= event.timestamp() - time < _SAME_INSTANT_MS
        )
        if unmarked or (event.isAutoRepeat() and event.key() in _NEVER_REPEATED):
            # Accepting it also keeps it from a shortcut.
            event.accept()
            return True
        return False
