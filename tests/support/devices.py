"""A judge who has only a number pad."""

from PySide6.QtCore import Qt

from moderator_app.judging import inputs as i
from tests.support.judge import Judge
from tests.support.window import press

_Key = Qt.Key
_ALWAYS = {"/": _Key.Key_Slash, "*": _Key.Key_Asterisk, "-": _Key.Key_Minus, "+": _Key.Key_Plus, "⏎": _Key.Key_Enter}
_LOCKED = {key: _Key(ord(key)) for key in "0123456789."}
_NAMES = ("Insert", "End", "Down", "PageDown", "Left", "Clear", "Right", "Home", "Up", "PageUp", "Delete")
_UNLOCKED = {key: _Key[f"Key_{name}"] for key, name in zip(_LOCKED, _NAMES, strict=True)}
_SEATS = (*"1234567890/*", "+3", "+4", "+5", "+6", "+7", "+8")
_OPTIONS = {"Q": "+1", "W": "+2", "E": "+9", "A": "+0", "B": "+/", "R": "++1", "T": "++2", "V": "++/"}


class PadJudge(Judge):
    def __init__(self, desk, num_lock):
        super().__init__(desk)
        self._keys = _ALWAYS | (_LOCKED if num_lock else _UNLOCKED)

    def pad(self, keys):
        self._take_time()
        for key in keys:
            press(self.desk, self._keys[key], Qt.KeyboardModifier.KeypadModifier)

    def send(self, given):
        match given:
            case i.Seat(seat=seat):
                self.pad(_SEATS[seat - 1])
            case i.Nobody():
                self.pad(".")
            case i.Confirm():
                self.pad("⏎")
            case i.Choose(key=key):
                self.pad(_SEATS[int(key) - 1] if key.isdecimal() else _OPTIONS[key])
