"""A slider over a game's decisions, drawn as its nights and days."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider

from moderator_app.review.phases import Phase
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.words import tr, words


class Scrubber(QSlider):
    def __init__(self, phases: Sequence[Phase]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(tr("review.timeline"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(theme.px(38))
        self.setRange(0, phases[-1].last)
        self._phases = phases
        self._marks: Mapping[int, str] = {}

    def set_marks(self, marks: Mapping[int, str]) -> None:
        """Mark each of these steps with a dot of the given theme colour."""
        self._marks = marks
        self.update()

    def _x(self, step: float) -> float:
        return step * self.width() / (self.maximum() + 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setValue(int(event.position().x() * (self.maximum() + 1) / self.width()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(12))
            for phase in self._phases:
                box = QRectF(
                    QPointF(self._x(phase.first) + 1, 3), QPointF(self._x(phase.last + 1) - 1, self.height() - 3)
                )
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.color("secret_ground" if phase.night else "raised"))
                painter.drawRoundedRect(box, 4, 4)
                names = (words(phase.name), words(phase.short_name), "")
                name = next(n for n in names if not n or painter.fontMetrics().horizontalAdvance(n) < box.width())
                painter.setPen(theme.color("secret" if phase.night else "text"))
                painter.drawText(box.adjusted(0, 0, 0, -7), Qt.AlignmentFlag.AlignCenter, name)
            painter.setPen(Qt.PenStyle.NoPen)
            for step, token in self._marks.items():
                painter.setBrush(theme.color(token))
                painter.drawEllipse(QPointF(self._x(step + 0.5), self.height() - 9), 2.5, 2.5)
            painter.setBrush(theme.color("accent"))
            width = 6 if self.hasFocus() else 4
            painter.drawRoundedRect(QRectF(self._x(self.value() + 0.5) - width / 2, 0, width, self.height()), 2, 2)
