"""Reading the play keys, also as a Chinese input method sends them."""

import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_ROW = "1234567890-="
_SHIFTED = "!@#$%^"
# What Chinese punctuation mode makes of some keys, where it is not simply their full-width form.
_CHINESE = {"￥": "$", "¥": "$", "…": "^", "【": "[", "】": "]", "　": " "}
_NAMED = {
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Space: "Space",
    Qt.Key.Key_Backspace: "Backspace",
    Qt.Key.Key_Escape: "Esc",
    Qt.Key.Key_Left: "←",
    Qt.Key.Key_Right: "→",
    Qt.Key.Key_Up: "←",
    Qt.Key.Key_Down: "→",
    Qt.Key.Key_PageUp: "PgUp",
    Qt.Key.Key_PageDown: "PgDn",
    Qt.Key.Key_F1: "L",
}
_BY_CODE = {int(key): name for key, name in _NAMED.items()}


def seat_key(seat: int) -> str:
    return _ROW[seat - 1] if seat <= len(_ROW) else f"Shift+{seat - len(_ROW)}"


def character(text: str) -> str:
    """The key behind a typed character."""
    plain = unicodedata.normalize("NFKC", _CHINESE.get(text, text)).upper()
    return "Space" if plain == " " else plain


def key_name(event: QKeyEvent) -> str:
    """The key without its modifiers: `Enter`, `Space`, `A`, `7`."""
    code = event.key()
    if code in _BY_CODE:
        return _BY_CODE[code]
    return character(chr(code) if 0x20 < code < 0x10000 else event.text()[:1])


def seat_of(name: str, shift: bool = False) -> int | None:
    if len(name) != 1:
        return None
    if name in _SHIFTED:
        return len(_ROW) + 1 + _SHIFTED.index(name)
    if name in _ROW:
        seat = _ROW.index(name) + 1
        return seat + len(_ROW) if shift and seat <= len(_SHIFTED) else seat
    return None


def variant_of(modifiers: Qt.KeyboardModifier) -> int:
    """Which of a step's actions is meant: 1 with Ctrl, 2 with Alt."""
    return (
        1 if modifiers & Qt.KeyboardModifier.ControlModifier else 2 * bool(modifiers & Qt.KeyboardModifier.AltModifier)
    )
