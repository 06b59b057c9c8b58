"""The podium under a night sky, as the poster and the projector both show it. It is dark in either theme."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt, QTextBoundaryFinder
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from moderator_app.reports.pages import shown
from moderator_app.reports.poster import Place, on_podium
from moderator_app.text import Language, text
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_mark
from moderator_app.ui.kit.painting import write

# The podium is laid out this wide, and scaled to its area.
WIDTH = 510
_STEP_WIDTH, _STEP_GAP = 166, 4
_STEP_HEIGHTS = {1: 150, 2: 116, 3: 92}
# By rank, the colours at the top and at the foot of its step.
_METALS = {1: ("#ffe08a", "#e39b26"), 2: ("#f1f4fa", "#9aa7bd"), 3: ("#f3c19b", "#b9723f")}
_PLACE_TITLES = {1: "poster.place_1", 2: "poster.place_2", 3: "poster.place_3"}
_TROPHY = 62
_MOST_NAMES = 4
_MIDDLE = Qt.AlignmentFlag.AlignHCenter


def dark(token: str, alpha: int = 255) -> QColor:
    """A colour of the dark theme, whatever the window's theme."""
    color = QColor(theme.themes()["dark"][token])
    color.setAlpha(alpha)
    return color


def medal_color(rank: int | None) -> QColor | None:
    return QColor(_METALS[rank][0]).darker(108) if rank in _METALS else None


def paint_sky(painter: QPainter, area: QRectF, unit: float = 1) -> None:
    """`unit` is the size of a star."""
    sky = QLinearGradient(area.topLeft(), area.bottomLeft())
    sky.setStops([(0, dark("ground")), (0.45, dark("night_sky")), (1, dark("night_horizon"))])
    painter.fillRect(area, sky)
    painter.setPen(Qt.PenStyle.NoPen)
    # Seeded, so that the same results give the same picture.
    chance = Random(12)
    for _ in range(int(area.width() * area.height() / unit**2 / 3200)):
        spot = area.topLeft() + QPointF(chance.random() * area.width(), chance.random() * area.height())
        size = chance.uniform(0.4, 1.1) * unit
        painter.setBrush(dark("on_night", chance.randint(25, 110)))
        painter.drawEllipse(spot, size, size)


def _halves(name: str) -> list[str]:
    """Split a name at the space nearest its middle, or else between two whole characters."""
    spaces = [at for at, char in enumerate(name) if char == " " and len(name) / 4 <= at <= len(name) * 3 / 4]
    if spaces:
        at = min(spaces, key=lambda at: abs(at - len(name) / 2))
        return [name[:at], name[at + 1 :]]
    # Qt counts in UTF-16.
    units, finder = name.encode("utf-16-le"), QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, name)
    finder.setPosition((len(units) // 2 - 1) // 2)
    at = 2 * finder.toNextBoundary()
    return [units[:at].decode("utf-16-le"), units[at:].decode("utf-16-le")]


def _lines(sharers: Sequence[Place], lang: Language) -> list[tuple[str, int, bool]]:
    """The lines above a step, from the top down, as (text, size, whether it is a name)."""
    named = sharers if len(sharers) <= _MOST_NAMES else sharers[: _MOST_NAMES - 1]
    size = 20 if len(sharers) > 1 else 32 if sharers[0].rank == 1 else 26
    lines: list[tuple[str, int, bool]] = []
    for place in named:
        # A dot between two who share a step, since either's name may take two lines.
        if lines and len(sharers) == 2:
            lines.append(("•", 12, False))
        name = " ".join(place.name.split())
        long = len(sharers) <= 2 and theme.advance(name, 20, True) > _STEP_WIDTH
        lines += [(half, 19, True) for half in _halves(name)] if long else [(name, size, True)]
        if place.detail and len(sharers) <= 2:
            lines.append((place.detail, 13, False))
    if more := len(sharers) - len(named):
        lines.append((text("poster.more", lang, count=more), 13, False))
    return lines


def _steps(podium: Sequence[Place]) -> dict[int, list[Place]]:
    """The players on each step, by rank. The steps run from left to right, with the best in the middle."""
    places = on_podium(podium)
    ranks = sorted({place.rank for place in places if place.rank})
    return {rank: [place for place in places if place.rank == rank] for rank in [*ranks[1:2], *ranks[:1], *ranks[2:]]}


def podium_height(podium: Sequence[Place], lang: Language) -> float:
    """The podium's height when it is `WIDTH` wide."""
    heights = (
        _STEP_HEIGHTS[rank] + 10 + sum(size * 1.4 for _, size, _ in _lines(sharers, lang)) + (rank == 1) * (_TROPHY + 8)
        for rank, sharers in _steps(podium).items()
    )
    return max(heights, default=0)


def _paint_step(painter: QPainter, area: QRectF, rank: int, sharers: Sequence[Place], lang: Language) -> None:
    top, foot = map(QColor, _METALS[rank])
    metal, outline = QLinearGradient(area.topLeft(), area.bottomLeft()), QPainterPath()
    metal.setStops([(0, top), (1, foot)])
    outline.setFillRule(Qt.FillRule.WindingFill)
    outline.addRoundedRect(area, 10, 10)
    outline.addRect(area.adjusted(0, 20, 0, 0))
    painter.fillPath(outline, metal)
    title, points = text(_PLACE_TITLES[rank], lang), sharers[0].points
    title = text("poster.shared", lang, place=title) if len(sharers) > 1 else title
    scored = points if isinstance(points, str) else text("poster.points", lang, points=shown(points))
    size, middle = {1: 36, 2: 28, 3: 25}[rank], area.center().y()
    line = QRectF(area.left() + 10, middle - size * 1.2, area.width() - 20, size * 1.4)
    write(painter, line, title, size, dark("on_accent"), _MIDDLE, bold=True, least=0.4)
    write(painter, line.translated(0, size * 1.15), scored, size * 0.64, dark("on_accent"), _MIDDLE)


def _paint_trophy(painter: QPainter, foot: QPointF) -> None:
    centre = foot - QPointF(0, _TROPHY / 2 + 4)
    glow = QRadialGradient(centre, _TROPHY * 1.5)
    glow.setStops([(0, dark("accent", 90)), (0.45, dark("accent", 26)), (1, dark("accent", 0))])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawEllipse(centre, _TROPHY * 1.5, _TROPHY * 1.5)
    cup = QRectF(0, 0, _TROPHY, _TROPHY)
    cup.moveCenter(centre)
    paint_mark(painter, cup, "trophy", dark("day_sky"))


def paint_podium(painter: QPainter, area: QRectF, podium: Sequence[Place], lang: Language) -> None:
    """Paint it as large as fits, centred on the area's lower edge."""
    steps = _steps(podium)
    if not steps:
        return
    scale = min(area.width() / WIDTH, area.height() / podium_height(podium, lang))
    painter.save()
    painter.translate(area.center().x(), area.bottom())
    painter.scale(scale, scale)
    for order, (rank, sharers) in enumerate(steps.items()):
        left, y = (order - len(steps) / 2) * (_STEP_WIDTH + _STEP_GAP) + _STEP_GAP / 2, -float(_STEP_HEIGHTS[rank])
        _paint_step(painter, QRectF(left, y, _STEP_WIDTH, -y), rank, sharers, lang)
        y -= 10
        for words, size, name in reversed(_lines(sharers, lang)):
            y -= size * 1.4
            ink = dark("on_night" if name else "secret")
            write(painter, QRectF(left + 4, y, _STEP_WIDTH - 8, size * 1.4), words, size, ink, _MIDDLE, name, 0.62)
        if rank == 1:
            _paint_trophy(painter, QPointF(left + _STEP_WIDTH / 2, y))
    painter.restore()
