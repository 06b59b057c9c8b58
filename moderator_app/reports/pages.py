"""A report as plain data, and as HTML in which every cell is escaped."""

from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import TYPE_CHECKING

from msgspec import Struct

from moderator_app.paths import RESOURCES
from moderator_app.text import number

if TYPE_CHECKING:
    from jinja2 import Template

Cell = str | float | None


class Table(Struct, frozen=True):
    title: str
    heads: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    # On paper: each column's share of the width in percent, the rows above the cut line, and sizes in pixels.
    widths: Sequence[float] = ()
    line: int = 0
    padding: int = 2
    size: int = 12
    # They go under the table, wherever it is written.
    warnings: Sequence[str] = ()
    # Columns of figures, in which text is centred as numbers are.
    centred: Sequence[int] = ()
    # On paper, it begins at the top of a new side.
    starts_side: bool = False


class Lines(Struct, frozen=True):
    title: str
    lines: Sequence[str]


class Signatures(Struct, frozen=True):
    signers: Sequence[str]
    title: str = ""


Block = Table | Lines | Signatures


def pairs_table(title: str, pairs: Sequence[tuple[str, str]], widths: tuple[float, float], across: int) -> Table:
    """Names and values, read down each of `across` columns."""
    down = ceil(len(pairs) / across)
    filled = [*pairs, *[("", "")] * (down * across - len(pairs))]
    rows = [[cell for pair in filled[y::down] for cell in pair] for y in range(down)]
    return Table(title, [""] * 2 * across, rows, widths * across, padding=1, size=11)


class Page(Struct, frozen=True):
    """It starts a new sheet of paper, and runs on over as many as it needs."""

    title: str
    note: str
    blocks: Sequence[Block]


@cache
def _template() -> "Template":
    # 40 ms, which the screens that only list their reports are spared.
    from jinja2 import Environment  # noqa: PLC0415

    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string((RESOURCES / "reports" / "page.html").read_text("utf-8"))


def shown(cell: Cell) -> str:
    return cell if isinstance(cell, str) else "" if cell is None else number(cell)


def html(page: Page) -> str:
    return _template().render(page=page, shown=shown)
