"""One place, above the buttons, for why a press was refused, what to check, or what was last recorded."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from moderator_app.judging.view import Notice
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.painting import box, tinted, wrapped_height, write
from moderator_app.ui.kit.words import words

_LOOKS = {"refusal": ("×", "harm"), "doubt": ("⚠", "accent"), "note": ("·", "muted"), "recorded": ("✓", "muted")}
_WRAP = int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextWordWrap


class NoticeLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.kind, self.text = "", ""
        self.setFixedHeight(theme.px(36))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_notice(self, notice: Notice | None) -> None:
        shown = (notice.kind, words(notice.text)) if notice else ("", "")
        if shown != (self.kind, self.text):
            self.kind, self.text = shown
            self.setAccessibleName(self.text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("surface"))
            if not self.text:
                return
            mark, ink = _LOOKS[self.kind]
            text, area = f"{mark} {self.text}", self.rect().adjusted(10, 0, -8, 0)
            if ink == "muted":
                write(painter, QRectF(area), text, theme.px(14), ink, least=0.85)
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box(painter, QRectF(self.rect()), tinted(ink, 36), 7)
            for size in (17, 15, 12):
                font = theme.font(size, size > 12)
                if wrapped_height(text, font, area.width()) <= area.height():
                    break
            painter.setFont(font)
            painter.setPen(theme.color(ink))
            painter.drawText(area, _WRAP, text)
