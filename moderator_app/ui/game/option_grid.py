"""The buttons under the prompt."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from moderator_app.judging.view import Button
from moderator_app.ui.keys import keymap
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.words import opening

_PER_ROW = 4
# A row of one to four buttons fills the grid.
_CELLS = 12
_HEIGHT = 36
# Buttons for cards are taller, and all their rows share this much.
_CARDS_HEIGHT, _TALLEST = 230, 104


class OptionGrid(QWidget):
    # The key of the option.
    chosen = Signal(str)

    def __init__(self, expected: int) -> None:
        super().__init__()
        self.options: tuple[Button, ...] = ()
        self.buttons: list[KeyButton] = []
        self._rows: list[int] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self._make_buttons(expected)
        self.hide()

    def _make_buttons(self, count: int) -> None:
        while len(self.buttons) < count:
            button = KeyButton(ground="surface")
            button.setParent(self)
            button.hide()
            button.ensurePolished()
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._choose, len(self.buttons)))
            self.buttons.append(button)

    def set_options(self, options: tuple[Button, ...]) -> None:
        if options == self.options:
            return
        self.options = options
        self._make_buttons(len(options))
        groups = [len(list(group)) for _, group in groupby(options, lambda option: option.group)]
        rows = [min(size - done, _PER_ROW) for size in groups for done in range(0, size, _PER_ROW)]
        if rows != self._rows:
            self._lay_out(rows)
        for button, option in zip(self.buttons, options, strict=False):
            button.set_words(opening(option.text), keymap.current().option_label(option.key), option.on)
            button.set_card(option.role, min(_CARDS_HEIGHT // len(rows), _TALLEST) if option.role else _HEIGHT)
        self.setVisible(bool(options))
        # At once, so that the panel is laid out for the new rows before it is painted.
        self._grid.activate()

    def _lay_out(self, rows: list[int]) -> None:
        self._rows = rows
        cells = [(y, x * _CELLS // size, 1, _CELLS // size) for y, size in enumerate(rows) for x in range(size)]
        for place, button in enumerate(self.buttons):
            self._grid.removeWidget(button)
            if place < len(cells):
                self._grid.addWidget(button, *cells[place])
            button.setVisible(place < len(cells))
        for x in range(_CELLS):
            self._grid.setColumnStretch(x, 1)

    def _choose(self, place: int, checked: bool = False) -> None:
        self.chosen.emit(self.options[place].key)
