"""The keys of the number row, known by where they are, since layouts print different things on them."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from moderator_app.ui.keys.keymap import ROW

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_KEYS = ("`", *ROW)
# From left to right: scan codes on Windows, virtual keys on a Mac, and the key codes that X11 and Wayland share.
_CODES = {"win32": (41, *range(2, 14)), "darwin": (50, 18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24)}
_XKB_CODES = (49, *range(10, 22))
_XKB_ALT_GR = 0x80


def native_code(event: QKeyEvent) -> int:
    """The physical key's code, or 0 for an event that no keyboard sent."""
    return event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()


def _alt_gr(event: QKeyEvent) -> bool:
    if sys.platform == "win32":
        return (_Modifier.ControlModifier | _Modifier.AltModifier) in event.modifiers()
    return sys.platform != "darwin" and bool(event.nativeModifiers() & _XKB_ALT_GR)


def row_key(event: QKeyEvent) -> str:
    """What a US keyboard has in this place of the number row. Empty for any other key.

    With AltGr the character is meant: that is how many layouts type [ and ].
    """
    codes, code = _CODES.get(sys.platform, _XKB_CODES), native_code(event)
    # A remote desktop may send Enter or an arrow under a code of its own.
    named = _Key.Key_Escape <= event.key() < _Key.Key_Dead_Grave
    return _KEYS[codes.index(code)] if code in codes and not named and not _alt_gr(event) else ""
