"""The countdown. It warns by colour, by weight and in words, and makes no sound."""

from math import ceil

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from moderator_app.ui.game.clock import Clock
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.words import tr

_TICK_MS = 200


def clock_text(left: float) -> str:
    minutes, seconds = divmod(max(ceil(left), 0), 60)
    return f"{minutes}:{seconds:02}"


class TimerFace(QWidget):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self.clock = clock
        self.setAccessibleName(tr("play.timer"))
        self.setFixedSize(theme.px(96), theme.px(38))
        self._shown = ""
        ticker = QTimer(self, interval=_TICK_MS)
        ticker.timeout.connect(self._tick)
        ticker.start()
        clock.changed.connect(self._restart)

    def text(self) -> str:
        left = self.clock.remaining()
        return "" if left is None else clock_text(left) if left > 0 else tr("play.time_up")

    def _restart(self) -> None:
        self.update()

    def _tick(self) -> None:
        if self.text() != self._shown:
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._shown, left = self.text(), self.clock.remaining()
        if left is None:
            return
        warning, whole = self.clock.running_out(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.color("harm" if warning else "raised"))
            painter.drawRoundedRect(whole, 7, 7)
            painter.setBrush(theme.color("ground" if warning else "accent"))
            share = min(max(left / self.clock.length, 0), 1)
            painter.drawRect(QRectF(6, whole.bottom() - 5, (whole.width() - 12) * share, 2))
            painter.setPen(theme.color("ground" if warning else "text" if self.clock.running else "muted"))
            painter.setFont(theme.font(24 if left > 0 else 17, True))
            painter.drawText(whole.adjusted(0, -4, 0, 0), Qt.AlignmentFlag.AlignCenter, self._shown)
