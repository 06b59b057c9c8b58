"""What the audience of the reveal sees. It is drawn for 1280×720 and scaled to any screen."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from moderator_app.review.reveal import RevealSlide
from moderator_app.rules.message import Msg
from moderator_app.rules.roles import ROLES
from moderator_app.text import points
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_emblem, paint_mark
from moderator_app.ui.kit.line_list import points_color
from moderator_app.ui.kit.words import spoken, tr
from moderator_app.ui.review.arrow_painter import paint_arrows

_WIDTH, _HEIGHT, _EDGE = 1280, 720, 24
_SEATS = QRectF(_EDGE, 78, 820, _HEIGHT - 78 - _EDGE)
_PANEL = QRectF(_SEATS.right() + _EDGE, _SEATS.top(), _WIDTH - _SEATS.right() - 2 * _EDGE, _SEATS.height())
_CARD_WIDTH = 300
_CENTRE = int(Qt.AlignmentFlag.AlignCenter)
_LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
_RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
_WRAP = int(Qt.AlignmentFlag.AlignLeft) | Qt.TextFlag.TextWordWrap


def _write(painter: QPainter, box: QRectF, text: str, size: int, color: str, align: int, bold: bool = False) -> None:
    """One line, shrunk by up to a third to fit, and then cut short."""
    wide = QFontMetrics(theme.exact_font(size, bold)).horizontalAdvance(text)
    painter.setFont(theme.exact_font(int(size * max(min(box.width() / (wide + 4), 1), 0.66)), bold))
    painter.setPen(theme.color(color))
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, align | Qt.TextFlag.TextSingleLine, fitted)


class RevealStage(QWidget):
    """One slide, in the language that the judge speaks."""

    clicked = Signal()

    def __init__(self, title: str, names: tuple[str, ...], slide: RevealSlide) -> None:
        super().__init__()
        self.setAccessibleName(tr("reveal.stage"))
        self.title, self.names, self.slide = title, names, slide

    def show_slide(self, slide: RevealSlide) -> None:
        self.slide = slide
        self.setAccessibleDescription(" ".join(map(spoken, (slide.title, *slide.lines))))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def _boxes(self) -> dict[int, QRectF]:
        rows = -(-len(self.names) // 2)
        step = min((_SEATS.height() + 6) / rows, 140)
        top = _SEATS.center().y() - (rows * step - 6) / 2
        places = {seat: divmod(seat - 1, rows) for seat in range(1, len(self.names) + 1)}
        return {
            seat: QRectF(_SEATS.left() + side * (_SEATS.width() - _CARD_WIDTH), top + y * step, _CARD_WIDTH, step - 6)
            for seat, (side, y) in places.items()
        }

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("ground"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - _WIDTH * scale) / 2, (self.height() - _HEIGHT * scale) / 2)
            painter.scale(scale, scale)
            _write(painter, QRectF(_EDGE, 12, 600, 56), spoken(self.slide.title), 38, "accent", _LEFT, True)
            _write(painter, QRectF(640, 12, 640 - _EDGE, 56), self.title, 22, "muted", _RIGHT)
            boxes = self._boxes()
            for seat, box in boxes.items():
                self._paint_seat(painter, seat, box)
            paint_arrows(painter, boxes, self.slide.arrows, spoken, 17)
            painter.setPen(QPen(theme.color("line"), 1))
            painter.setBrush(theme.color("surface"))
            painter.drawRoundedRect(_PANEL, 14, 14)
            if self.slide.lines:
                self._paint_lines(painter)
            else:
                self._paint_big_card(painter, self.slide.turned)

    def _card(self, seat: int | None) -> tuple[str, str]:
        """A card's name and its colour."""
        role = self.slide.roles.get(seat or 0)
        return (spoken(Msg(f"role.{role}")), ROLES[role].side) if role else ("?", "muted")

    def _paint_seat(self, painter: QPainter, seat: int, box: QRectF) -> None:
        slide, (role, side) = self.slide, self._card(seat)
        out, turned = seat in slide.out, seat == slide.turned
        painter.setPen(QPen(theme.color("accent" if turned else "line"), 3 if turned else 1))
        painter.setBrush(theme.color("picked" if turned else "ground" if out else "surface"))
        painter.drawRoundedRect(box, 10, 10)
        unit = min(box.height() / 84, 1.1)
        number = QRectF(box.left() + 4, box.top(), 50, box.height())
        _write(painter, number, str(seat), round(34 * unit), "muted" if out else "text", _CENTRE, True)
        picture = QRectF(number.right(), box.top(), 54 * unit, box.height())
        painter.setOpacity(0.55 if out else 1)
        paint_emblem(painter, picture, slide.roles.get(seat, ""))
        painter.setOpacity(1)
        inner = box.adjusted(picture.right() - box.left() + 8, 5 * unit, -10, -5 * unit)
        middle = inner.center().y() + 4 * unit
        upper = QRectF(inner.left(), middle - 40 * unit, inner.width(), 40 * unit)
        lower = QRectF(inner.left(), middle, inner.width(), 30 * unit)
        room = 0.0
        if slide.totals:
            total = slide.totals[seat]
            _write(painter, upper, points(total), round(26 * unit), points_color(total), _RIGHT, True)
            room = painter.fontMetrics().horizontalAdvance(points(total)) + 4
        elif seat == slide.sheriff:
            paint_mark(painter, upper.adjusted(upper.width() - 26 * unit, 0, 0, 0), "badge", theme.color("accent"))
            room = 26 * unit + 4
        _write(painter, upper.adjusted(0, 0, -room, 0), role, round(27 * unit), side, _LEFT, True)
        fate = f"× {spoken(slide.out[seat])}" if out else ""
        fate_box = lower.adjusted(lower.width() * (0.38 if self.names[seat - 1] else 0), 0, 0, 0)
        _write(painter, fate_box, fate, 16, "harm", _RIGHT)
        room = painter.fontMetrics().horizontalAdvance(fate) + 6
        _write(painter, lower.adjusted(0, 0, -room, 0), self.names[seat - 1], round(19 * unit), "muted", _LEFT)

    def _paint_big_card(self, painter: QPainter, seat: int | None) -> None:
        role, side = self._card(seat)
        picture = QRectF(_PANEL.left(), _PANEL.center().y() - 170, _PANEL.width(), 280)
        if seat:
            paint_emblem(painter, picture, self.slide.roles.get(seat, ""))
            band = QRectF(_PANEL.left() + 16, picture.bottom() + 6, _PANEL.width() - 32, 100)
            _write(painter, band, role, 62, side, _CENTRE, True)
            number = spoken(Msg("fact.subject_seat", {"seat": seat}))
            _write(painter, band.translated(0, -400), number, 52, "text", _CENTRE, True)
            _write(painter, band.translated(0, 78), self.names[seat - 1], 36, "muted", _CENTRE)
        else:
            paint_emblem(painter, picture.translated(0, 30), "")

    def _paint_lines(self, painter: QPainter) -> None:
        """Draw as many of the latest lines as fit, highlighting those of this slide's script."""
        area, slide = _PANEL.adjusted(20, 18, -18, -16), self.slide
        painter.setFont(theme.exact_font(22))
        fitting: list[tuple[Msg, float]] = []
        for line in reversed(slide.lines):
            height = painter.boundingRect(area, _WRAP, spoken(line)).height() + 12
            if fitting and height + sum(used for _, used in fitting) > area.height() + 12:
                break
            fitting.insert(0, (line, height))
        painter.setClipRect(_PANEL)
        for line, height in fitting:
            painter.setPen(theme.color("text" if line in slide.script else "muted"))
            painter.drawText(area, _WRAP, spoken(line))
            area.setTop(area.top() + height)
