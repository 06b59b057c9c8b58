"""Reading key events as actions, also as a Chinese input method or a number pad sends them."""

import sys
import time
import unicodedata

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from moderator_app.ui.keys.keymap import PAD_PREFIX, Keymap, current, seat_of
from moderator_app.ui.keys.positions import native_code, row_key

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_PREFIX_SECONDS = 4
_SHIFTED = {symbol: f"Shift+{digit}" for digit, symbol in enumerate("!@#$%^", 1)}
# What Chinese punctuation mode makes of some keys, where it is not simply their full-width form.
_CHINESE = {"￥": "$", "¥": "$", "…": "^", "【": "[", "】": "]", "　": " ", "。": ".", "·": "`"}
_NAMED = {
    int(_Key.Key_Return): "Enter",
    int(_Key.Key_Enter): "Enter",
    int(_Key.Key_Space): "Space",
    int(_Key.Key_Escape): "Esc",
    int(_Key.Key_Left): "←",
    int(_Key.Key_Right): "→",
    int(_Key.Key_Up): "↑",
    int(_Key.Key_Down): "↓",
    int(_Key.Key_PageDown): "PgDn",
}
# With NumLock off.
_PAD = {
    int(key): name
    for key, name in zip(
        (
            *(_Key.Key_Insert, _Key.Key_End, _Key.Key_Down, _Key.Key_PageDown, _Key.Key_Left, _Key.Key_Clear),
            *(_Key.Key_Right, _Key.Key_Home, _Key.Key_Up, _Key.Key_PageUp, _Key.Key_Delete, _Key.Key_Comma),
        ),
        "0123456789..",
        strict=True,
    )
}
_ONLY_MODIFIERS = (
    _Key.Key_Shift,
    _Key.Key_Control,
    _Key.Key_Alt,
    _Key.Key_Meta,
    _Key.Key_AltGr,
    _Key.Key_NumLock,
    _Key.Key_CapsLock,
)
# They open the window's menu, change windows, or close this one.
_SYSTEMS_WITH_ALT = (_Key.Key_Space, _Key.Key_Tab, _Key.Key_Backtab, _Key.Key_Escape, _Key.Key_F4)


def _plain(text: str) -> str:
    plain = unicodedata.normalize("NFKC", _CHINESE.get(text, text)).upper()
    return "Space" if plain == " " else plain


def character(text: str) -> str:
    """The key behind a typed character, where nothing else is known of it."""
    plain = _plain(text)
    return _SHIFTED.get(plain, plain)


def key_name(event: QKeyEvent) -> str:
    """Such as `Enter`, `Ctrl+Z` or `Num 7`. Empty for a lone modifier or a system key. The number row goes by place."""
    code, held = event.key(), event.modifiers()
    if code in _ONLY_MODIFIERS or (held & _Modifier.AltModifier and code in _SYSTEMS_WITH_ALT):
        return ""
    # A real key's symbol says nothing of its place: # is no shifted 3 on a UK keyboard.
    read = _plain if native_code(event) else character
    name = _NAMED.get(code) or (
        read(chr(code) if 0x20 < code < 0x10000 else event.text()[:1]) or QKeySequence(code).toString()
        if code < _Key.Key_Escape
        else QKeySequence(code).toString()
    )
    # A Mac has no NumLock, and marks its own arrow keys as the pad's.
    if held & _Modifier.KeypadModifier and not (sys.platform == "darwin" and name in "←→↑↓"):
        return f"Num {_PAD.get(code, name)}"
    typed, placed = _chord(held, name), row_key(event)
    # Settings may hold a key of the row under its character.
    return _chord(held, placed) if placed and typed not in current().added else typed


def _chord(held: Qt.KeyboardModifier, name: str) -> str:
    shift = bool(held & _Modifier.ShiftModifier) and not name.startswith("Shift+")
    chord = {"Ctrl+": held & _Modifier.ControlModifier, "Alt+": held & _Modifier.AltModifier, "Shift+": shift}
    return "".join(word for word, on in chord.items() if on) + name


def variant_of(modifiers: Qt.KeyboardModifier) -> int:
    """Which of a step's actions is meant: 1 with Ctrl, 2 with Alt."""
    return 1 if modifiers & _Modifier.ControlModifier else 2 * bool(modifiers & _Modifier.AltModifier)


class Press(Struct, frozen=True):
    # With the prefix, if that came first.
    key: str
    action: str = ""
    variant: int = 0

    @property
    def on_pad(self) -> bool:
        return self.key.startswith("Num ")


class KeyReader:
    def __init__(self) -> None:
        # How often the pad's prefix key has just been pressed, and when last.
        self._prefixes, self._prefixed_at = 0, 0.0

    def read(self, name: str, keymap: Keymap | None = None) -> Press:
        keymap, now = keymap or current(), time.monotonic()
        if not name:
            return Press(name)
        waiting = name.startswith("Num ") and now - self._prefixed_at < _PREFIX_SECONDS
        prefixes, self._prefixes = self._prefixes * waiting, 0
        if keymap.action(name) == "pad_prefix":
            self._prefixes, self._prefixed_at = min(prefixes + 1, 2), now
        elif prefixes:
            chord = f"{PAD_PREFIX}, " * prefixes + name
            return Press(chord, keymap.action(chord))
        if action := keymap.action(name):
            return Press(name, action)
        bare = name.removeprefix("Ctrl+").removeprefix("Alt+")
        action = keymap.action(bare) or keymap.action(bare.removeprefix("Shift+"))
        variant = 1 if name.startswith("Ctrl+") else 2 * name.startswith("Alt+")
        # Enter often comes before the Ctrl of a seat has been let go.
        meant = not variant or seat_of(action) or action in ("confirm", "nobody")
        return Press(name, action if meant else "", variant)
