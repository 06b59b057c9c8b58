"""A one-line field for a board, which opens the picker in a sheet."""

from collections.abc import Callable, Iterable

from PySide6.QtGui import QKeyEvent

from moderator_app.rules.model.board import Board
from moderator_app.storage.database.played_boards import recent_boards
from moderator_app.ui.choosing.board_picker import WINDOW_KEYS, BoardPicker
from moderator_app.ui.choosing.listing import PickerRow, cards_text, in_groups, picker_row
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.words import language, tr


def board_options(boards: Iterable[Board]) -> list[tuple[str, str]]:
    return [(tr("picker.board", name=board.name.get(language()), seats=board.seats), board.id) for board in boards]


class BoardField(Combo):
    """Its options are (text, board id). `boards` is asked for their cards only when the picker opens."""

    def __init__(self, host: Host, folder: DataFolder, name: str, boards: Callable[[], dict[str, Board]]) -> None:
        super().__init__(name)
        self._host, self._folder, self._boards = host, folder, boards

    def showPopup(self) -> None:
        self._host.attempt(self._open)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text().strip()
        if typed and typed.isprintable() and typed not in WINDOW_KEYS:
            self._host.attempt(lambda: self._open(typed))
        else:
            super().keyPressEvent(event)

    def _open(self, typed: str = "") -> None:
        boards = self._boards()
        keys = [None if key is None else str(key) for key in self._values]
        lines = [
            picker_row(boards[key]) if key in boards else PickerRow(key, self.itemText(place))
            for place, key in enumerate(keys)
        ]
        sheet, picker, cards = Sheet(self._host, tr("picker.title"), 620, tall=True), BoardPicker(), Elided("", "muted")

        def show_cards() -> None:
            cards.setText(cards_text(picker.current.board).replace("\n", " · "))

        picker.fill(in_groups(lines, recent_boards(self._folder.database)), self.value())
        picker.changed.connect(show_cards)
        show_cards()
        sheet.body.addWidget(picker, 1)
        sheet.body.addWidget(cards)
        choose = sheet.add_action(tr("picker.choose"), lambda: self.select(picker.current.key))
        picker.any_found.connect(choose.setEnabled)
        picker.list.clicked.connect(choose.click)
        self._host.open(sheet)
        picker.search.setText(typed)
