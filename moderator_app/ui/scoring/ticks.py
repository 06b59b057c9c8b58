"""A list of names to tick, under a heading."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.widgets import column, label

_ON, _OFF = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class _List(QListWidget):
    """A click anywhere on a row ticks it."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if item := self.itemFromIndex(self.indexAt(event.position().toPoint())):
            self.setCurrentItem(item)
            self._turn(item)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentItem():
            self._turn(self.currentItem())
        else:
            super().keyPressEvent(event)

    def _turn(self, item: QListWidgetItem) -> None:
        item.setCheckState(_OFF if item.checkState() == _ON else _ON)


class Ticks(QWidget):
    changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.list = _List()
        self.list.setAccessibleName(name)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemChanged.connect(lambda: self.changed.emit())
        self._names: list[str] = []
        self._given: tuple[str, ...] | None = None
        self.setLayout(column(label(name, "muted"), (self.list, 1), gap=4))

    def fill(self, options: dict[str, str], ticked: tuple[str, ...] | None) -> None:
        """`options` are the words for each name. Those that are ticked come first, where they can be seen."""
        self._given = ticked
        self._names = sorted(options, key=lambda name: name not in (ticked or ()))
        with QSignalBlocker(self.list):
            self.list.clear()
            for name in self._names:
                item = QListWidgetItem(options[name], self.list)
                item.setSizeHint(QSize(0, theme.px(27)))
                item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
                item.setCheckState(_ON if name in (ticked or ()) else _OFF)

    def value(self) -> tuple[str, ...] | None:
        """`None` with no tick. What was given comes back as it was, so that an untouched line stays equal."""
        ticked = tuple(name for y, name in enumerate(self._names) if self.list.item(y).checkState() == _ON)
        return self._given if set(ticked) == set(self._given or ()) else ticked or None
