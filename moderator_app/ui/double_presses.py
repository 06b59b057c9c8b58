"""Drops the second half of a double press if the first half opened something new."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

# As long as a double click can take on Windows.
_DOUBLE_MS = 500


class DoublePresses(QObject):
    """An event filter for the native window. `top` gives the topmost layer: the cover, a sheet or the screen."""

    def __init__(self, parent: QObject, top: Callable[[], object]) -> None:
        super().__init__(parent)
        self._top = top
        # The last key that counted, when it was pressed, and on what.
        self._key: tuple[int, int, object] = (0, 0, None)
        # What the last two presses of the pointer were on.
        self._before: object = None
        self._clicked: object = None
        self._dropping_click = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.KeyRelease:
            dropped = self._drops_key(event)
        else:
            dropped = isinstance(event, QMouseEvent) and self._drops_click(event)
        if dropped:
            # Accepting it also keeps it from a shortcut.
            event.accept()
        return dropped

    def _drops_key(self, event: QKeyEvent) -> bool:
        key, time, top = self._key
        if event.key() == key and 0 < event.timestamp() - time < _DOUBLE_MS and self._top() is not top:
            return True
        if (event.key(), event.timestamp()) != (key, time):
            self._key = event.key(), event.timestamp(), self._top()
        return False

    def _drops_click(self, event: QMouseEvent) -> bool:
        """Qt sends a press, a release, a press that it keeps to itself, the double click, and a release."""
        if event.type() == QEvent.Type.MouseButtonRelease:
            dropped, self._dropping_click = self._dropping_click, False
            return dropped
        if event.type() == QEvent.Type.MouseButtonPress:
            under = QApplication.widgetAt(event.globalPosition().toPoint())
            self._before, self._clicked = self._clicked, (under, getattr(under, "key", None))
        elif event.type() == QEvent.Type.MouseButtonDblClick:
            self._dropping_click = self._before != self._clicked
        return self._dropping_click
