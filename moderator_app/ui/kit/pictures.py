"""Painting into a pixmap, and reusing it through `QPixmapCache`.

The game screen caches its seats, buttons, sky and counts: painting them afresh makes a key press about a third slower.
"""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.look import current_look

Paint = Callable[[QPainter], object]


def render_pixmap(size: QSize, ratio: float, paint: Paint, ground: str = "") -> QPixmap:
    """`ratio` is the screen's pixel ratio. With no `ground` colour, the background is transparent."""
    pixmap = QPixmap(ceil(size.width() * ratio), ceil(size.height() * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(theme.color(ground) if ground else Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    return pixmap


def draw_cached(painter: QPainter, area: QRect, key: tuple[object, ...], paint: Paint, ground: str = "") -> None:
    """Draw in `area` what `paint` draws from (0, 0).

    The cache is shared, so `key` is a name for the picture, then all that it depends on beside its size and the look.
    """
    size, ratio = area.size(), painter.device().devicePixelRatioF()
    name = repr((key, size.toTuple(), ratio, current_look()))
    pixmap = QPixmap()
    if not QPixmapCache.find(name, pixmap):
        pixmap = render_pixmap(size, ratio, paint, ground)
        QPixmapCache.insert(name, pixmap)
    painter.drawPixmap(area.topLeft(), pixmap)
