"""Painting a projector scene. Sizes are for a screen 1080 pixels high, and are scaled to any other."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath, QPen

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.painting import box, write
from moderator_app.ui.kit.words import spoken_language
from moderator_app.ui.projector.scene import Floor, Listing, ProjectedSeat, ProjectorScene
from moderator_app.ui.reports.podium import dark, paint_podium, paint_sky

_NARROWEST, _LOWEST = 1440, 1080
_MARGIN, _GAP, _HEADER = 40, 14, 112
_LEFT, _MIDDLE, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
_write = partial(write, align=_MIDDLE)
_TONES = {"badge": "accent", "harm": "harm", "info": "info"}


def paint(painter: QPainter, size: QSize, scene: ProjectorScene, floor: Floor | None) -> None:
    scale = min(size.width() / _NARROWEST, size.height() / _LOWEST)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(scale, scale)
    whole = QRectF(0, 0, size.width() / scale, size.height() / scale)
    if scene.podium:
        return _ceremony(painter, whole, scene)
    if not scene.places and not scene.listings:
        return _moon(painter, whole, scene.headline)
    painter.fillRect(whole, theme.color("ground"))
    header = QRectF(_MARGIN, 0, whole.width() - 2 * _MARGIN, _HEADER)
    _write(painter, header.adjusted(0, 0, -300, 0), scene.title, 46, "text", align=_LEFT)
    _write(painter, header, scene.phase, 52, "accent", align=_RIGHT, bold=True)
    body = whole.adjusted(_MARGIN, _HEADER, -_MARGIN, -_MARGIN)
    return _table(painter, body, scene, floor) if scene.places else _side_by_side(painter, body, scene.listings)


def _box(painter: QPainter, area: QRectF, ground: str, edge: str = "", radius: float = 18) -> None:
    box(painter, area, ground, radius, edge, 3)


def _band(area: QRectF, top: float, height: float) -> QRectF:
    return QRectF(area.left() + 24, area.top() + top, area.width() - 48, height)


def _moon(painter: QPainter, whole: QRectF, words: str) -> None:
    """The night scene. It is dark in either theme: a bright screen would show movement through closed eyelids."""
    painter.fillRect(whole, dark("ground"))
    centre = whole.center() - QPointF(0, 120)
    moon, shadow = QPainterPath(), QPainterPath()
    moon.addEllipse(centre, 170, 170)
    shadow.addEllipse(centre + QPointF(76, -54), 146, 146)
    painter.fillPath(moon - shadow, dark("accent"))
    _write(painter, _band(whole, centre.y() + 230, 150), words, 104, dark("muted"))


def _ceremony(painter: QPainter, whole: QRectF, scene: ProjectorScene) -> None:
    """The podium, with up to two listings above one another at its right."""
    paint_sky(painter, whole, 2.4)
    _write(painter, _band(whole, 44, 130), scene.title, 92, dark("day_sky"), bold=True, least=0.45)
    _write(painter, _band(whole, 176, 56), scene.detail, 38, dark("on_night"))
    stage = whole.adjusted(_MARGIN, 264, -_MARGIN, 0)
    if scene.listings:
        side = stage.adjusted(stage.width() * 0.69, 0, 0, -_MARGIN)
        stage.setRight(side.left() - _MARGIN)
        lines, room = sum(len(each.lines) + 1 for each in scene.listings), 24 + _GAP
        pitch = min((side.height() + _GAP - room * len(scene.listings)) / lines, 72)
        top = side.bottom() + _GAP - room * len(scene.listings) - pitch * lines
        for listing in scene.listings:
            area = QRectF(side.left(), top, side.width(), pitch * (len(listing.lines) + 1) + 24)
            _box(painter, area, "surface")
            _listing(painter, area.adjusted(4, 12, -4, 0), listing, pitch)
            top = area.bottom() + _GAP
    paint_podium(painter, stage, scene.podium, spoken_language())


def _table(painter: QPainter, body: QRectF, scene: ProjectorScene, floor: Floor | None) -> None:
    rows, width = (len(scene.places) + 1) // 2, body.width() * 0.27
    pitch = min((body.height() + _GAP) / rows, 240)
    for index, seat in enumerate(scene.places):
        side, row = divmod(index, rows)
        area = QRectF(body.right() - width if side else body.left(), body.top() + row * pitch, width, pitch - _GAP)
        _seat(painter, area, seat, floor is not None and floor.seat == seat.seat)
    stage = body.adjusted(width + 2 * _GAP, 0, -width - 2 * _GAP, 0)
    # While somebody speaks, the listings show below the clock only if they are short.
    lines = sum(len(listing.lines) + 1 for listing in scene.listings)
    listings = scene.listings if not floor or lines <= 9 else ()
    height = stage.height() if not listings else 440 if floor else 220 if scene.detail else 160
    top = QRectF(stage.left(), stage.top(), stage.width(), height)
    _box(painter, top, "surface")
    if floor:
        _floor(painter, top, floor, scene.places[floor.seat - 1].name)
    else:
        size = 80 if listings else 112
        start = (height - size * 1.4 - (size * 0.9 if scene.detail else 0)) / 2
        _write(painter, _band(top, start, size * 1.4), scene.headline, size, "accent", bold=True, least=0.4)
        _write(painter, _band(top, start + size * 1.4, size * 0.8), scene.detail, size * 0.55, "text", least=0.3)
    if listings:
        below = stage.adjusted(0, height + _GAP, 0, 0)
        _box(painter, below, "surface")
        pitch = min((below.height() - 24) / lines, 92)
        for listing in listings:
            _listing(painter, below.adjusted(0, 12, 0, 0), listing, pitch)
            below.setTop(below.top() + pitch * (len(listing.lines) + 1))


def _seat(painter: QPainter, area: QRectF, seat: ProjectedSeat, speaking: bool) -> None:
    ground, edge = ("picked", "accent") if speaking else ("ground", "line") if seat.out else ("surface", "")
    _box(painter, area, ground, edge)
    unit = min(area.height(), 132, area.width() / 3.4)
    disc = QRectF(area.left() + unit * 0.14, area.center().y() - unit * 0.37, unit * 0.74, unit * 0.74)
    _box(painter, disc, "accent" if speaking else "ground" if seat.out else "raised", radius=14)
    ink = "muted" if seat.out else "text"
    _write(painter, disc, str(seat.seat), unit * 0.46, "on_accent" if speaking else ink, bold=True)
    if seat.out and not speaking:
        painter.setPen(QPen(theme.color("harm"), 5, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(disc.bottomLeft() + QPointF(8, -8), disc.topRight() + QPointF(-8, 8))
    chips = " · ".join(text for text, _ in seat.chips)
    tone = next((_TONES[tone] for _, tone in seat.chips if tone in _TONES), "muted")
    lines = [line for line in ((seat.name, unit * 0.38, ink), (chips, max(unit * 0.26, 28), tone)) if line[0]]
    left, top = disc.right() + unit * 0.14, area.center().y() - sum(size for _, size, _ in lines) * 0.625
    for text, size, color in lines:
        _write(painter, QRectF(left, top, area.right() - left - 12, size * 1.25), text, size, color, align=_LEFT)
        top += size * 1.25


def _floor(painter: QPainter, area: QRectF, floor: Floor, name: str) -> None:
    unit = min(area.height() / 440, 1.45)
    area = area.adjusted(0, (area.height() - 440 * unit) / 2, 0, 0)
    _write(
        painter, _band(area, 16 * unit, 90 * unit), f"▶ {floor.seat}  {name}".strip(), 68 * unit, "accent", bold=True
    )
    face = _band(area, 116 * unit, 210 * unit)
    if floor.warning:
        _box(painter, face, "harm")
    ink = "ground" if floor.warning else "text" if floor.running else "muted"
    _write(painter, face.adjusted(16, -16 * unit, -16, 0), floor.time, 180 * unit, ink, bold=True, least=0.3)
    bar = _band(area, 340 * unit, 14)
    _box(painter, bar, "raised", radius=7)
    bar.setWidth(bar.width() * floor.share)
    _box(painter, bar, "harm" if floor.warning else "accent", radius=7)
    _write(painter, _band(area, 368 * unit, 56 * unit), floor.note, 36 * unit, "muted")


def _listing(painter: QPainter, area: QRectF, listing: Listing, pitch: float) -> None:
    size = pitch * 0.62
    _write(painter, _band(area, 0, pitch), listing.title, min(size, 40), "muted", align=_LEFT)
    metrics = QFontMetricsF(theme.exact_font(int(size), True))
    lead = min(max((metrics.horizontalAdvance(line.lead) for line in listing.lines), default=0), area.width() / 4) + 12
    figure = max((metrics.horizontalAdvance(line.figure) for line in listing.lines), default=0) + 24
    for place, line in enumerate(listing.lines, 1):
        band, ink = _band(area, place * pitch, pitch), "accent" if line.strong else "text"
        if line.strong:
            _box(painter, band.adjusted(-12, 2, 12, -2), "picked", radius=10)
        _write(painter, QRectF(band.left(), band.top(), lead, pitch), line.lead, size, ink, align=_LEFT, bold=True)
        # Every voter of a ballot must show, however small; a long name may be cut.
        least = 0.7 if line.text.strip("← 0123456789") else 0.2
        _write(painter, band.adjusted(lead + 12, 0, -figure, 0), line.text, size, "text", align=_LEFT, least=least)
        _write(painter, band, line.figure, size, ink, align=_RIGHT, bold=True)


def _side_by_side(painter: QPainter, body: QRectF, listings: tuple[Listing, ...]) -> None:
    width = min((body.width() + 2 * _GAP) / len(listings), 1100)
    left = body.center().x() - width * len(listings) / 2 + _GAP
    pitch = min((body.height() - 24) / (max(len(listing.lines) for listing in listings) + 1), 92)
    for place, listing in enumerate(listings):
        area = QRectF(left + place * width, body.top(), width - 2 * _GAP, body.height())
        _box(painter, area, "surface")
        _listing(painter, area.adjusted(8, 12, -8, 0), listing, pitch)
