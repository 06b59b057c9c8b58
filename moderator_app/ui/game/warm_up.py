"""Drawing the prompt's characters once, in idle moments: a Chinese glyph costs most the first time it is drawn."""

from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QPainter, QPixmap

from moderator_app import text
from moderator_app.text import Language
from moderator_app.ui.game.script import font_of
from moderator_app.ui.kit import theme

# The areas of the catalogue that each kind of block is made from.
_AREAS = {
    "say": ("say", "line", "role", "why", "wins"),
    "sign": ("sign", "role", "skill"),
    "cue": ("cue", "why", "role"),
    "enter": ("ask",),
    "entered": ("action", "form"),
}
_AT_A_TIME = 12


@cache
def _work(lang: Language, scale: int) -> Iterator[tuple[str, str]]:
    """One iterator for each language and size, so that a later game goes on where the last left off."""
    entries = text.entries()
    for kind, areas in _AREAS.items():
        letters = "".join(dict.fromkeys("".join(e[lang] for key, e in entries.items() if key.split(".")[0] in areas)))
        yield from ((kind, letters[start : start + _AT_A_TIME]) for start in range(0, len(letters), _AT_A_TIME))


def warm_up(parent: QObject, lang: Language) -> None:
    timer, scrap = QTimer(parent, interval=0), QPixmap(600, 60)

    def draw_some() -> None:
        kind, letters = next(_work(lang, theme.px(100)), ("", ""))
        if not letters:
            timer.stop()
            return
        with QPainter(scrap) as painter:
            painter.setFont(font_of(kind))
            painter.drawText(0, 45, letters)

    timer.timeout.connect(draw_some)
    timer.start()
