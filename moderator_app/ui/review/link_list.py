"""A `LineList` with highlighted rows, in which the arrow keys move from link to link."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.line_list import LineList

_WAYS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class LinkList(LineList):
    def __init__(self, name: str, lead_width: int = 0) -> None:
        super().__init__(name, lead_width, 14)
        self.marked: Sequence[int] = ()

    def mark(self, places: Sequence[int]) -> None:
        self.marked = places
        self._bring_into_view()
        self.viewport().update()

    def _bring_into_view(self) -> None:
        if not self.marked or self.marked[-1] >= len(self.rows):
            return
        bar, room = self.verticalScrollBar(), self.viewport().height()
        top, bottom = self.row_rect(self.marked[0]).top(), self.row_rect(self.marked[-1]).bottom()
        if top < 0 or bottom > room:
            bar.setValue(bar.value() + top - max((room - bottom + top) // 3, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._bring_into_view()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way = _WAYS.get(Qt.Key(event.key()), 0)
        if way:
            start = self.marked[0 if way < 0 else -1] if self.marked else -1
            ahead = range(start + way, len(self.rows) if way > 0 else -1, way)
            if (place := next((n for n in ahead if self.rows[n].link), None)) is not None:
                self.mark([place])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.marked and (link := self.rows[self.marked[-1]].link):
                self.activated.emit(link)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tint = QColor(theme.color("accent"))
        tint.setAlpha(34)
        with QPainter(self.viewport()) as painter:
            for place in self.marked:
                if place < len(self.rows):
                    rect = self.row_rect(place)
                    painter.fillRect(rect, tint)
                    painter.fillRect(0, rect.top(), 3, rect.height(), theme.color("accent"))
