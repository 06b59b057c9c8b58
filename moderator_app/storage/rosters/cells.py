"""The cells of a roster, from typed text, a text file or a workbook."""

import csv
import io
import re

from msgspec.structs import replace

from moderator_app.rules.message import msg, refuse
from moderator_app.storage.files import LIST_ENCODINGS, at, decode
from moderator_app.storage.rosters.numbered import numbered_cells, run_on
from moderator_app.storage.rosters.words import (
    GROUP,
    GROUP_HEADER,
    GROUP_LINE,
    GROUP_TITLE,
    HAN,
    NAME_HEADERS,
    clean,
    heading,
    section,
)
from moderator_app.storage.rosters.workbook import (
    MAX_COLUMNS,
    MAX_ROWS,
    Grid,
    Worksheet,
    is_workbook,
    too_large,
    workbook_pages,
)
from moderator_app.tournament.phones import without_phones

MAX_CELLS = 100_000
# The encodings that the organiser may pick: Python's name, and the one that is shown.
ENCODINGS = {
    "utf-8": "UTF-8",
    "gb18030": "GBK",
    "cp950": "Big5",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "cp1252": "Windows-1252",
}
_LONGEST_CELL = 1000
_SEPARATORS = "\t,;，；、|"


def file_pages(data: bytes, encoding: str | None = None) -> list[Worksheet]:
    if not is_workbook(data):
        return [text_page(_text(data, encoding))]
    pages = workbook_pages(data)
    _count_cells([page.grid for page in pages])
    return [_tidy(page) for page in pages]


def _text(data: bytes, encoding: str | None) -> str:
    try:
        return data.decode(encoding) if encoding else decode(data, LIST_ENCODINGS)
    except UnicodeDecodeError:
        raise refuse("roster_file.wrong_encoding", encoding=ENCODINGS[encoding or ""]) from None


def text_page(text: str) -> Worksheet:
    # WeChat ends each @ mention with a narrow space.
    text = re.sub("@([^@\n\u2005]{1,40})\u2005", r"\1 ", text)
    lines = _checked_text(text).split("\n")
    runs = [run_on(line) for line in lines]
    if sum(map(len, runs)) > len(lines):
        rest = (re.sub(r"^\s*\d+[.、．)）]", "", line) for line in lines)
        text = "\n".join("、".join(run) or line for run, line in zip(runs, rest, strict=True))
    # The commas of a numbered list are punctuation, so it is looked for before a separator is.
    elif grid := _numbered(dict(enumerate(lines, 1))):
        return Worksheet(grid, numbered=True)
    grid = split(text)
    _count_cells([grid])
    # 、 lists things of one kind.
    widest = max(grid.values(), key=len, default=[])
    listed = len(widest) > 2 and "、".join(widest[-2:]) in text.replace("、 ", "、")
    return _tidy(Worksheet(grid, running=listed or sum(map(len, runs)) > len(lines)))


def _numbered(lines: dict[int, str]) -> Grid:
    grid = numbered_cells({row: line[:_LONGEST_CELL] for row, line in lines.items()})
    _count_cells([grid])
    return _padded(grid)


def _count_cells(sheets: list[Grid]) -> None:
    if sum(len(cells) - cells.count("") for grid in sheets for cells in grid.values()) > MAX_CELLS:
        raise refuse("roster_file.too_many_cells", most=MAX_CELLS)


def _tidy(page: Worksheet) -> Worksheet:
    """Without its blank rows, and with as many cells in each row."""
    # Long remarks are cut short, but a single line may hold all the names.
    longest = _LONGEST_CELL * (1 if len(page.grid) > 1 else 10)
    rows = {n: [cell and clean(cell.strip()[:longest]) for cell in row] for n, row in page.grid.items() if any(row)}
    rows = {n: cells for n, cells in rows.items() if any(cells)}
    if grid := _numbered({n: "\t".join(cells) for n, cells in rows.items()}):
        return replace(page, grid=grid, numbered=True)
    if all(len(cells) == 1 for cells in rows.values()):
        rows = _split_at_spaces({n: cells[0] for n, cells in rows.items()})
    for number, (first, *rest) in rows.items():
        if line := GROUP_LINE.fullmatch(first):
            rows[number] = [f"{line[1]}：", *([line[2]] if any(rest) else _names(line[2])), *rest]
    return replace(page, grid=_padded(rows))


def _padded(grid: Grid) -> Grid:
    width = max(map(len, grid.values()), default=0)
    if width * len(grid) > MAX_ROWS * MAX_COLUMNS:
        raise too_large()
    return {n: cells + [""] * (width - len(cells)) for n, cells in grid.items()}


def _names(line: str) -> list[str]:
    """Spaces separate Chinese names, but not the words of an English one."""
    words = line.split()
    chinese = [word for word in words if re.search(HAN, word)]
    return words if len(chinese) * 2 > len(words) and all(len(word) > 1 for word in words) else [line]


def _split_at_spaces(lines: dict[int, str]) -> Grid:
    """Lines with no separator: spaces separate a name from its group, and the names on a single line."""
    if len(lines) == 1 and not GROUP_LINE.match(next(iter(lines.values()))):
        return {n: _names(line) for n, line in lines.items()}
    if any(map(GROUP_LINE.match, lines.values())):
        return {n: [line] for n, line in lines.items()}
    if all(section(line.partition(" ")[0]) and len(_names(line)) > 3 for line in lines.values()):
        return {n: line.split() for n, line in lines.items()}
    top = next(iter(lines.values()), "").split()
    even = len(top) > 1 and all(len(line.split()) == len(top) for line in lines.values())
    if even and any(pattern.fullmatch(heading(word)) for pattern in NAME_HEADERS for word in top if not word.isascii()):
        return {n: line.split() for n, line in lines.items()}
    bare = {n: without_phones(line) for n, line in lines.items()}
    for part in (str.rpartition, str.partition):
        parted = {n: part(line, " ")[::2] for n, (line, _) in bare.items()}
        groups = [cells[part is str.rpartition] for cells in parted.values() if all(cells)]
        named = [group for group in groups if GROUP_TITLE.fullmatch(group)]
        coded = [group for group in groups if GROUP.fullmatch(group)]
        headed = any(GROUP_HEADER.fullmatch(heading(group)) for group in groups[:2])
        if headed or len(named) * 2 > len(lines) or len(coded) >= max(len(lines) - 1, 2 * len(set(coded)), 4):
            return {n: [*cells, *bare[n][1]] if all(cells) else [lines[n]] for n, cells in parted.items()}
    return {n: [line] for n, line in lines.items()}


def _checked_text(text: str) -> str:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip()
    if re.search(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]", text) or re.match(r"\s*(<\?xml|<html|%PDF|\{\\rtf)", text, re.I):
        raise refuse("roster_file.not_a_table")
    if text.count("\n") >= MAX_ROWS or sum(map(text.count, _SEPARATORS)) > MAX_ROWS * MAX_COLUMNS:
        raise too_large()
    return text


def split(text: str) -> Grid:
    # After a line's number, 、 is not a separator.
    text = re.sub(r"(?m)^([^\S\n]*\d+)、", r"\1. ", _checked_text(text))
    if hint := re.match(r"sep=([,;\t|])\n", text, re.I):
        separator, text = hint[1], text[hint.end() - 1 :]
    else:
        bare = [line.strip(" ") for line in re.sub(r'"[^"]*"', "x", text).split("\n")]
        separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in bare))
        if separator in "，；" or (separator == "," and "，" in text and '"' not in text and _mixes_commas(bare)):
            text, separator = re.sub("[，,]" if separator in "，," else "[；;]", "\t", text), "\t"
    grid: Grid = {}
    lines = io.StringIO(text)
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if any("\n" in cell for cell in cells) and text.count('"') % 2:
                raise csv.Error
            grid[len(grid) + 1] = cells
    except csv.Error:
        raise at(msg("roster_file.row", row=len(grid) + 1), msg("roster_file.open_quote")) from None
    # Names typed on one line are not columns.
    width = MAX_COLUMNS if len(grid) > 1 else MAX_ROWS
    if any(any(cells[width:]) for cells in grid.values()):
        raise too_large()
    return {number: cells[:width] for number, cells in grid.items()}


def _mixes_commas(lines: list[str]) -> bool:
    """Typed with both kinds of comma, as happens when the input method is switched."""
    return len(lines) == 1 or any("，" in line and "," not in line for line in lines[1:])
