"""One game as a long picture for a group chat. It uses no widget, so it needs no display and may run in a thread."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPen

from moderator_app.journal.game import Game
from moderator_app.review.digest import Digest, DigestSeat, digest
from moderator_app.text import Language, points
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_emblem
from moderator_app.ui.kit.line_list import points_color
from moderator_app.ui.reports.canvas import CENTRE, EDGE, GAP, INNER, PAD, RIGHT, Canvas, light, png_bytes

_BALLOTS_A_ROW = 6
_COLORS = {"death": "harm", "note": "secret", "amendment": "accent"}


def start_off_screen() -> None:
    """Start Qt for the command line, so that it draws with or without a display."""
    if QGuiApplication.instance() is None:
        # On Windows "offscreen" has none of the system's fonts, which draw emoji and rare characters.
        os.environ["QT_QPA_PLATFORM"] = "windows" if sys.platform == "win32" else "offscreen"
        QGuiApplication([])


def _in_pairs(
    canvas: Canvas, players: Sequence[DigestSeat], draw: Callable[[Canvas, DigestSeat, float, float], None]
) -> None:
    """Two cards a row, each as tall as the taller."""
    width = (INNER - GAP) / 2
    for first in range(0, len(players), 2):
        top, bottom = canvas.y, 0.0
        lefts = [EDGE + place * (width + GAP) for place in range(len(players[first : first + 2]))]
        for x, player in zip(lefts, players[first : first + 2], strict=True):
            canvas.y = top + 8
            draw(canvas, player, x + PAD, width - 2 * PAD)
            bottom = max(bottom, canvas.y + 6)
        canvas.y = bottom
        for x in lefts:
            canvas.card(top, x, width)
        canvas.y += GAP


def _title_line(canvas: Canvas, player: DigestSeat, x: float, width: float, name: str = "") -> None:
    indent = canvas.line(x, 24, str(player.seat), 16, "text", True) + 6
    total = canvas.line(x, width, points(player.total), 16, points_color(player.total), True, RIGHT) + 6
    used = indent + 6 + canvas.line(x + indent, width - indent - total, player.role, 15, player.side or "muted", True)
    canvas.line(x + used, width - used - total, name, 14, "text")
    canvas.y += 23


def _seat(canvas: Canvas, player: DigestSeat, x: float, width: float) -> None:
    box, ink = QRectF(x - 5, canvas.y, 44, 64 if player.name else 44), light(player.side if player.role_id else "muted")
    canvas.strokes.append(lambda painter: paint_emblem(painter, box, player.role_id, ink))
    x, width = x + 45, width - 45
    _title_line(canvas, player, x, width)
    # The emblem leaves no room for a name beside the role.
    if player.name:
        canvas.line(x, width, player.name, 14, "text")
        canvas.y += 20
    honours = canvas.line(x, width, " ".join(player.honours), 12, "accent", True, RIGHT)
    canvas.line(x, width - 4 - honours, player.fate, 12, "muted")
    canvas.y += 22


def _score(canvas: Canvas, player: DigestSeat, x: float, width: float) -> None:
    _title_line(canvas, player, x, width, player.name)
    for line in player.lines:
        canvas.y -= 2
        canvas.line(x, width, points(line.points), 12, points_color(line.points), align=RIGHT)
        canvas.y += 2
        canvas.paragraph(x, width - 36, line.text, 12, "muted")


def _story(canvas: Canvas, summary: Digest) -> None:
    for part in summary.parts:
        top = canvas.y
        canvas.y += 9
        canvas.paragraph(EDGE + PAD, INNER, part.title, 16, "secret" if part.night else "accent", True)
        for entry in part.entries:
            canvas.paragraph(EDGE + PAD, INNER - 2 * PAD, entry.text, 15, _COLORS.get(entry.kind, "text"))
        canvas.y += 7
        canvas.card(top)
        canvas.y += GAP


def _votes(canvas: Canvas, summary: Digest) -> None:
    left, names = EDGE + PAD, 116
    for first in range(0, len(summary.columns), _BALLOTS_A_ROW):
        columns, top = summary.columns[first : first + _BALLOTS_A_ROW], canvas.y
        step = (INNER - 2 * PAD - names) / (_BALLOTS_A_ROW if first else len(columns))
        canvas.y += 8
        for titles, color in (([c.day for c in columns], "text"), ([c.kind for c in columns], "muted")):
            for place, title in enumerate(titles):
                canvas.line(left + names + place * step, step, title, 12, color, align=CENTRE)
            canvas.y += 17
        canvas.y += 8
        for player in summary.players:
            canvas.line(left, 22, str(player.seat), 13, "text", True)
            canvas.line(left + 22, names - 24, player.role, 12, player.side or "muted")
            for place, column in enumerate(columns):
                if cell := column.cells.get(player.seat):
                    x, token = left + names + place * step, theme.camp_ink(cell.camp)
                    tint = light(token)
                    tint.setAlpha(30 if cell.target else 16)
                    canvas.boxes.append((QRectF(x + 1, canvas.y, step - 2, 22), tint))
                    canvas.line(x, step, summary.vote(cell), 13 if cell.target else 11, token, align=CENTRE)
            canvas.y += 25
        canvas.y += 8
        canvas.card(top)
        canvas.y += GAP
    canvas.paragraph(EDGE, INNER, summary.words("review.vote_key"), 12, "muted")


def _survivors_chart(canvas: Canvas, summary: Digest) -> None:
    top, series, count = canvas.y, summary.curves.left, len(summary.phase_names)
    most, x = max(max(counts) for counts in series.values()), float(EDGE + PAD)
    canvas.y += 6
    for side, counts in series.items():
        x += 16 + canvas.line(x, 160, f"{summary.words(f'side.{side}')} {counts[0]} → {counts[-1]}", 13, side, True)
    area = QRectF(EDGE + 44, top + 42, INNER - 70, 96)

    def spot(place: int, value: float) -> QPointF:
        return QPointF(
            area.left() + area.width() * place / max(count - 1, 1), area.bottom() - area.height() * value / most
        )

    def stroke(painter: QPainter) -> None:
        painter.setPen(QPen(light("raised"), 1))
        for value in range(most + 1):
            painter.drawLine(spot(0, value), spot(count - 1, value))
        for order, (side, counts) in enumerate(series.items()):
            dots = [spot(place, value) + QPointF(0, 3 * (order - 1)) for place, value in enumerate(counts)]
            style = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)[order]
            painter.setPen(QPen(light(side), 2, style))
            painter.drawPolyline(dots)

    canvas.strokes.append(stroke)
    for value in range(0, most + 1, 1 + most // 7):
        canvas.y = spot(0, value).y() - 11
        canvas.line(EDGE + PAD, 20, str(value), 11, "muted")
    canvas.y = area.bottom() + 6
    for place in range(0, count, 1 + count // 16):
        canvas.line(spot(place, 0).x() - 20, 40, summary.phase_names[place], 11, "muted", align=CENTRE)
    canvas.y += 28
    canvas.card(top)
    canvas.y += GAP


def game_image(game: Game, lang: Language, notes: bool = True) -> QImage:
    summary, canvas = digest(game, lang, brief=True, notes=notes), Canvas()
    canvas.paragraph(EDGE, INNER, summary.title, 26, bold=True)
    canvas.paragraph(EDGE, INNER, summary.subtitle, 13, "muted")
    canvas.paragraph(EDGE, INNER, summary.ending, 19, theme.camp_ink(summary.winner), True)
    if summary.warning:
        canvas.paragraph(EDGE, INNER, summary.warning, 14, "harm")
    canvas.y += GAP
    _in_pairs(canvas, summary.players, _seat)
    sections: list[tuple[str, object, Callable[[], None]]] = [
        ("review.story", summary.parts, partial(_story, canvas, summary)),
        ("review.vote_grid", summary.columns, partial(_votes, canvas, summary)),
        ("review.left", summary.parts, partial(_survivors_chart, canvas, summary)),
        ("review.scores", True, partial(_in_pairs, canvas, sorted(summary.players, key=lambda p: -p.total), _score)),
    ]
    for key, content, draw in sections:
        if content:
            canvas.heading(summary.words(key))
            draw()
    canvas.y += GAP
    for line in (*summary.small_print, summary.words("word.app")):
        canvas.paragraph(EDGE, INNER, line, 11, "muted")
    return canvas.image()


def poster(game: Game, lang: Language, notes: bool = True) -> bytes:
    """The PNG file."""
    return png_bytes(game_image(game, lang, notes))
