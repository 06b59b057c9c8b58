"""Reading the play keys, also as a Chinese input method sends them."""

import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from moderator_app.judging import inputs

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
_INPUTS: dict[str, inputs.Input] = {
    "Enter": inputs.Confirm(),
    "Space": inputs.Nobody(),
    "Backspace": inputs.Erase(),
    "Esc": inputs.Cancel(),
    "←": inputs.Move(-1),
    "→": inputs.Move(1),
}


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


def key_label(key: str) -> str:
    """What is printed on an option. A card's key is given as the number of the seat whose key picks it."""
    return seat_key(int(key)) if key.isdecimal() else key


def chord(name: str, modifiers: Qt.KeyboardModifier) -> str:
    """A key with its modifier, as commands name it."""
    variant, shift = variant_of(modifiers), bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
    if (name, shift, variant) == ("Z", True, 1):
        return "Ctrl+Y"
    return f"{('Ctrl', 'Alt')[variant - 1]}+{name}" if variant else "Shift+D" if (name, shift) == ("D", True) else name


def input_of(name: str, modifiers: Qt.KeyboardModifier) -> inputs.Input | None:
    variant = variant_of(modifiers)
    if seat := seat_of(name, bool(modifiers & Qt.KeyboardModifier.ShiftModifier)):
        return inputs.Seat(seat, variant, by_key=True)
    # Enter often comes before the Ctrl of a seat has been let go.
    if name in _INPUTS:
        return _INPUTS[name]
    return inputs.Choose(name) if len(name) == 1 and name.isalpha() and not variant else None


def option_input(key: str) -> inputs.Input:
    """What a click on an option sends."""
    if key in ("D", "Shift+D"):
        return inputs.Discreet(firmly=True)
    return _INPUTS.get(key) or inputs.Choose(key)
