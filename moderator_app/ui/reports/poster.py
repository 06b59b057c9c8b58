"""Drawing a poster of results: the podium at night, and the rankings on cards below it."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from moderator_app.reports.pages import shown
from moderator_app.reports.poster import Place, Poster, Ranking
from moderator_app.text import Language, text
from moderator_app.ui.reports.canvas import CENTRE, EDGE, GAP, INNER, PAD, RIGHT, WIDTH, Canvas, light, plain_font
from moderator_app.ui.reports.podium import medal_color, paint_podium, paint_sky, podium_height

_LEFT, _RIGHT = EDGE + PAD, WIDTH - EDGE - PAD
_RANK = 30
_NAMES = _LEFT + _RANK + 8
# Figures that would leave a name less than this go on lines of their own.
_NARROWEST_NAME = 130
_FIGURE_SIZE, _FIGURE_LINE = 13, 19


def _widest(texts: Sequence[str], size: int, bold: bool = False) -> float:
    return max(map(QFontMetricsF(plain_font(size, bold)).horizontalAdvance, texts), default=0)


def _head(canvas: Canvas, poster: Poster, lang: Language) -> None:
    canvas.y = 34
    size = next((size for size in (36, 30) if _widest([poster.title], size, True) <= INNER - 2 * PAD), 26)
    canvas.paragraph(_LEFT, INNER - 2 * PAD, poster.title, size, "day_sky", True, CENTRE)
    if poster.subtitle:
        canvas.paragraph(_LEFT, INNER - 2 * PAD, poster.subtitle, 15, "on_night", align=CENTRE)
    stage = QRectF(0, canvas.y + 24, WIDTH, podium_height(poster.podium, lang))
    canvas.y = round(stage.bottom())
    stage.moveBottom(canvas.y)
    canvas.strokes.insert(0, lambda painter: paint_sky(painter, QRectF(0, 0, WIDTH, stage.bottom())))
    canvas.strokes.append(lambda painter: paint_podium(painter, stage.adjusted(EDGE, 0, -EDGE, 0), poster.podium, lang))
    canvas.y += GAP


class _Columns:
    """Where a ranking's figures go: beside the name, or in even lines below it."""

    def __init__(self, ranking: Ranking, points_head: str) -> None:
        totals = [shown(place.points) for place in ranking.places]
        self.points = min(max(_widest(totals, 17, True), _widest([points_head], 12)) + 12, 130)
        widths = []
        for at, head in enumerate(ranking.columns):
            cells = [shown(figure) for place in ranking.places for figure in place.figures[at : at + 1]]
            widths.append(min(max(_widest(cells, _FIGURE_SIZE), _widest([head], 12), 22) + 10, 120))
        room = _RIGHT - self.points - _NAMES
        self.below = sum(widths) > room - _NARROWEST_NAME
        self.name = room if self.below else room - sum(widths)
        # For each figure: its line, its left edge and its width.
        self.spots = [(0, _NAMES + self.name + sum(widths[:at]), width) for at, width in enumerate(widths)]
        if self.below:
            lines = ceil(len(widths) / ((_RIGHT - _NAMES) // max(widths)))
            across = ceil(len(widths) / lines)
            step = (_RIGHT - _NAMES) / across
            self.spots = [(at // across, _NAMES + at % across * step, step) for at in range(len(widths))]

    def write(self, canvas: Canvas, figures: Sequence[str], size: int) -> None:
        """Write one row's figures. `canvas.y` moves down only if they go below the name."""
        top = canvas.y
        for (line, x, width), figure in zip(self.spots, figures, strict=False):
            canvas.y = top + line * _FIGURE_LINE
            canvas.line(x, width, figure, size, "muted", align=CENTRE)
        canvas.y = top + (self.spots[-1][0] + 1) * _FIGURE_LINE if self.below else top


def _rule(canvas: Canvas, color: str, weight: float) -> None:
    line = QRectF(_LEFT, canvas.y - weight / 2, _RIGHT - _LEFT, weight)
    canvas.strokes.append(lambda painter: painter.fillRect(line, light(color)))


def _rank(canvas: Canvas, place: Place, medals: bool) -> None:
    if medals and (metal := medal_color(place.rank)):
        disc = QRectF(_LEFT + 2, canvas.y - 2, _RANK - 4, _RANK - 4)

        def stroke(painter: QPainter) -> None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(metal)
            painter.drawEllipse(disc)

        canvas.strokes.append(stroke)
    canvas.line(_LEFT - 2, _RANK + 4, str(place.rank or "–"), 15, "text", True, CENTRE)


def _row(canvas: Canvas, place: Place, columns: _Columns, medals: bool) -> None:
    top = canvas.y
    beside = place.detail and _widest([place.name], 16) + _widest([place.detail], 12) + 14 <= columns.name
    tall = 17 if place.detail and not beside else 0
    canvas.y = top + 7
    # A long name shrinks before it is cut short.
    size = next((size for size in (16, 14) if _widest([place.name], size) <= columns.name - 4), 13)
    used = canvas.line(_NAMES, columns.name - 4, place.name, size, "text")
    indent = used + 8 if beside else 0
    canvas.y += tall + 1
    canvas.line(_NAMES + indent, columns.name - indent - 4, place.detail, 12, "muted")
    canvas.y = top + 7 + tall / 2
    _rank(canvas, place, medals)
    canvas.line(_RIGHT - columns.points, columns.points, shown(place.points), 17, "accent", True, RIGHT)
    if columns.below:
        canvas.y = top + 28 + tall
    columns.write(canvas, [shown(figure) or "–" for figure in place.figures], _FIGURE_SIZE)
    canvas.y = canvas.y + 8 if columns.below else top + 36 + tall


def _ranking(canvas: Canvas, ranking: Ranking, medals: bool, lang: Language) -> None:
    points_head = ranking.points_head or text("word.column_total", lang)
    columns = _Columns(ranking, points_head)
    canvas.heading(ranking.title)
    top = canvas.y
    canvas.y += 6
    canvas.line(_RIGHT - columns.points, columns.points, points_head, 12, "muted", align=RIGHT)
    canvas.y += _FIGURE_LINE * columns.below
    columns.write(canvas, ranking.columns, 12)
    canvas.y += 8 if columns.below else 26
    for at, place in enumerate(ranking.places):
        _rule(canvas, *(("day_horizon", 2) if at and at == ranking.line else ("raised", 1)))
        _row(canvas, place, columns, medals)
    canvas.y += 4
    canvas.card(top)
    canvas.y += GAP


def poster_image(poster: Poster, lang: Language) -> QImage:
    canvas = Canvas()
    _head(canvas, poster, lang)
    for warning in poster.warnings:
        canvas.y += GAP
        canvas.paragraph(EDGE, INNER, warning, 14, "harm")
    for ranking in poster.rankings:
        if ranking.places:
            # Medals would mislead where the first three only go through a cut.
            _ranking(canvas, ranking, bool(poster.podium) and not ranking.line, lang)
    canvas.y += GAP
    for line in poster.footnotes:
        canvas.paragraph(EDGE, INNER, line, 12, "muted")
    canvas.y += GAP
    canvas.paragraph(EDGE, INNER, text("word.app", lang), 11, "faint", align=CENTRE)
    return canvas.image()
