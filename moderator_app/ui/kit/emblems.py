"""Paints emblems as vectors, from any thread. Each is the largest square in the middle of its area."""

from functools import lru_cache
from threading import Lock

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from moderator_app.emblems import drawing, emblem
from moderator_app.rules.roles import ROLES
from moderator_app.ui.kit import theme

# A renderer keeps state while it paints, and the poster's thread shares them with the window.
_LOCK = Lock()


@lru_cache(maxsize=256)
def _renderer(svg: str, color: str) -> QSvgRenderer:
    renderer = QSvgRenderer(svg.replace("currentColor", color).encode())
    # It outlives the thread that made it, so it belongs to none.
    renderer.moveToThread(None)  # type: ignore[arg-type]
    return renderer


def _paint(painter: QPainter, area: QRectF, svg: str, ink: QColor) -> None:
    size = min(area.width(), area.height())
    if size <= 0:
        return
    square = QRectF(0, 0, size, size)
    square.moveCenter(area.center())
    painter.save()
    painter.setOpacity(painter.opacity() * ink.alphaF())
    with _LOCK:
        _renderer(svg, ink.name()).render(painter, square)
    painter.restore()


def paint_emblem(painter: QPainter, area: QRectF, role: str, ink: QColor | None = None) -> None:
    """A role in its frame, by default in its side's colour. The role "" is the back of a card."""
    if ink is None:
        ink = theme.color(ROLES[role].side if role in ROLES else "muted")
    _paint(painter, area, emblem(role), ink)


def paint_side(painter: QPainter, area: QRectF, side: str, ink: QColor | None = None) -> None:
    """The frame alone, whose outline tells the side without colour."""
    svg = drawing(f"sides/{side}")
    if min(area.width(), area.height()) < 32:
        # The usual line would be a faint half pixel on a counter.
        svg = svg.replace('stroke-width="3"', 'stroke-width="9"').replace("0 0 100 100", "-3 -3 106 106")
    _paint(painter, area, svg, theme.color(side) if ink is None else ink)


def paint_mark(painter: QPainter, area: QRectF, name: str, ink: QColor) -> None:
    """A figure with no frame: `moon`, `sun`, `badge` or `trophy`."""
    _paint(painter, area, drawing(f"marks/{name}"), ink)
