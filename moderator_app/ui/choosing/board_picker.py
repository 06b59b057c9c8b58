"""The board picker: a search, a filter by number of players, and the list."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from moderator_app.ui.choosing.board_list import BoardList
from moderator_app.ui.choosing.listing import PickerRow, search_rows
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.widgets import column, row
from moderator_app.ui.kit.words import tr

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
# These cover the window or open the list of keys, so a search must not swallow them.
WINDOW_KEYS = ("`", "·", "?", "？")


class _SearchEdit(QLineEdit):
    """Keeps the focus, which an input method needs, and forwards the navigation keys to the list."""

    def __init__(self, boards: BoardList) -> None:
        super().__init__()
        self._boards = boards
        self.setAccessibleName(tr("picker.find"))
        self.setPlaceholderText(tr("picker.search"))
        self.setMaxLength(80)
        self.setClearButtonEnabled(True)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            return event.text() not in WINDOW_KEYS and super().event(event)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS or (event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End) and not self.text()):
            QApplication.sendEvent(self._boards, QKeyEvent(event.type(), event.key(), Qt.KeyboardModifier.NoModifier))
        # The key that opened the screen may still be held.
        elif self.text() or not event.isAutoRepeat():
            super().keyPressEvent(event)


class BoardPicker(QWidget):
    """`current` stays what it was while a search finds nothing. `changed` is for the user's choices only."""

    changed = Signal()
    # Whether the search and the filter leave any board.
    any_found = Signal(bool)

    current: PickerRow

    def __init__(self) -> None:
        super().__init__()
        self._lines: Sequence[PickerRow] = ()
        # Whether the closest match becomes the choice as one types.
        self.follows_search = True
        self.list = BoardList()
        self.search = _SearchEdit(self.list)
        self.size_filter = Combo(tr("picker.size"))
        self.setLayout(column(row((self.search, 1), self.size_filter, gap=6), (self.list, 1), gap=6))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusProxy(self.search)
        self.list.pressed.connect(lambda: self.search.setFocus())
        self.list.currentRowChanged.connect(self._row_chosen)
        self.search.textChanged.connect(lambda words: self._narrow(closest=bool(words.strip())))
        self.size_filter.currentIndexChanged.connect(lambda: self._narrow(closest=False))

    def fill(self, lines: Sequence[PickerRow], key: str | None) -> None:
        self._lines = lines
        sizes = sorted({line.board.seats for line in lines if line.board and not line.fault} - {0})
        options = [(tr("picker.any_size"), None), *((tr("picker.players", count=size), size) for size in sizes)]
        with QSignalBlocker(self.size_filter):
            self.size_filter.fill(options, self.size_filter.value())
        self.select(key)

    def select(self, key: str | None) -> None:
        """Choose a row, and clear any search or filter that hides it."""
        self.current = next(line for line in self._lines if line.key == key)
        self._refill()
        if not self.in_sight:
            self.show_all()

    @property
    def in_sight(self) -> bool:
        return self.current in self.list.lines

    def show_all(self) -> None:
        with QSignalBlocker(self.size_filter), QSignalBlocker(self.search):
            self.size_filter.select(None)
            self.search.clear()
        self._refill()

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _refill(self) -> None:
        words, size = self.search.text().strip(), self.size_filter.value()
        self.list.none_found = tr("picker.none_of_size", count=size) if size else tr("picker.none_found")
        with QSignalBlocker(self.list):
            self.list.fill(search_rows(self._lines, words, size), grouped=not words)
            if self.in_sight:
                self.list.setCurrentRow(self.list.lines.index(self.current))
        self.any_found.emit(bool(self.list.lines))

    def _narrow(self, closest: bool) -> None:
        self._refill()
        if self.follows_search and self.list.lines and (closest or not self.in_sight):
            self.list.setCurrentRow(0)

    def _row_chosen(self, place: int) -> None:
        if place >= 0 and self.list.lines[place] != self.current:
            self.current = self.list.lines[place]
            self.changed.emit()

    def _scroll(self) -> None:
        """Show the current row and the next two, so that the tournament's three boards fit on a small screen."""
        if (place := self.list.currentRow()) >= 0:
            self.list.scrollToTop()
            for each in (min(place + 2, self.list.count() - 1), place):
                self.list.scrollToItem(self.list.item(each))

    def showEvent(self, event: QShowEvent) -> None:
        # Deferred, since the list does not have its height yet.
        QTimer.singleShot(0, self, self._scroll)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and (self.search.text() or self.size_filter.value()):
            self.show_all()
        # With nothing to show, Enter must not start or choose a board that is out of sight.
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or self.list.lines:
            super().keyPressEvent(event)
