"""The far view, drawn to be read at three metres. Sizes are those of a screen 768 high, and scale to any other."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from moderator_app.journal.describe import phase
from moderator_app.judging.far_view import FarView
from moderator_app.judging.view import ClockView
from moderator_app.text import render
from moderator_app.ui.game.timer_face import clock_text
from moderator_app.ui.keys.listing import both_keys
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_emblem, paint_mark
from moderator_app.ui.kit.painting import box, by_clauses, widest_clause, write
from moderator_app.ui.kit.words import spoken, spoken_language, tr, words

_WIDTH, _HEIGHT, _MARGIN, _HEAD = 1280, 720, 36, 124
# On a 14-inch screen 80 is about 19 mm, or a third of a degree at three metres. Only long lines go below it.
_LINE_SIZES = (124, 104, 90, 80, 68, 58, 48, 40, 32)
_READABLE = 80
_MIDDLE, _RIGHT = Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
_CENTRED = int(Qt.AlignmentFlag.AlignCenter) | Qt.TextFlag.TextWordWrap


def _ink(token: str) -> QColor:
    """Dark in either theme: a bright screen would show through closed eyelids."""
    return QColor(theme.themes()["dark"][token])


def fitting_size(text: str, area: QRectF) -> int:
    for size in _LINE_SIZES:
        font = theme.exact_font(size, True)
        needed = QFontMetricsF(font).boundingRect(area, _CENTRED, by_clauses(text, font, area.width()))
        # A line's box is half as tall again as its characters.
        whole = size <= _READABLE or widest_clause(text, font) <= area.width()
        if whole and needed.height() - size * 0.4 <= area.height() and needed.width() <= area.width():
            break
    return size


def _paragraph(painter: QPainter, area: QRectF, text: str, ink: str) -> None:
    painter.setFont(theme.exact_font(fitting_size(text, area), True))
    painter.setPen(_ink(ink))
    painter.drawText(area, _CENTRED | Qt.TextFlag.TextDontClip, by_clauses(text, painter.font(), area.width()))


def _small_print(view: FarView) -> str:
    keys = [f"{both_keys(button.key)} {words(button.text)}" for button in view.keys]
    return "　 ".join(keys or map(words, filter(None, [view.hint])))


class FarFace(QWidget):
    """Players read it too, so it is in the language that the judge speaks."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.view = FarView(round=0, night=False)
        self.setAccessibleName(tr("command.far"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def show_view(self, view: FarView) -> None:
        if view != self.view:
            self.view = view
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, scale = self.view, min(self.width() / _WIDTH, self.height() / _HEIGHT)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), _ink("ground"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            whole = QRectF(0, 0, self.width() / scale, self.height() / scale)
            self._paint_head(painter, QRectF(0, 0, whole.width(), _HEAD))
            body = whole.adjusted(_MARGIN, _HEAD + 12, -_MARGIN, -16)
            if small := _small_print(view):
                foot = QRectF(body.left(), body.bottom() - 56, body.width() - 80, 56)
                write(painter, foot, small, 42, _ink("muted"), _MIDDLE, least=0.5)
                body.setBottom(foot.top())
            if view.picked or view.refused:
                echo = QRectF(body.left(), body.bottom() - 104, body.width(), 104)
                text = ("× " if view.refused else "") + (spoken(view.picked) if view.picked else "")
                write(painter, echo, text, 84, _ink("harm" if view.refused else "accent"), _MIDDLE, True, least=0.4)
                body.setBottom(echo.top())
            line = spoken(*view.lines)
            if view.clock and view.clock.speaker:
                floor = QRectF(body.left(), body.top(), body.width(), body.height() * 0.68)
                self._paint_speaker(painter, floor, view.clock)
                _paragraph(painter, body.adjusted(0, floor.height(), 0, 0), line, "text")
            elif view.answer:
                _paragraph(painter, QRectF(body.left(), body.top(), body.width(), 116), line, "muted")
                self._paint_answer(painter, body.adjusted(0, 124, 0, 0), spoken(view.answer))
            else:
                _paragraph(painter, body, line, "text")

    def _paint_head(self, painter: QPainter, head: QRectF) -> None:
        view, lang = self.view, spoken_language()
        time = "night" if view.night else "day"
        painter.fillRect(head, _ink(f"{time}_bar"))
        paint_mark(painter, QRectF(_MARGIN, 18, 88, 88), "moon" if view.night else "sun", _ink("accent"))
        title = render(view.title or phase(view.round, view.night), lang)
        write(painter, head.adjusted(_MARGIN + 112, 0, -340, 0), title, 80, _ink("text"), bold=True, least=0.5)
        if (clock := view.clock) and not clock.speaker:
            face = head.adjusted(head.width() - 330, 0, -_MARGIN, 0)
            write(
                painter, face, clock_text(clock.left, lang), 96, _ink("harm" if clock.warning else "text"), _RIGHT, True
            )

    def _paint_speaker(self, painter: QPainter, area: QRectF, clock: ClockView) -> None:
        tall = area.height()
        seat = QRectF(area.left(), area.top(), area.width() * 0.32, tall)
        box(painter, seat, _ink("accent"), 28)
        write(
            painter,
            seat.adjusted(12, 0, -12, -tall * 0.04),
            str(clock.speaker),
            tall * 0.8,
            _ink("on_accent"),
            _MIDDLE,
            True,
        )
        face = area.adjusted(seat.width() + 16, 0, 0, 0)
        box(painter, face, _ink("harm" if clock.warning else "surface"), 28)
        ink = _ink("ground" if clock.warning else "text" if clock.running else "faint")
        time = clock_text(clock.left, spoken_language())
        write(painter, face.adjusted(24, 0, -24, -tall * 0.04), time, tall * 0.8, ink, _MIDDLE, True, least=0.3)

    def _paint_answer(self, painter: QPainter, area: QRectF, text: str) -> None:
        if role := self.view.role:
            size = min(area.height(), area.width() * 0.36)
            emblem = QRectF(area.left() + 16, area.center().y() - size / 2, size, size)
            paint_emblem(painter, emblem, role, _ink("secret"))
            area = area.adjusted(size + 32, 0, 0, 0)
        _paragraph(painter, area, text, "secret")
