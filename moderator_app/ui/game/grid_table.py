"""The night-by-night grid."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QStaticText
from PySide6.QtWidgets import QSizePolicy, QWidget

from moderator_app.judging.view import Grid
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.painting import box, fitted
from moderator_app.ui.kit.words import tr, words

_INKS = {"": "text", "spent": "faint"}
# Each cell is its words with their inks.
_Row = tuple[tuple[tuple[str, str], ...], ...]


@lru_cache(maxsize=256)
def _laid_out(text: str, width: float, size: int, bold: bool) -> tuple[QStaticText, QFont, QPointF]:
    """The words, their font and their centre. Laid out anew, the cells add 5% to the slowest key presses."""
    text, font = fitted(text, width, size, bold)
    line = QStaticText(text)
    line.setTextFormat(Qt.TextFormat.PlainText)
    line.prepare(font=font)
    return line, font, QRectF(QPointF(), line.size()).center()


class GridTable(QWidget):
    """Where there is no room for every night, it shows the latest."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: tuple[_Row, ...] = ()
        self._grid: Grid | None = None
        self.setAccessibleName(tr("play.grid"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def _pitch(self) -> int:
        return theme.px(24)

    def sizeHint(self) -> QSize:
        return QSize(280, len(self.rows) * self._pitch() + 6)

    def set_grid(self, grid: Grid | None, room: int) -> None:
        most = max(room // self._pitch() - 1, 1)
        if grid and (grid != self._grid or len(self.rows) != min(len(grid.rows), most) + 1):
            heads = ((("", "muted"),), *(((words(head), "muted"),) for head in grid.heads))
            nights = [
                (
                    ((tr("column.night", round=round), "muted"),),
                    *(tuple((words(cell.text), _INKS.get(cell.tone, cell.tone)) for cell in cells) for cells in row),
                )
                for round, row in enumerate(grid.rows, 1)
            ]
            self._grid, self.rows = grid, (heads, *nights[-most:])
            self.setAccessibleDescription("\n".join(" ".join(t for cell in row for t, _ in cell) for row in self.rows))
            self.updateGeometry()
            self.update()
        self.setVisible(grid is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("surface"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter)

    def _paint(self, painter: QPainter) -> None:
        size, pitch = theme.px(14), self._pitch()
        box(painter, QRectF(self.rect()), "ground", 8)

        def width(cell: tuple[tuple[str, str], ...]) -> int:
            return sum(theme.advance(text, size, True) + 8 for text, _ in cell)

        needs = [max(theme.px(34), *map(width, column)) for column in zip(*self.rows, strict=True)]
        stretch = (self.width() - 12) / sum(needs)
        box(painter, QRectF(4, 3 + (len(self.rows) - 1) * pitch, self.width() - 8, pitch), "raised", 6)
        for line, row in enumerate(self.rows):
            left = 6.0
            for cell, need in zip(row, needs, strict=True):
                cell, squeeze = cell or (("·", "faint"),), min(stretch, 1)
                x = left + (need * stretch - width(cell) * squeeze) / 2
                for text, ink in cell:
                    room = width(((text, ink),)) * squeeze
                    laid_out, font, centre = _laid_out(text, room, size, ink not in ("muted", "faint"))
                    painter.setFont(font)
                    painter.setPen(theme.color(ink))
                    painter.drawStaticText(QPointF(x + room / 2, 3 + (line + 0.5) * pitch) - centre, laid_out)
                    x += room
                left += need * stretch
