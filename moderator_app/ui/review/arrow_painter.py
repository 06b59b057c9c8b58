"""Arrows across the gap between two columns of seats."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from moderator_app.review.arrows import Arrow
from moderator_app.rules.message import Msg
from moderator_app.ui.kit import theme

_COLORS = {"harm": "harm", "help": "help", "info": "info", "badge": "accent", "spent": "muted", "skill": "text"}
# (seat, whether arrows arrive there, their label): arrows with the same label share a place on the card's edge.
Port = tuple[int, bool, str]


def _ports(ends: Sequence[Port], boxes: Mapping[int, QRectF], middle: float, step: float) -> dict[Port, QPointF]:
    points = {}
    for seat, box in boxes.items():
        own = list(dict.fromkeys(end for end in ends if end[0] == seat))
        gap = min(step, box.height() / max(len(own), 1))
        edge = box.right() + 1 if box.center().x() < middle else box.left() - 1
        for place, port in enumerate(own):
            points[port] = QPointF(edge, box.center().y() + (place - (len(own) - 1) / 2) * gap)
    return points


def paint_arrows(
    painter: QPainter,
    boxes: Mapping[int, QRectF],
    arrows: Sequence[Arrow],
    say: Callable[[Msg], str],
    size: int,
) -> None:
    """`size` is the labels' font size. The latest arrows are drawn heavier."""
    left, right = min(box.right() for box in boxes.values()), max(box.left() for box in boxes.values())
    middle, head = (left + right) / 2, size * 0.75
    texts = [say(arrow.label) if arrow.label else "" for arrow in arrows]
    ends = [((a.source, False, text), (a.target, True, text)) for a, text in zip(arrows, texts, strict=True)]
    ports = _ports([end for pair in ends for end in pair], boxes, middle, size * 1.75)
    latest = max((arrow.at for arrow in arrows), default=0)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(theme.exact_font(size, True))
    pills = {}
    for arrow, (start, finish) in zip(arrows, ends, strict=True):
        source, tip, color = ports[start], ports[finish], theme.color(_COLORS[arrow.tone])
        out, back = (1 if point.x() < middle else -1 for point in (source, tip))
        base = tip + QPointF(back * head, 0)
        # A label sits on the last, straight stretch of its arrow.
        width = painter.fontMetrics().horizontalAdvance(finish[2]) + size if finish[2] else 0
        bend = base + QPointF(back * (width + 4), 0)
        reach = (right - left) * (0.42 if out != back else min(0.1 + abs(source.y() - tip.y()) / 1100, 0.5))
        path = QPainterPath(source)
        lead = reach + (width + head if out == back else 0)
        path.cubicTo(source + QPointF(out * lead, 0), bend + QPointF(back * reach * 0.8, 0), bend)
        path.lineTo(base)
        painter.strokePath(path, QPen(color, size / (5.5 if arrow.at == latest and arrow.label else 10)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(color)
        painter.drawEllipse(source + QPointF(out * 2, 0), size / 4, size / 4)
        painter.drawPolygon(QPolygonF([tip, base + QPointF(0, head / 2), base - QPointF(0, head / 2)]))
        if width:
            pill = QRectF(0, 0, width, size * 1.6)
            pill.moveCenter(base + QPointF(back * (width / 2 + 3), 0))
            pills[finish] = pill, color
    for (_, _, text), (pill, color) in pills.items():
        painter.setPen(QPen(color, 1))
        painter.setBrush(theme.color("surface"))
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
        painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)
