"""A long picture for a group chat, written from the top down."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QImageWriter, QPainter

from moderator_app.ui.kit import theme

# It is laid out for a phone, and drawn at twice that size.
WIDTH, SCALE = 540, 2
EDGE, PAD, GAP = 18, 12, 8
INNER = WIDTH - 2 * EDGE
# Qt cannot paint beyond 32,767 pixels.
TALLEST = 32_000
LEFT = int(Qt.AlignmentFlag.AlignLeft)
RIGHT = int(Qt.AlignmentFlag.AlignRight)
CENTRE = int(Qt.AlignmentFlag.AlignHCenter)


def light(token: str) -> QColor:
    """A colour of the light theme, which pictures use whatever the window's theme."""
    return QColor(theme.themes()["light"][token])


def plain_font(size: int, bold: bool = False) -> QFont:
    """The app's font without hinting, so that it measures the same at any scale."""
    font = QFont(theme.family())
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


class Canvas:
    """Collects drawing calls and runs them in `image`, since the picture's height is known only at the end."""

    def __init__(self) -> None:
        self.y = float(EDGE)
        self.boxes: list[tuple[QRectF, QColor]] = []
        self.strokes: list[Callable[[QPainter], None]] = []

    def _text(self, box: QRectF, flags: int, text: str, font: QFont, color: str) -> None:
        def stroke(painter: QPainter) -> None:
            painter.setFont(font)
            painter.setPen(light(color))
            painter.drawText(box, flags, text)

        self.strokes.append(stroke)

    def line(
        self, x: float, width: float, text: str, size: int, color: str, bold: bool = False, align: int = LEFT
    ) -> float:
        """One line at `y`, cut short if need be. Returns its width."""
        font = plain_font(size, bold)
        metrics = QFontMetricsF(font)
        text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, width)
        flags = align | int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip
        self._text(QRectF(x, self.y, width, 22), flags, text, font, color)
        return metrics.horizontalAdvance(text)

    def paragraph(
        self, x: float, width: float, text: str, size: int, color: str = "text", bold: bool = False, align: int = LEFT
    ) -> None:
        """Wrapped text at `y`, which moves below it."""
        font, flags = plain_font(size, bold), align | Qt.TextFlag.TextWordWrap
        needed = partial(QFontMetricsF(font).boundingRect, QRectF(0, 0, width, 0))
        if needed(flags, text).width() > width:
            flags = align | Qt.TextFlag.TextWrapAnywhere
        height = needed(flags, text).height()
        self._text(QRectF(x, self.y, width, height + size), flags, text, font, color)
        self.y += height + 3

    def heading(self, text: str) -> None:
        self.y += 14
        self.paragraph(EDGE, INNER, text, 19, bold=True)
        self.y += 4

    def card(self, top: float, x: float = EDGE, width: float = INNER) -> None:
        """A card under what was written from `top` down to `y`."""
        self.boxes.insert(0, (QRectF(x, top, width, self.y - top), light("surface")))

    def image(self) -> QImage:
        return picture(WIDTH, self.y + EDGE, light("ground"), self._paint)

    def _paint(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        for box, color in self.boxes:
            painter.setBrush(color)
            painter.drawRoundedRect(box, 6, 6)
        for stroke in self.strokes:
            stroke(painter)


def picture(width: float, height: float, ground: QColor, paint: Callable[[QPainter], object]) -> QImage:
    """An image of what `paint` draws in that area, at `SCALE` times the size, or less if it would be too tall."""
    scale = min(SCALE, TALLEST / height)
    image = QImage(round(width * scale), round(height * scale), QImage.Format.Format_RGB32)
    image.fill(ground)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        paint(painter)
    return image


def png_bytes(image: QImage) -> bytes:
    file = QBuffer()
    QImageWriter(file, b"png").write(image)
    return bytes(file.data().data())
