"""Choosing a seat in a sheet."""

from PySide6.QtGui import QKeyEvent

from moderator_app.journal.game import Game
from moderator_app.ui.keys.keymap import seat_of
from moderator_app.ui.keys.reader import KeyReader, key_name
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.words import tr


class SeatField(Combo):
    """It starts blank unless given a seat, and takes the same keys as the table."""

    def __init__(self, game: Game, seat: int | None = None, blank: str = "—") -> None:
        seats = [(f"{tr('word.seat', numbers=s)}  {game.name(s)}".strip(), s) for s in game.state.seats]
        super().__init__(tr("word.column_seat"), [(blank, None), *seats], seat)
        self._reader = KeyReader()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if seat := seat_of(self._reader.read(key_name(event)).action):
            self.select(seat)
        else:
            super().keyPressEvent(event)
