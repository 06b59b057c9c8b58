"""Choosing a seat in a sheet."""

import time

from PySide6.QtGui import QKeyEvent

from moderator_app.journal.game import Game
from moderator_app.judging.inputs import Seat
from moderator_app.judging.slips import Presses
from moderator_app.ui.keys.keymap import seat_of
from moderator_app.ui.keys.reader import KeyReader, key_name
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.words import tr


class SeatField(Combo):
    """It starts blank unless given a seat. It takes the table's keys. A seat can also be typed as two digits."""

    def __init__(self, game: Game, seat: int | None = None, blank: str = "—") -> None:
        seats = [(f"{tr('word.seat', numbers=s)}  {game.name(s)}".strip(), s) for s in game.state.seats]
        super().__init__(tr("word.column_seat"), [(blank, None), *seats], seat)
        self._reader, self._presses, self._seats = KeyReader(), Presses(), len(game.state.seats)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if seat := seat_of(self._reader.read(key_name(event)).action):
            given, now = Seat(seat, by_key=True), time.monotonic()
            digits = self._presses.two_digits(given, now, self._seats)
            self._presses.count(given, now)
            self.select(digits.meant if digits else seat)
        else:
            super().keyPressEvent(event)
