"""Printing tables, JSON and warnings."""

import json
import sys
import unicodedata
from collections.abc import Sequence

from moderator_app.rules.message import Msg
from moderator_app.text import Language, text


def plain_number(value: float) -> int | float:
    return int(value) if value == int(value) else value


def print_json(data: object) -> None:
    """Escaped to ASCII, which a pipe leaves whole under any code page."""
    print(json.dumps(data))


def print_warning(file: object, *causes: Msg | None, lang: Language) -> None:
    """On standard error, a line for each cause that is given."""
    for cause in filter(None, causes):
        print(_clean(text("file.error", lang, file=str(file), cause=cause)), file=sys.stderr)


def _clean(words: str) -> str:
    return "".join(char if unicodedata.category(char) != "Cc" else " " for char in words)


def _width(cell: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in cell)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Columns line up with Chinese in them, and a name cannot send control codes to the terminal."""
    clean = [list(map(_clean, row)) for row in rows]
    widths = [max(map(_width, column)) for column in zip(*clean, strict=True)]
    for row in clean:
        print("  ".join(cell + " " * (w - _width(cell)) for cell, w in zip(row, widths, strict=True)).rstrip())
