"""Tonight's wake order, with the steps that are done and the one that is open."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.words import tr


class StepStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []
        self.place = 0
        self.setAccessibleName(tr("play.wake_order"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_steps(self, steps: list[str], place: int) -> None:
        if (steps, place) != (self.steps, self.place):
            self.steps, self.place = steps, place
            self._fit()
            self.update()
        self.setVisible(bool(steps))

    def _boxes(self, width: int) -> list[QRectF]:
        pixels, height = theme.px(13), theme.px(22)
        boxes, x, y = [], 0, 0
        for step in self.steps:
            size = theme.advance(f"✓{step}", pixels, True) + 8
            if x and x + size > width:
                x, y = 0, y + height + 2
            boxes.append(QRectF(x, y, size, height))
            x += size + 1
        return boxes

    def _fit(self) -> None:
        self.setFixedHeight(int(max((box.bottom() for box in self._boxes(self.width())), default=0)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (step, box) in enumerate(zip(self.steps, self._boxes(self.width()), strict=True)):
                now, done = place == self.place, place < self.place
                if now:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(theme.color("accent"))
                    painter.drawRoundedRect(box, 6, 6)
                painter.setFont(theme.font(13, now))
                painter.setPen(theme.color("on_accent" if now else "muted" if done else "text"))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"✓{step}" if done else step)
