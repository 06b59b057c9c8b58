"""The cells of a roster, from typed text, CSV or xlsx."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from xml.parsers import expat

from moderator_app.rules.message import Refusal, msg, refuse
from moderator_app.storage.files import at, decode

MAX_ROWS = 10_000
MAX_COLUMNS = 256
MAX_UNPACKED = 16 * 1024 * 1024
MAX_PARTS = 1000

# The cells of each row, under the row's number as a spreadsheet shows it.
Grid = dict[int, list[str]]

_SEPARATORS = "\t,;，；、|"
_PRIVATE_USE = re.compile("[\ue000-\uf8ff]")


def _too_large() -> Refusal:
    return refuse("roster_file.too_large", rows=MAX_ROWS, columns=MAX_COLUMNS)


def grids(data: bytes) -> Iterator[Grid]:
    """One for each visible sheet. The content tells the kind of file, since the extension often lies."""
    if data.startswith(b"PK\x03\x04"):
        yield from _sheets(_repacked(data))
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refuse("roster_file.old_workbook")
    else:
        yield split(_text(data))


def _text(data: bytes) -> str:
    """As `decode`, but Excel in Taiwan saves Big5 and in the West cp1252, and both can pass for GBK."""
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            data.decode()
        return decode(data)
    with suppress(UnicodeDecodeError):
        if not re.search(rb"[\x80-\xff]{2}|[\x81-\x89\0]", data):
            return data.decode("cp1252")
    with suppress(UnicodeDecodeError):
        if not data.startswith((b"\xff\xfe", b"\xfe\xff")) and _PRIVATE_USE.search(data.decode("gb18030", "ignore")):
            return data.decode("cp950")
    return decode(data)


def split(text: str) -> Grid:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip()
    if re.search(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]", text) or re.match(r"\s*(<\?xml|<html|%PDF|\{\\rtf)", text, re.I):
        raise refuse("roster_file.not_a_table")
    if text.count("\n") >= MAX_ROWS:
        raise _too_large()
    # Here the mark ends a number, and separates nothing.
    text = re.sub(r"(?m)^([^\S\n]*\d+)、", r"\1. ", text)
    if hint := re.match(r"sep=([,;\t|])\n", text, re.I):
        separator, text = hint[1], text[hint.end() - 1 :]
    else:
        bare = [line.strip(" ") for line in re.sub(r'"[^"]*"', "x", text).split("\n")]
        separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in bare))
        if separator in "，；" or (separator == "," and "，" in text and '"' not in text and _mixed(bare)):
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
    if len(grid) > 1 and any(any(cells[MAX_COLUMNS:]) for cells in grid.values()):
        raise _too_large()
    return grid


def _mixed(lines: list[str]) -> bool:
    """Typed with both kinds of comma, as happens when the input method is switched."""
    return len(lines) == 1 or any("，" in line and "," not in line for line in lines[1:])


def _repacked(data: bytes) -> bytes:
    """The workbook's XML, measured and packed again. Calamine trusts sizes, and ends the process on a huge one."""
    packed = io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as target:
            parts = {part.filename: part for part in source.infolist() if part.filename.endswith((".xml", ".rels"))}
            if "xl/workbook.xml" not in parts:
                raise refuse("roster_file.not_a_table")
            if len(parts) > MAX_PARTS or sum(part.file_size for part in parts.values()) > MAX_UNPACKED:
                raise refuse("roster_file.unpacks_too_big", megabytes=MAX_UNPACKED // 2**20, parts=MAX_PARTS)
            for name, part in parts.items():
                with source.open(part) as file:
                    content = file.read(part.file_size)
                _measure(content)
                target.writestr(name, content)
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, ValueError, RuntimeError, LookupError, OSError):
        raise refuse("roster_file.broken_workbook") from None
    return packed.getvalue()


def _measure(content: bytes) -> None:
    """Refuse a value outside the limits. Cells that are only formatted may lie anywhere."""
    row = column = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column
        tag = tag.rpartition(":")[2]
        if tag == "row":
            row, column = int(attributes.get("r", row + 1)), 0
        elif tag == "c" and (place := re.fullmatch(r"([A-Za-z]{1,3})(\d+)", attributes.get("r", ""))):
            row, column = int(place[2]), sum((ord(c) - 64) * 26**n for n, c in enumerate(place[1].upper()[::-1]))
        elif tag == "c" and "r" in attributes:
            raise ValueError
        elif tag == "c":
            column += 1
        elif tag in ("v", "is") and (row > MAX_ROWS or column > MAX_COLUMNS):
            raise _too_large()
        elif tag == "sst" and int(attributes.get("uniqueCount", 0)) > len(content):
            raise ValueError

    def doctype(*_: object) -> None:
        raise ValueError

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, doctype
    parser.Parse(content, True)


def _sheets(data: bytes) -> Iterator[Grid]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_name(about.name)
                rows = [list(map(_cell, cells)) for cells in sheet.to_python(skip_empty_area=False)]
                for (top, left), (bottom, right) in (sheet.merged_cell_ranges or [])[:MAX_ROWS]:
                    # A group's name is often merged down beside its players.
                    for cells in rows[top + 1 : bottom + 1] if left == right else ():
                        cells[left : left + 1] = rows[top][left : left + 1]
                yield dict(enumerate(rows, 1))
    except (GeneratorExit, KeyboardInterrupt):
        raise
    except BaseException:
        # A panic in calamine is no `Exception`.
        raise refuse("roster_file.broken_workbook") from None


def _cell(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
