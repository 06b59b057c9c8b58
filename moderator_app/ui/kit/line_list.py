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
_BODIES, _TAILS = Pictures(120), Pictures(80)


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
        # By text and whether a tail narrows it. All headings are one line.
        self._heights: dict[tuple[str, bool] | None, int] = {}
        self._follows = False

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
        key = None if row.heading else (row.text, bool(row.tail))
        if key not in self._heights:
            metrics = QFontMetrics(theme.font(self._size + row.heading, row.heading))
            height = metrics.boundingRect(self._area(row, 0, 0), _WRAP, row.text).height() if key else metrics.height()
            self._heights[key] = height + (2 if key else 9)
        return self._heights[key]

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
        """A tail is a picture of its own, since points change more often than the words before them."""
        view, tops, scrolled = self.viewport(), self._tops, self.verticalScrollBar().value()
        width, page = view.width(), view.height()
        with QPainter(view) as painter:
            painter.fillRect(0, max(tops[-1] - scrolled, 0), width, page, theme.color("surface"))
            for place in range(
                bisect_right(tops, scrolled) - 1, bisect_right(tops, scrolled + page, hi=len(self.rows))
            ):
                row, top, height = self.rows[place], tops[place] - scrolled, tops[place + 1] - tops[place]
                body = row.text, row.lead, bool(row.tail), row.color, row.heading, self._lead, self._size
                paint = partial(self._paint_body, row, height)
                painter.drawPixmap(0, top, _BODIES.get(self, body, width, height, paint, "surface"))
                if row.tail:
                    size = theme.px(self._size + row.heading)
                    room = theme.advance(row.tail, size, row.heading) + 4
                    tail, paint = (row.tail, row.tail_color, row.heading, size), partial(self._paint_tail, row)
                    painter.drawPixmap(width - room, top, _TAILS.get(self, tail, room, height, paint, "surface"))

    def _paint_tail(self, row: Row, painter: QPainter) -> None:
        painter.setFont(theme.font(self._size + row.heading, row.heading))
        painter.setPen(theme.color(row.tail_color))
        painter.drawText(0, self._area(row, 0, 0).top() + painter.fontMetrics().ascent(), row.tail)

    def _paint_body(self, row: Row, height: int, painter: QPainter) -> None:
        area = self._area(row, 0, height)
        painter.setFont(theme.font(self._size + row.heading, row.heading))
        painter.setPen(theme.color(row.color))
        text = row.text
        if row.heading:
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area, _WRAP, text)
        if row.lead:
            painter.setPen(theme.color("text" if row.heading else "muted"))
            painter.drawText(_PAD, area.top() + painter.fontMetrics().ascent(), row.lead)


def points_color(points: float) -> str:
    return "help" if points > 0 else "harm" if points < 0 else "muted"
