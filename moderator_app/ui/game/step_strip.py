"""Tonight's wake order, with the steps that are done and the one that is open."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.words import tr


class StepStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []
        self.place = 0
        self.setAccessibleName(tr("play.wake_order"))
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set_steps(self, steps: list[str], place: int) -> None:
        if steps != self.steps:
            self.steps = steps
            self.updateGeometry()
        self.place = place
        self.setVisible(bool(steps))
        self.update()

    def _boxes(self, width: int) -> list[QRectF]:
        metrics, height = QFontMetrics(theme.font(12, True)), theme.px(22)
        boxes, x, y = [], 0, 0
        for step in self.steps:
            size = metrics.horizontalAdvance(f"✓{step}") + 8
            if x and x + size > width:
                x, y = 0, y + height + 2
            boxes.append(QRectF(x, y, size, height))
            x += size + 1
        return boxes

    def heightForWidth(self, width: int) -> int:
        return int(max((box.bottom() for box in self._boxes(width)), default=0))

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self.heightForWidth(self.width()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (step, box) in enumerate(zip(self.steps, self._boxes(self.width()), strict=True)):
                now, done = place == self.place, place < self.place
                if now:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(theme.color("accent"))
                    painter.drawRoundedRect(box, 6, 6)
                painter.setFont(theme.font(12, now))
                painter.setPen(theme.color("on_accent" if now else "muted" if done else "text"))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"✓{step}" if done else step)
