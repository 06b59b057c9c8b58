"""Printing for people and for programs."""

import json
import unicodedata
from collections.abc import Sequence

import msgspec


def plain_number(value: float) -> int | float:
    return int(value) if value == int(value) else value


def print_json(data: object) -> None:
    try:
        print(msgspec.json.format(msgspec.json.encode(data), indent=0).decode())
    except UnicodeEncodeError:
        # A file's name need not be valid text.
        print(json.dumps(data, ensure_ascii=False))


def _width(cell: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in cell)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Columns line up with Chinese in them, and a name cannot send control codes to the terminal."""
    clean = [["".join(c if unicodedata.category(c) != "Cc" else " " for c in cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*clean, strict=True)]
    for row in clean:
        print("  ".join(cell + " " * (w - _width(cell)) for cell, w in zip(row, widths, strict=True)).rstrip())
