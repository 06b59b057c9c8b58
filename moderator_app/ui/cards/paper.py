"""Role cards on A4, to cut out: the judge shows one to give an answer without a sound."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from moderator_app.rules.model.board import Board
from moderator_app.rules.roles import ROLES
from moderator_app.text import LANGUAGES, Language, text
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_emblem, paint_mark
from moderator_app.ui.reports.paper import DOTS_PER_INCH, Printout

# Lengths are in tenths of a millimetre.
_DOTS_PER_INCH = 254
_LEFT, _TOP, _WIDTH, _HEIGHT = 120, 170, 930, 880
_COLUMNS, _ROWS = 2, 3
_EMBLEM = 400
# A camp has no emblem, so its card bears a sun or a moon.
_CAMP_MARKS = {"cards.good": "sun", "cards.wolves": "moon"}


def card_names(board: Board) -> list[str]:
    """The text key of each card: every role that can be shown on this board, then the two camps."""
    roles = [ROLES[role] for role in board.cards]
    roles += [role.shows_as for role in roles if role.shows_as]
    return [*dict.fromkeys(f"role.{role.id}" for role in roles), "cards.good", "cards.wolves"]


def _write(painter: QPainter, area: QRectF, words: str, size: int, bold: bool = False) -> None:
    """One line, as large as fits, up to `size`."""
    metrics = QFontMetricsF(theme.exact_font(size, bold))
    scale = min(1, area.width() / (metrics.horizontalAdvance(words) + 20), area.height() / metrics.height())
    painter.setFont(theme.exact_font(int(size * scale), bold))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, words)


def _card(painter: QPainter, area: QRectF, key: str, lang: Language) -> None:
    # Black on white and all of one size, so that no card can be told from its back.
    painter.setPen(QPen(Qt.GlobalColor.gray, 2, Qt.PenStyle.DashLine))
    painter.drawRect(area)
    painter.setPen(QPen(Qt.GlobalColor.black, 6))
    painter.drawRoundedRect(area.adjusted(40, 40, -40, -40), 40, 40)
    picture, ink = QRectF(area.left(), area.top() + 75, _WIDTH, _EMBLEM), QColor(Qt.GlobalColor.black)
    if key in _CAMP_MARKS:
        paint_mark(painter, picture.adjusted(0, 20, 0, -20), _CAMP_MARKS[key], ink)
    else:
        paint_emblem(painter, picture, key.removeprefix("role."), ink)
    _write(painter, area.adjusted(70, 75 + _EMBLEM, -70, -135), text(key, lang), 200, bold=True)
    other = next(each for each in LANGUAGES if each != lang)
    _write(painter, area.adjusted(70, _HEIGHT - 145, -70, -60), text(key, other), 56)


def _side(title: str, keys: Sequence[str], lang: Language, painter: QPainter) -> None:
    painter.scale(DOTS_PER_INCH / _DOTS_PER_INCH, DOTS_PER_INCH / _DOTS_PER_INCH)
    painter.setPen(Qt.GlobalColor.black)
    _write(painter, QRectF(_LEFT, _TOP - 90, _WIDTH * _COLUMNS, 70), title, 38)
    for place, key in enumerate(keys):
        y, x = divmod(place, _COLUMNS)
        _card(painter, QRectF(_LEFT + x * _WIDTH, _TOP + y * _HEIGHT, _WIDTH, _HEIGHT), key, lang)


def role_cards(board: Board, lang: Language) -> Printout:
    title, keys, most = text("cards.title", lang, board=board.name.get(lang)), card_names(board), _COLUMNS * _ROWS
    return Printout(title, [partial(_side, title, keys[at : at + most], lang) for at in range(0, len(keys), most)])
