"""One game as a long picture for a group chat. It uses no widget, so it needs no display and may run in a thread."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QImage, QImageWriter, QPainter, QPen

from moderator_app.journal.game import Game
from moderator_app.review.digest import Digest, Player, digest
from moderator_app.text import Language, points
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_emblem
from moderator_app.ui.kit.line_list import points_color

# It is laid out for a phone, and drawn at twice that size.
WIDTH, SCALE = 540, 2
_EDGE, _PAD, _GAP = 18, 12, 8
_INNER = WIDTH - 2 * _EDGE
# Qt cannot paint beyond 32,767 pixels.
_TALLEST = 32_000
_BALLOTS_A_ROW = 6
_LEFT = int(Qt.AlignmentFlag.AlignLeft)
_RIGHT = int(Qt.AlignmentFlag.AlignRight)
_CENTRE = int(Qt.AlignmentFlag.AlignHCenter)
_COLORS = {"death": "harm", "note": "secret", "amendment": "accent"}


def start_off_screen() -> None:
    """For the command line: whatever display there is, or is not, stays out of it."""
    if QGuiApplication.instance() is None:
        # On Windows "offscreen" has none of the system's fonts, which draw emoji and rare characters.
        os.environ["QT_QPA_PLATFORM"] = "windows" if sys.platform == "win32" else "offscreen"
        QGuiApplication([])


def _color(token: str) -> QColor:
    """It is light, whatever the window's theme."""
    return QColor(theme.themes()["light"][token])


def _font(size: int, bold: bool) -> QFont:
    font = QFont(theme.family())
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


class _Canvas:
    """Collects strokes, since the picture's height is known only at the end."""

    def __init__(self) -> None:
        self.y = float(_EDGE)
        self.boxes: list[tuple[QRectF, QColor]] = []
        self.strokes: list[Callable[[QPainter], None]] = []

    def _text(self, box: QRectF, flags: int, text: str, font: QFont, color: str) -> None:
        def stroke(painter: QPainter) -> None:
            painter.setFont(font)
            painter.setPen(_color(color))
            painter.drawText(box, flags, text)

        self.strokes.append(stroke)

    def line(
        self, x: float, width: float, text: str, size: int, color: str, bold: bool = False, align: int = _LEFT
    ) -> float:
        """One line at `y`, cut short if need be. Returns its width."""
        font = _font(size, bold)
        metrics = QFontMetricsF(font)
        text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, width)
        flags = align | int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip
        self._text(QRectF(x, self.y, width, 22), flags, text, font, color)
        return metrics.horizontalAdvance(text)

    def paragraph(self, x: float, width: float, text: str, size: int, color: str = "text", bold: bool = False) -> None:
        """Wrapped text at `y`, which moves below it."""
        font, flags = _font(size, bold), _LEFT | Qt.TextFlag.TextWordWrap
        needed = partial(QFontMetricsF(font).boundingRect, QRectF(0, 0, width, 0))
        if needed(flags, text).width() > width:
            flags = _LEFT | Qt.TextFlag.TextWrapAnywhere
        height = needed(flags, text).height()
        self._text(QRectF(x, self.y, width, height + size), flags, text, font, color)
        self.y += height + 3

    def emblem(self, box: QRectF, player: Player) -> None:
        ink = _color(player.side if player.role_id else "muted")
        self.strokes.append(lambda painter: paint_emblem(painter, box, player.role_id, ink))

    def heading(self, text: str) -> None:
        self.y += 14
        self.paragraph(_EDGE, _INNER, text, 19, bold=True)
        self.y += 4

    def card(self, top: float, x: float = _EDGE, width: float = _INNER) -> None:
        """A card under what was written from `top` down to `y`."""
        self.boxes.insert(0, (QRectF(x, top, width, self.y - top), _color("surface")))

    def image(self) -> QImage:
        height = self.y + _EDGE
        scale = min(SCALE, _TALLEST / height)
        image = QImage(round(WIDTH * scale), round(height * scale), QImage.Format.Format_RGB32)
        image.fill(_color("ground"))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            painter.setPen(Qt.PenStyle.NoPen)
            for box, color in self.boxes:
                painter.setBrush(color)
                painter.drawRoundedRect(box, 6, 6)
            for stroke in self.strokes:
                stroke(painter)
        return image


def _in_pairs(
    canvas: _Canvas, players: Sequence[Player], draw: Callable[[_Canvas, Player, float, float], None]
) -> None:
    """Two cards a row, each as tall as the taller."""
    width = (_INNER - _GAP) / 2
    for first in range(0, len(players), 2):
        top, bottom = canvas.y, 0.0
        lefts = [_EDGE + place * (width + _GAP) for place in range(len(players[first : first + 2]))]
        for x, player in zip(lefts, players[first : first + 2], strict=True):
            canvas.y = top + 8
            draw(canvas, player, x + _PAD, width - 2 * _PAD)
            bottom = max(bottom, canvas.y + 6)
        canvas.y = bottom
        for x in lefts:
            canvas.card(top, x, width)
        canvas.y += _GAP


def _title_line(canvas: _Canvas, player: Player, x: float, width: float, name: str = "") -> None:
    indent = canvas.line(x, 24, str(player.seat), 16, "text", True) + 6
    total = canvas.line(x, width, points(player.total), 16, points_color(player.total), True, _RIGHT) + 6
    used = indent + 6 + canvas.line(x + indent, width - indent - total, player.role, 15, player.side or "muted", True)
    canvas.line(x + used, width - used - total, name, 14, "text")
    canvas.y += 23


def _seat(canvas: _Canvas, player: Player, x: float, width: float) -> None:
    canvas.emblem(QRectF(x - 5, canvas.y, 44, 64 if player.name else 44), player)
    x, width = x + 45, width - 45
    _title_line(canvas, player, x, width)
    # The emblem leaves no room for a name beside the role.
    if player.name:
        canvas.line(x, width, player.name, 14, "text")
        canvas.y += 20
    honours = canvas.line(x, width, " ".join(player.honours), 12, "accent", True, _RIGHT)
    canvas.line(x, width - 4 - honours, player.fate, 12, "muted")
    canvas.y += 22


def _score(canvas: _Canvas, player: Player, x: float, width: float) -> None:
    _title_line(canvas, player, x, width, player.name)
    for line in player.lines:
        canvas.y -= 2
        canvas.line(x, width, points(line.points), 12, points_color(line.points), align=_RIGHT)
        canvas.y += 2
        canvas.paragraph(x, width - 36, line.text, 12, "muted")


def _story(canvas: _Canvas, told: Digest) -> None:
    for part in told.parts:
        top = canvas.y
        canvas.y += 9
        canvas.paragraph(_EDGE + _PAD, _INNER, part.title, 16, "secret" if part.night else "accent", True)
        for entry in part.entries:
            canvas.paragraph(_EDGE + _PAD, _INNER - 2 * _PAD, entry.text, 15, _COLORS.get(entry.kind, "text"))
        canvas.y += 7
        canvas.card(top)
        canvas.y += _GAP


def _votes(canvas: _Canvas, told: Digest) -> None:
    left, names = _EDGE + _PAD, 116
    for first in range(0, len(told.columns), _BALLOTS_A_ROW):
        columns, top = told.columns[first : first + _BALLOTS_A_ROW], canvas.y
        step = (_INNER - 2 * _PAD - names) / (_BALLOTS_A_ROW if first else len(columns))
        canvas.y += 8
        for titles, color in (([c.day for c in columns], "text"), ([c.kind for c in columns], "muted")):
            for place, title in enumerate(titles):
                canvas.line(left + names + place * step, step, title, 12, color, align=_CENTRE)
            canvas.y += 17
        canvas.y += 8
        for player in told.players:
            canvas.line(left, 22, str(player.seat), 13, "text", True)
            canvas.line(left + 22, names - 24, player.role, 12, player.side or "muted")
            for place, column in enumerate(columns):
                if cell := column.cells.get(player.seat):
                    x, token = left + names + place * step, theme.camp_ink(cell.camp)
                    tint = _color(token)
                    tint.setAlpha(30 if cell.target else 16)
                    canvas.boxes.append((QRectF(x + 1, canvas.y, step - 2, 22), tint))
                    canvas.line(x, step, told.vote(cell), 13 if cell.target else 11, token, align=_CENTRE)
            canvas.y += 25
        canvas.y += 8
        canvas.card(top)
        canvas.y += _GAP
    canvas.paragraph(_EDGE, _INNER, told.words("review.vote_key"), 12, "muted")


def _left(canvas: _Canvas, told: Digest) -> None:
    top, series, count = canvas.y, told.curves.left, len(told.phase_names)
    most, x = max(max(counts) for counts in series.values()), float(_EDGE + _PAD)
    canvas.y += 6
    for side, counts in series.items():
        x += 16 + canvas.line(x, 160, f"{told.words(f'side.{side}')} {counts[0]} → {counts[-1]}", 13, side, True)
    area = QRectF(_EDGE + 44, top + 42, _INNER - 70, 96)

    def spot(place: int, value: float) -> QPointF:
        return QPointF(
            area.left() + area.width() * place / max(count - 1, 1), area.bottom() - area.height() * value / most
        )

    def stroke(painter: QPainter) -> None:
        painter.setPen(QPen(_color("raised"), 1))
        for value in range(most + 1):
            painter.drawLine(spot(0, value), spot(count - 1, value))
        for order, (side, counts) in enumerate(series.items()):
            dots = [spot(place, value) + QPointF(0, 3 * (order - 1)) for place, value in enumerate(counts)]
            style = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)[order]
            painter.setPen(QPen(_color(side), 2, style))
            painter.drawPolyline(dots)

    canvas.strokes.append(stroke)
    for value in range(0, most + 1, 1 + most // 7):
        canvas.y = spot(0, value).y() - 11
        canvas.line(_EDGE + _PAD, 20, str(value), 11, "muted")
    canvas.y = area.bottom() + 6
    for place in range(0, count, 1 + count // 16):
        canvas.line(spot(place, 0).x() - 20, 40, told.phase_names[place], 11, "muted", align=_CENTRE)
    canvas.y += 28
    canvas.card(top)
    canvas.y += _GAP


def poster(game: Game, lang: Language, notes: bool = True) -> bytes:
    """The PNG file."""
    told, canvas = digest(game, lang, brief=True, notes=notes), _Canvas()
    canvas.paragraph(_EDGE, _INNER, told.title, 26, bold=True)
    canvas.paragraph(_EDGE, _INNER, told.subtitle, 13, "muted")
    canvas.paragraph(_EDGE, _INNER, told.ending, 19, theme.camp_ink(told.winner), True)
    if told.warning:
        canvas.paragraph(_EDGE, _INNER, told.warning, 14, "harm")
    canvas.y += _GAP
    _in_pairs(canvas, told.players, _seat)
    sections: list[tuple[str, object, Callable[[], None]]] = [
        ("review.story", told.parts, partial(_story, canvas, told)),
        ("review.vote_grid", told.columns, partial(_votes, canvas, told)),
        ("review.left", told.parts, partial(_left, canvas, told)),
        ("review.scores", True, partial(_in_pairs, canvas, sorted(told.players, key=lambda p: -p.total), _score)),
    ]
    for key, content, draw in sections:
        if content:
            canvas.heading(told.words(key))
            draw()
    canvas.y += _GAP
    for line in (*told.small_print, told.words("word.app")):
        canvas.paragraph(_EDGE, _INNER, line, 11, "muted")
    file = QBuffer()
    QImageWriter(file, b"png").write(canvas.image())
    return bytes(file.data().data())
