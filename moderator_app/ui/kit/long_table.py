"""A sortable table of thousands of rows. A cell is worked out only when it shows."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.tables import by_rows
from moderator_app.ui.kit.widgets import tooltip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Column(NamedTuple, Generic[T]):
    title: str
    # 0 takes the spare width.
    width: int
    text: Callable[[T], str]
    # What it sorts by, if not its text.
    key: Callable[[T], Any] | None = None
    # A theme token.
    color: Callable[[T], str] | None = None


class _Model(QAbstractTableModel, Generic[T]):
    def __init__(self, columns: Sequence[Column[T]]) -> None:
        super().__init__()
        self.columns = columns
        self.items: list[T] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        shown = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self.columns[section].title if shown else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        column, item = self.columns[index.column()], self.items[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return column.text(item)
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(column.text(item))
        return theme.color(column.color(item)) if role == Qt.ItemDataRole.ForegroundRole and column.color else None


class LongTable(QTableView, Generic[T]):
    picked = Signal()
    opened = Signal()

    def __init__(self, name: str, columns: Sequence[Column[T]]) -> None:
        super().__init__()
        self._model = _Model(columns)
        self.setModel(self._model)
        self.setAccessibleName(name)
        header = by_rows(self, 32)
        header.setMinimumSectionSize(theme.px(48))
        header.setSortIndicator(-1, Qt.SortOrder.DescendingOrder)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self._resort)
        for place, column in enumerate(columns):
            if column.width:
                self.setColumnWidth(place, theme.px(column.width))
            else:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(self.picked)
        self.doubleClicked.connect(self.opened)

    @property
    def items(self) -> list[T]:
        return self._model.items

    def current(self) -> T | None:
        index = self.currentIndex()
        return self.items[index.row()] if index.isValid() else None

    def set_items(self, items: Sequence[T], current: T | None = None) -> None:
        header, ordered = self.horizontalHeader(), list(items)
        if 0 <= header.sortIndicatorSection() < len(self._model.columns):
            column = self._model.columns[header.sortIndicatorSection()]
            falling = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            ordered.sort(key=column.key or column.text, reverse=falling)
        self._model.beginResetModel()
        self._model.items = ordered
        self._model.endResetModel()
        if ordered:
            self.setCurrentIndex(self._model.index(next((n for n, i in enumerate(ordered) if i is current), 0), 0))
        self.picked.emit()

    def _resort(self) -> None:
        self.set_items(self.items)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        else:
            super().keyPressEvent(event)
