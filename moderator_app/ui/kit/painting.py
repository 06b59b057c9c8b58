"""Painting one line of text so that it fits."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from moderator_app.ui.kit import theme


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: float,
    ink: str | QColor,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    bold: bool = False,
    least: float = 0.6,
) -> None:
    """To fit it shrinks, down to the share `least` of its size, and is cut short after that."""
    text = " ".join(text.splitlines())
    if not text:
        return
    needed = theme.advance(text, int(size), bold) + 2
    font = theme.exact_font(int(size * min(max(area.width() / needed, least), 1)), bold)
    if needed > area.width():
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width() + 2)
    painter.setFont(font)
    painter.setPen(theme.color(ink) if isinstance(ink, str) else ink)
    painter.drawText(area, int(align | Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip, text)


def box(
    painter: QPainter, area: QRectF, ground: str | QColor, radius: float, edge: str = "", weight: float = 1
) -> None:
    painter.setPen(QPen(theme.color(edge), weight) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(theme.color(ground) if isinstance(ground, str) else ground)
    painter.drawRoundedRect(area, radius, radius)


def tinted(token: str, alpha: int) -> QColor:
    color = QColor(theme.color(token))
    color.setAlpha(alpha)
    return color
