"""Gives seat keys priority over the window's shortcuts."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

from moderator_app.ui.keys.keymap import current, seat_of
from moderator_app.ui.keys.positions import row_key
from moderator_app.ui.keys.reader import key_name


class SeatKeysFirst(QObject):
    """An event filter for the native window. Shortcuts go by character, and Spanish has the cover's · on seat 15."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
            return False
        if row_key(event) and seat_of(current().action(key_name(event))):
            event.accept()
            return True
        return False
