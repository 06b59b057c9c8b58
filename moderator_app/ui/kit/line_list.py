"""A read-only list of wrapped lines, for scores and logs."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QAbstractScrollArea, QListView, QStyleOptionViewItem

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.painting import WRAP, wrapped_height

_Index = QModelIndex | QPersistentModelIndex
_PAD, _TAIL_WIDTH = 8, 46


class Row(Struct, frozen=True):
    """`text` wraps between a `lead`, such as a time, and a `tail`, such as points. Colours are theme tokens."""

    text: str
    lead: str = ""
    tail: str = ""
    color: str = "text"
    tail_color: str = "text"
    # A heading is bold, and is cut short instead of wrapping.
    heading: bool = False
    # Given to `activated` when the row is clicked.
    link: str = ""


class _RowModel(QAbstractListModel):
    rows: Sequence[Row] = ()

    def rowCount(self, parent: _Index | None = None) -> int:
        return len(self.rows)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        """The whole row as text, for screen readers."""
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        row = self.rows[index.row()]
        return f"{row.lead} {row.text} {row.tail}".strip()

    def set_rows(self, rows: Sequence[Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()


class _RowDelegate(QAbstractItemDelegate):
    def __init__(self, view: QListView, model: _RowModel, lead_width: int, size: int) -> None:
        super().__init__(view)
        self._viewport, self._model, self._lead_width = view.viewport(), model, theme.px(lead_width)
        self._body_font, self._heading_font = theme.font(size), theme.font(size + 1, bold=True)

    def _font(self, row: Row) -> QFont:
        return self._heading_font if row.heading else self._body_font

    def _text_area(self, row: Row, whole: QRect) -> QRect:
        left = _PAD + (self._lead_width if row.lead or not row.heading else 0)
        right = 2 + (theme.px(_TAIL_WIDTH) if row.tail else 0)
        return whole.adjusted(left, 7 if row.heading else 1, -right, 0)

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        row, width = self._model.rows[index.row()], self._viewport.width()
        if row.heading:
            return QSize(width, QFontMetrics(self._heading_font).height() + 9)
        room = self._text_area(row, QRect(0, 0, width, 0)).width()
        return QSize(width, wrapped_height(row.text, self._body_font, room) + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        row, whole = self._model.rows[index.row()], option.rect
        area = self._text_area(row, whole)
        painter.setFont(self._font(row))
        metrics = painter.fontMetrics()
        text = metrics.elidedText(row.text, Qt.TextElideMode.ElideRight, area.width()) if row.heading else row.text
        painter.setPen(theme.color(row.color))
        painter.drawText(area, WRAP, text)
        baseline = area.top() + metrics.ascent()
        if row.lead:
            painter.setPen(theme.color("text" if row.heading else "muted"))
            painter.drawText(_PAD, baseline, row.lead)
        if row.tail:
            painter.setPen(theme.color(row.tail_color))
            painter.drawText(whole.width() - metrics.horizontalAdvance(row.tail) - 4, baseline, row.tail)


class LineList(QListView):
    """It has no selection: the arrow keys scroll, and a click follows a row's link."""

    # Takes the place of Qt's signal of this name, and carries the row's link.
    activated = Signal(str)

    def __init__(self, name: str, lead_width: int = 0, size: int = 13) -> None:
        super().__init__()
        self._model, self._follows = _RowModel(self), False
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_RowDelegate(self, self._model, lead_width, size))
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setAutoScroll(False)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Always there, so that lines do not wrap anew when the list outgrows its room.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(theme.px(24))

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    def set_rows(self, rows: Sequence[Row], follow: bool = False) -> None:
        """With `follow`, scroll to the end."""
        self._follows = follow
        if rows != self.rows:
            self._model.set_rows(rows)
            self._lay_out()

    def row_rect(self, place: int) -> QRect:
        return self.visualRect(self._model.index(place))

    def _lay_out(self) -> None:
        self.doItemsLayout()
        bar = self.verticalScrollBar()
        # The style sheet hides the handle of a disabled bar.
        bar.setEnabled(bar.maximum() > 0)
        if self._follows:
            self.scrollToBottom()

    def _link_at(self, event: QMouseEvent) -> str:
        index = self.indexAt(event.position().toPoint())
        return self.rows[index.row()].link if index.isValid() else ""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A list view would keep letters and digits for its own search, and the screen needs them.
        QAbstractScrollArea.keyPressEvent(self, event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shape = Qt.CursorShape.PointingHandCursor if self._link_at(event) else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (link := self._link_at(event)):
            self.activated.emit(link)


def points_color(points: float) -> str:
    return "help" if points > 0 else "harm" if points < 0 else "muted"
