"""Painting text so that it fits."""

import re
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QFontMetricsF, QPainter, QPen

from moderator_app.ui.kit import theme

WRAP = int(Qt.AlignmentFlag.AlignLeft) | Qt.TextFlag.TextWordWrap
_ONE_LINE = int(Qt.AlignmentFlag.AlignVCenter) | int(Qt.TextFlag.TextDontClip)
_CLAUSE = re.compile(r"[^，、。；：！？]+[，、。；：！？]*")
_CHINESE = re.compile(r"[一-鿿]")
# A long clause keeps this many characters together at its end.
_TAIL = 5
_LEAST = 0.6


def _unbroken(text: str) -> str:
    return "\N{WORD JOINER}".join(text.replace(" ", "\N{NO-BREAK SPACE}"))


def widest_clause(text: str, font: QFont) -> float:
    """The width of the longest Chinese clause, or 0 if there is none."""
    clauses = filter(_CHINESE.search, _CLAUSE.findall(text))
    return max(map(QFontMetricsF(font).horizontalAdvance, clauses), default=0)


@lru_cache(maxsize=512)
def by_clauses(text: str, font: QFont, width: float) -> str:
    """Chinese may break after any character. This makes a line break between clauses, where they fit."""
    metrics = QFontMetricsF(font)
    if not _CHINESE.search(text) or metrics.horizontalAdvance(text) <= width:
        return text

    def keep(found: re.Match[str]) -> str:
        clause = found[0]
        fits = metrics.horizontalAdvance(clause) <= width
        return _unbroken(clause) if fits else clause[:-_TAIL] + _unbroken(clause[-_TAIL:])

    return _CLAUSE.sub(keep, text)


@lru_cache(maxsize=2048)
def wrapped_height(text: str, font: QFont, width: int) -> int:
    return QFontMetrics(font).boundingRect(QRect(0, 0, width, 0), WRAP, text).height()


def fitted(text: str, width: float, size: float, bold: bool, least: float = _LEAST) -> tuple[str, QFont]:
    """One line and its font. To fit, it shrinks to as little as `least` times its size, and is then cut short."""
    text = " ".join(text.splitlines())
    needed = theme.advance(text, int(size), bold) + 2
    font = theme.exact_font(int(size * min(max(width / needed, least), 1)), bold)
    if needed > width:
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width + 2)
    return text, font


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: float,
    ink: str | QColor,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    bold: bool = False,
    least: float = _LEAST,
) -> None:
    """Draw one line, `fitted` to the area."""
    if not text:
        return
    text, font = fitted(text, area.width(), size, bold, least)
    painter.setFont(font)
    painter.setPen(theme.color(ink) if isinstance(ink, str) else ink)
    painter.drawText(area, int(align) | _ONE_LINE, text)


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
