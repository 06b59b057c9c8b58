"""Slips of the finger: a press that came twice, and a seat typed as two digits."""

from msgspec import Struct

from moderator_app.judging.inputs import Input, Seat

# As long as a double click can take on Windows.
DOUBLE_SECONDS = 0.5
_DIGITS_SECONDS = 1.5


class TwoDigits(Struct, frozen=True):
    """The key 1 was followed by the key of `typed`, as if to write `meant`."""

    typed: int
    meant: int


class Presses:
    """Remembers the last accepted press, to compare the next one with."""

    def __init__(self) -> None:
        self.last: Input | None = None
        self._when = 0.0

    def count(self, given: Input, now: float) -> None:
        self.last, self._when = given, now

    def doubles(self, given: Input, now: float) -> bool:
        return given == self.last and now - self._when < DOUBLE_SECONDS

    def two_digits(self, given: Input, now: float, seats: int) -> TwoDigits | None:
        last = self.last
        if not (isinstance(given, Seat) and given.by_key and given.seat <= 10 and now - self._when < _DIGITS_SECONDS):
            return None
        meant = 10 + given.seat % 10
        after_one = isinstance(last, Seat) and last.by_key and last.seat == 1
        return TwoDigits(given.seat, meant) if after_one and meant <= seats else None
