"""One night's wake order, rearranged by dragging, by its buttons or by Ctrl+↑ and Ctrl+↓."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QListWidgetItem, QWidget

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.widgets import button, column, label, row
from moderator_app.ui.kit.words import tr

_STEP = Qt.ItemDataRole.UserRole


class OrderList(QWidget):
    changed = Signal()

    def __init__(self, title: str) -> None:
        super().__init__()
        self.steps = QListWidget()
        self.steps.setAccessibleName(title)
        self.steps.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.setMinimumWidth(120)
        # Cut short, two steps of one role would read the same.
        self.steps.setWordWrap(True)
        self.steps.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.steps.model().rowsMoved.connect(self._moved)
        heading = row(label(title, "accent"), None, gap=0)
        moves = ("▲", "boards.earlier_in", "Ctrl+Up", -1), ("▼", "boards.later_in", "Ctrl+Down", 1)
        for sign, name, key, places in moves:
            move = button(sign, partial(self.shift, places), "quiet")
            move.setAccessibleName(tr(name, night=title))
            heading.addWidget(move)
            shortcut = QShortcut(QKeySequence(key), self.steps, context=Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(move.click)
        self.setLayout(column(heading, (self.steps, 1), gap=2))

    def _moved(self) -> None:
        self.changed.emit()

    def _items(self) -> list[QListWidgetItem]:
        return [self.steps.item(place) for place in range(self.steps.count())]

    def shift(self, places: int) -> None:
        """Move the chosen step."""
        now = self.steps.currentRow()
        if now >= 0 and 0 <= now + places < self.steps.count():
            self.steps.model().moveRow(QModelIndex(), now, QModelIndex(), now + places + (places > 0))
            self.steps.scrollToItem(self.steps.currentItem())

    def set_value(self, order: tuple[str, ...]) -> None:
        self.steps.clear()
        for step in order:
            QListWidgetItem(self.steps).setData(_STEP, step)
        self.mark(())

    def mark(self, faulty: Collection[object]) -> None:
        """Number the steps, and flag those that are out of place."""
        for place, item in enumerate(self._items(), 1):
            step = item.data(_STEP)
            item.setText(f"{'⚠' if step in faulty else place}  {tr(f'step.{step}')}")
            item.setForeground(theme.color("harm" if step in faulty else "text"))

    def value(self) -> tuple[str, ...]:
        return tuple(item.data(_STEP) for item in self._items())
