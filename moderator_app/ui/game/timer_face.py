"""By day, the speaker and his clock: the largest things on screen."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from moderator_app.judging.view import ClockView
from moderator_app.text import Language, text
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.painting import box, write
from moderator_app.ui.kit.words import language, tr

_MIDDLE = Qt.AlignmentFlag.AlignHCenter


def clock_text(left: int, lang: Language | None = None) -> str:
    return f"{left // 60}:{left % 60:02}" if left else text("play.time_up", lang or language())


class SpeakerFace(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.clock: ClockView | None = None
        self.setAccessibleName(tr("play.timer"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(280, 120)

    def set_clock(self, clock: ClockView | None) -> None:
        if clock != self.clock:
            self.clock = clock
            self.update()
        self.setVisible(clock is not None)

    def _note(self, clock: ClockView) -> str:
        state = "" if clock.running else tr("play.paused" if clock.begun else "play.not_begun")
        rest = tr("play.still_to_speak", count=len(clock.waiting), seats=clock.waiting) if clock.waiting else ""
        return " · ".join(filter(None, (state, rest)))

    def paintEvent(self, event: QPaintEvent) -> None:
        clock, whole = self.clock, QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(whole, theme.color("surface"))
            if clock is None:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            note = QRectF(0, whole.bottom() - theme.px(26), whole.width(), theme.px(26))
            tall = note.top() - 16
            seat = QRectF(0, 0, min(tall, whole.width() * 0.34), tall)
            box(painter, seat, "accent", 14)
            number = seat.adjusted(6, 0, -6, -tall * (0.2 if clock.name else 0.02))
            write(painter, number, str(clock.speaker), min(tall, seat.width()) * 0.66, "on_accent", _MIDDLE, True)
            name = QRectF(8, tall * 0.72, seat.width() - 16, tall * 0.22)
            write(painter, name, clock.name, min(tall * 0.15, 34), "on_accent", _MIDDLE, True)
            face = QRectF(seat.right() + 8, 0, whole.width() - seat.width() - 8, tall)
            box(painter, face, "harm" if clock.warning else "ground", 14)
            ink = "ground" if clock.warning else "text" if clock.running else "faint"
            time = face.adjusted(14, 0, -14, -tall * 0.04)
            write(painter, time, clock_text(clock.left), tall * 0.76, ink, _MIDDLE, True, least=0.2)
            bar = QRectF(0, tall + 7, whole.width(), 6)
            box(painter, bar, "raised", 3)
            bar.setWidth(bar.width() * clock.share)
            box(painter, bar, "harm" if clock.warning else "accent", 3)
            write(painter, note, self._note(clock), theme.px(15), "muted" if clock.running else "accent")
