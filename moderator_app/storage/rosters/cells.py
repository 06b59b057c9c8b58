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
MAX_SHEETS = 20
_MERGES = 200

# The cells of each row, under the row's number as a spreadsheet shows it.
Grid = dict[int, list[str]]

_SEPARATORS = "\t,;，；、|"
_PRIVATE_USE = re.compile("[\ue000-\uf8ff]")


def _too_large() -> Refusal:
    return refuse("roster_file.too_large", rows=MAX_ROWS, columns=MAX_COLUMNS)


def _unpacks_too_big() -> Refusal:
    return refuse("roster_file.unpacks_too_big", megabytes=MAX_UNPACKED // 2**20, parts=MAX_PARTS)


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
    if text.count("\n") >= MAX_ROWS or sum(map(text.count, _SEPARATORS)) > MAX_ROWS * MAX_COLUMNS:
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
    # Names typed on one line are not columns.
    width = MAX_COLUMNS if len(grid) > 1 else MAX_ROWS
    if any(any(cells[width:]) for cells in grid.values()):
        raise _too_large()
    return {number: cells[:width] for number, cells in grid.items()}


def _mixed(lines: list[str]) -> bool:
    """Typed with both kinds of comma, as happens when the input method is switched."""
    return len(lines) == 1 or any("，" in line and "," not in line for line in lines[1:])


def _repacked(data: bytes) -> bytes:
    """The workbook's XML, measured and packed again. Calamine trusts sizes, and ends the process on a huge one."""
    packed, gauge = io.BytesIO(), _Gauge()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as target:
            parts = {part.filename: part for part in source.infolist() if part.filename.endswith((".xml", ".rels"))}
            if "xl/workbook.xml" not in parts:
                raise refuse("roster_file.not_a_table")
            if len(parts) > MAX_PARTS or sum(part.file_size for part in parts.values()) > MAX_UNPACKED:
                raise _unpacks_too_big()
            for name, part in parts.items():
                with source.open(part) as file:
                    content = file.read(part.file_size)
                gauge.measure(content)
                target.writestr(name, content)
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, ValueError, RuntimeError, LookupError, OSError):
        raise refuse("roster_file.broken_workbook") from None
    return packed.getvalue()


class _Gauge:
    """Refuses a value outside the limits. Cells that are only formatted may lie anywhere."""

    def __init__(self) -> None:
        self.row = self.column = self.values = self.string = self.longest_string = 0

    def measure(self, content: bytes) -> None:
        self.row, self.column, self.shared = 0, 0, False
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._text
        parser.StartDoctypeDeclHandler = self._doctype
        parser.Parse(content, True)
        # A shared string is copied into every cell that uses it.
        if self.values * self.longest_string > 16 * MAX_UNPACKED:
            raise _unpacks_too_big()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "c" if "r" in attributes:
                ((letters, digits),) = re.findall(r"^([A-Z]{1,3})(\d+)$", attributes["r"].upper())
                self.row, self.column = int(digits), sum((ord(c) - 64) * 26**n for n, c in enumerate(letters[::-1]))
            case "c":
                self.column += 1
            case "v" | "is":
                self.values += 1
                if self.row > MAX_ROWS or self.column > MAX_COLUMNS:
                    raise _too_large()
            case "si":
                self.shared, self.string = True, 0
            case "sst" if int(attributes.get("uniqueCount", 0)) > MAX_UNPACKED // 16:
                raise ValueError

    def _text(self, text: str) -> None:
        if self.shared:
            self.string += len(text)
            self.longest_string = max(self.longest_string, self.string)

    def _doctype(self, *_: object) -> None:
        raise ValueError


def _sheets(data: bytes) -> Iterator[Grid]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in workbook.sheets_metadata[:MAX_SHEETS]:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_name(about.name)
                rows = [list(map(_cell, cells)) for cells in sheet.to_python(skip_empty_area=False)]
                # A group's name is often merged down beside its players.
                tall = [(start, end) for start, end in sheet.merged_cell_ranges or () if start[1] == end[1]]
                for (top, left), (bottom, _) in tall[:_MERGES]:
                    for cells in rows[top + 1 : bottom + 1]:
                        cells[left : left + 1] = rows[top][left : left + 1]
                yield dict(enumerate(rows, 1))
    except (GeneratorExit, KeyboardInterrupt):
        raise
    except BaseException:
        # A panic in calamine is no `Exception`.
        raise refuse("roster_file.broken_workbook") from None


def _cell(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
