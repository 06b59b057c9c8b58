"""A scrolling list of wrapped lines, for scores and logs. It measures each line once and paints only what shows."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from msgspec import Struct
from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.pictures import Pictures

_WRAP = int(Qt.AlignmentFlag.AlignLeft) | Qt.TextFlag.TextWordWrap
_PAD = 8


class Row(Struct, frozen=True):
    """`text` wraps between a `lead`, such as a time, and a `tail`, such as points. Colours are theme tokens."""

    text: str
    lead: str = ""
    tail: str = ""
    color: str = "text"
    tail_color: str = "text"
    heading: bool = False
    # Given to `activated` when the row is clicked.
    link: str = ""


class LineList(QAbstractScrollArea):
    activated = Signal(str)

    def __init__(self, name: str, lead_width: int = 0, size: int = 13) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(theme.px(24))
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.rows: Sequence[Row] = ()
        self._lead, self._size = theme.px(lead_width), size
        self._tops = [0]
        self._heights: dict[Row, int] = {}
        self._follows = False
        self._pictures = Pictures(80)

    def set_rows(self, rows: Sequence[Row], follow: bool = False) -> None:
        """With `follow`, scroll to the end."""
        self._follows = follow
        if rows != self.rows:
            self.rows = rows
            self._measure()

    def _area(self, row: Row, top: int, height: int) -> QRect:
        left = _PAD + (self._lead if row.lead or not row.heading else 0)
        tail = theme.px(46) if row.tail else 0
        return QRect(left, top + (7 if row.heading else 1), self.viewport().width() - left - tail - 2, height)

    def _height(self, row: Row) -> int:
        if row not in self._heights:
            metrics = QFontMetrics(theme.font(self._size + row.heading, row.heading))
            height = (
                metrics.height()
                if row.heading
                else metrics.boundingRect(self._area(row, 0, 0), _WRAP, row.text).height()
            )
            self._heights[row] = height + (9 if row.heading else 2)
        return self._heights[row]

    def _measure(self) -> None:
        self._tops = [0, *accumulate(map(self._height, self.rows))]
        bar, page = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(self._tops[-1] + _PAD - page, 0))
        bar.setPageStep(page)
        bar.setEnabled(bar.maximum() > 0)
        if self._follows:
            bar.setValue(bar.maximum())
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._heights.clear()
        self._measure()

    def row_rect(self, place: int) -> QRect:
        top = self._tops[place] - self.verticalScrollBar().value()
        return QRect(0, top, self.viewport().width(), self._tops[place + 1] - self._tops[place])

    def _link_at(self, event: QMouseEvent) -> str:
        place = bisect_right(self._tops, event.position().y() + self.verticalScrollBar().value()) - 1
        return self.rows[place].link if 0 <= place < len(self.rows) else ""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if self._link_at(event) else Qt.CursorShape.ArrowCursor
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (link := self._link_at(event)):
            self.activated.emit(link)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            below = self.viewport().rect()
            below.setTop(max(self._tops[-1] - self.verticalScrollBar().value(), 0))
            painter.fillRect(below, theme.color("surface"))
            for place in range(bisect_right(self._tops, self.verticalScrollBar().value()) - 1, len(self.rows)):
                row, rect = self.rows[place], self.row_rect(place)
                if rect.top() > self.viewport().height():
                    break
                paint = partial(self._paint_row, row, rect.height())
                painter.drawPixmap(
                    0, rect.top(), self._pictures.get(self, row, rect.width(), rect.height(), paint, "surface")
                )

    def _paint_row(self, row: Row, height: int, painter: QPainter) -> None:
        area = self._area(row, 0, height)
        painter.setFont(theme.font(self._size + row.heading, row.heading))
        painter.setPen(theme.color(row.color))
        text = row.text
        if row.heading:
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area, _WRAP, text)
        whole = QRect(_PAD, area.top(), self.viewport().width() - _PAD - 4, area.height())
        if row.lead:
            painter.setPen(theme.color("text" if row.heading else "muted"))
            painter.drawText(whole, Qt.AlignmentFlag.AlignLeft, row.lead)
        if row.tail:
            painter.setPen(theme.color(row.tail_color))
            painter.drawText(whole, Qt.AlignmentFlag.AlignRight, row.tail)


def points_color(points: float) -> str:
    return "help" if points > 0 else "harm" if points < 0 else "muted"
