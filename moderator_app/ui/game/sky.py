"""The prompt's header, drawn as a night or a day sky so that the phase is plain at a glance."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from moderator_app.journal.describe import phase
from moderator_app.judging.view import ClockView, View
from moderator_app.ui.game.timer_face import clock_text
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_mark
from moderator_app.ui.kit.painting import write
from moderator_app.ui.kit.pictures import draw_cached
from moderator_app.ui.kit.words import words

# Places across and down the band, as shares of it, and radii.
_STARS = ((0.36, 0.2, 1.2), (0.47, 0.82, 0.9), (0.56, 0.16, 1.5), (0.64, 0.7, 1), (0.72, 0.26, 1.1), (0.79, 0.8, 1.4))


class Sky(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.phase, self.title = "", ""
        self.clock: ClockView | None = None
        self._time = "dusk"
        self.setFixedHeight(theme.px(54))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_view(self, view: View) -> None:
        """Only a step's clock is shown here: a speaker's is in `SpeakerFace`."""
        clock = view.clock if view.clock and not view.clock.speaker else None
        time = "night" if view.night else "day" if view.round else "dusk"
        shown = words(phase(view.round, view.night)), words(view.title) if view.title else "", clock, time
        if shown != (self.phase, self.title, self.clock, self._time):
            self.phase, self.title, self.clock, self._time = shown
            self.setAccessibleName(f"{self.phase} {self.title}")
            self.update()

    def _paint_sky(self, painter: QPainter) -> None:
        whole, time = QRectF(self.rect()), self._time
        shade = QLinearGradient(whole.topLeft(), whole.topRight())
        shade.setColorAt(0, theme.color(f"{time}_sky"))
        shade.setColorAt(1, theme.color(f"{time}_horizon"))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        painter.drawRoundedRect(whole, 9, 9)
        painter.setBrush(QColor(255, 255, 255, 110))
        for x, y, radius in _STARS if time == "night" else ():
            painter.drawEllipse(QPointF(x * whole.width(), y * whole.height()), radius, radius)
        mark = QRectF(10, 8, whole.height() - 16, whole.height() - 16)
        paint_mark(painter, mark, "sun" if time == "day" else "moon", theme.color(f"on_{time}"))

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, height = f"on_{self._time}", self.height()
        with QPainter(self) as painter:
            draw_cached(painter, self.rect(), ("sky", self._time), self._paint_sky, "surface")
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            width = theme.advance(self.phase, theme.px(26), True) + 4
            write(painter, QRectF(height + 2, 0, width, height), self.phase, theme.px(26), ink, bold=True)
            face = QRectF(self.width() - theme.px(104) - 8, 7, theme.px(104), height - 14)
            left = height + width + 16
            right = face.left() - 8 if self.clock else self.width() - 12
            write(painter, QRectF(left, 0, right - left, height), self.title, theme.px(20), ink)
            if self.clock:
                self._paint_clock(painter, face, self.clock)

    def _paint_clock(self, painter: QPainter, face: QRectF, clock: ClockView) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.color("harm" if clock.warning else "surface"))
        painter.drawRoundedRect(face, 7, 7)
        painter.setBrush(theme.color("ground" if clock.warning else "accent"))
        painter.drawRect(QRectF(face.left() + 6, face.bottom() - 5, (face.width() - 12) * clock.share, 2))
        ink = "ground" if clock.warning else "text" if clock.running else "muted"
        centred = Qt.AlignmentFlag.AlignHCenter
        write(painter, face.adjusted(4, -4, -4, 0), clock_text(clock.left), theme.px(25), ink, centred, bold=True)
