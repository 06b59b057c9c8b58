"""A list with a search field and a tick for each line."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QObject, QSortFilterProxyModel, Qt
from PySide6.QtGui import QKeyEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView, QWidget

from moderator_app.tournament.members import name_key
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.tables import by_rows
from moderator_app.ui.kit.widgets import button, column, label, line_edit, row, tooltip
from moderator_app.ui.kit.words import tr

_SEARCHED = Qt.ItemDataRole.UserRole
_TICKED, _CLEAR = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class TickRow(NamedTuple):
    key: str
    cells: Sequence[str]


class TickList(QWidget):
    """A click anywhere on a line ticks it, as does Space. Enter in the search field ticks the line that is marked."""

    def __init__(self, name: str, heads: Sequence[str], lines: Sequence[TickRow], ticked: Collection[str] = ()) -> None:
        super().__init__()
        self._keys = [line.key for line in lines]
        # In the order of ticking.
        self._ticked = {key: None for key in self._keys if key in ticked}
        self._model = QStandardItemModel(0, len(heads), self)
        self._model.setHorizontalHeaderLabels(list(heads))
        for line in lines:
            self._model.appendRow(self._items(line))
        self._found = QSortFilterProxyModel(self, filterRole=_SEARCHED)
        self._found.setSourceModel(self._model)
        self.search = line_edit(tr("members.search"), placeholder=tr("members.search"))
        self.search.setClearButtonEnabled(True)
        self.view = QTableView()
        self.view.setAccessibleName(name)
        # Styled alike whether marked or not, or the marked line's text would shift.
        self.view.setStyleSheet("QTableView::item { border: none; padding: 0 3px; }")
        self.view.setModel(self._found)
        header = by_rows(self.view, 30)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for place in range(1, len(heads)):
            self.view.resizeColumnToContents(place)
            self.view.setColumnWidth(place, min(self.view.columnWidth(place) + 24, theme.px(180)))
        self.count = label(kind="muted")
        every = button(tr("members.tick_all"), lambda: self._tick_shown(True), "quiet")
        none = button(tr("members.tick_none"), lambda: self._tick_shown(False), "quiet")
        self.setLayout(column(self.search, (self.view, 1), row(self.count, None, every, none)))
        self.search.textChanged.connect(self._narrow)
        self.view.clicked.connect(self._clicked)
        for each in (self.search, self.view):
            each.installEventFilter(self)
        self._narrow()
        self._count()

    def _items(self, line: TickRow) -> list[QStandardItem]:
        items = [QStandardItem(cell) for cell in line.cells]
        for item in items:
            item.setEditable(False)
            item.setToolTip(tooltip(item.text()))
        for item in items[1:]:
            item.setForeground(theme.color("muted"))
        # Not checkable, or a click on the tick itself would count twice.
        items[0].setCheckable(False)
        items[0].setCheckState(_TICKED if line.key in self._ticked else _CLEAR)
        items[0].setData(" ".join(map(name_key, line.cells)), _SEARCHED)
        return items

    def value(self) -> list[str]:
        """The keys of the ticked lines, in the order in which they were ticked."""
        return list(self._ticked)

    def unticked(self) -> list[str]:
        return [key for key in self._keys if key not in self._ticked]

    def _narrow(self) -> None:
        self._found.setFilterFixedString(name_key(self.search.text()))
        wanted, rows = name_key(self.search.text()), range(self._found.rowCount())
        exact = (y for y in rows if name_key(self._found.index(y, 0).data()) == wanted)
        self.view.setCurrentIndex(self._found.index(next(exact, 0), 0))

    def _set(self, index: QModelIndex, on: bool) -> None:
        place = self._found.mapToSource(index).row()
        self._model.item(place).setCheckState(_TICKED if on else _CLEAR)
        if on:
            self._ticked[self._keys[place]] = None
        else:
            self._ticked.pop(self._keys[place], None)

    def _clicked(self, index: QModelIndex) -> None:
        self._toggle(index)
        # The next name can be typed at once.
        self.search.setFocus()
        self.search.selectAll()

    def _toggle(self, index: QModelIndex) -> None:
        if index.isValid():
            self._set(index, self._keys[self._found.mapToSource(index).row()] not in self._ticked)
            self._count()

    def _tick_shown(self, on: bool) -> None:
        for y in range(self._found.rowCount()):
            self._set(self._found.index(y, 0), on)
        self._count()

    def _count(self) -> None:
        self.count.setText(tr("members.ticked", count=len(self._ticked), of=len(self._keys)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        key, index = event.key(), self.view.currentIndex()
        if watched is self.view and key == Qt.Key.Key_Space:
            self._toggle(index)
        elif watched is self.search and key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self.view, event)
        elif watched is self.search and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.search.text():
            if index.isValid():
                self._set(index, True)
                self._count()
                self.search.clear()
        else:
            return False
        return True
