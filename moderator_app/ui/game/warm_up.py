"""Work done as a game opens, so that no key press has to do it."""

import gc
from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QFont, QPainter, QPixmap

from moderator_app import text
from moderator_app.text import Language
from moderator_app.ui.game.beat_list import font_of
from moderator_app.ui.kit import theme

_AT_A_TIME = 12
_SETTLED_MS = 300


def _uses() -> list[tuple[QFont, tuple[str, ...]]]:
    """Each font of the game screen, with the areas of the catalogue that are drawn in it."""
    return [
        (font_of(30, True), ("say", "line", "role", "why", "wins")),
        (font_of(22), ("say", "line", "role", "title", "step")),
        (font_of(17), ("say", "line", "role")),
        (font_of(15), ("ask",)),
        (theme.font(15, True), ("role",)),
        (theme.font(14, True), ("role", "action")),
        (theme.font(14), ("role", "form", "action", "turn", "hand", "question", "step")),
        (theme.font(13), ("earned", "chip", "skill", "step", "cause", "action")),
        (font_of(28, True), ("sign", "role", "skill")),
        (font_of(24, True), ("action", "form")),
        (font_of(19), ("cue", "why", "role")),
    ]


@cache
def _work(lang: Language, scale: int) -> Iterator[tuple[QFont, str]]:
    """One iterator for each language and size, so that a later game goes on where the last left off."""
    words: dict[str, str] = {}
    for font, areas in _uses():
        for area in areas:
            words.setdefault(area, "".join(entry[lang] for entry in text.area_entries(area)))
        letters = "".join(dict.fromkeys("".join(words[area] for area in areas)))
        yield from ((font, letters[start : start + _AT_A_TIME]) for start in range(0, len(letters), _AT_A_TIME))


def warm_up(parent: QObject, lang: Language) -> None:
    """Draw the prompt's characters in idle moments: a Chinese glyph costs most the first time."""
    # One game makes too few objects to start a collection, if it begins with none pending.
    QTimer.singleShot(_SETTLED_MS, parent, lambda: gc.collect())
    timer, scrap = QTimer(parent, interval=0), QPixmap(600, 60)

    def draw_some() -> None:
        if work := next(_work(lang, theme.px(100)), None):
            with QPainter(scrap) as painter:
                painter.setFont(work[0])
                painter.drawText(0, 45, work[1])
        else:
            timer.stop()

    timer.timeout.connect(draw_some)
    timer.start()
