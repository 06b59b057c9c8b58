"""The sheets of an xlsx, xls or ods workbook."""

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from msgspec import Struct
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from moderator_app.rules.message import Refusal, refuse

MAX_ROWS = 10_000
MAX_COLUMNS = 256
MAX_UNPACKED = 16 * 1024 * 1024
MAX_PARTS = 1000
_MERGES = 200
_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ODS = b"application/vnd.oasis.opendocument.spreadsheet"

# The cells of each row, under the row's number as a spreadsheet shows it.
Grid = dict[int, list[str]]


class Worksheet(Struct, frozen=True):
    """A sheet, or all of a text. If it is `numbered`, each row's first cell is its number in the list.

    If it is `running`, its names run along the lines, and it has no columns.
    """

    grid: Grid
    name: str = ""
    hidden: bool = False
    numbered: bool = False
    running: bool = False


def too_large() -> Refusal:
    return refuse("roster_file.too_large", rows=MAX_ROWS, columns=MAX_COLUMNS)


def _unpacks_too_big() -> Refusal:
    return refuse("roster_file.unpacks_too_big", megabytes=MAX_UNPACKED // 2**20, parts=MAX_PARTS)


def is_workbook(data: bytes) -> bool:
    """It goes by the content, since the extension is often wrong."""
    return data.startswith((_ZIP, _XLS))


def workbook_pages(data: bytes) -> list[Worksheet]:
    data, pages, area = _repacked(data) if data.startswith(_ZIP) else data, [], 0
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            height, width = sheet.end or (0, 0)
            area += (height + 1) * (width + 1)
            if height >= MAX_ROWS or width >= MAX_COLUMNS or area > MAX_ROWS * MAX_COLUMNS:
                raise too_large()
            rows = [list(map(_cell, cells)) for cells in sheet.to_python(skip_empty_area=False)]
            # A group's name is often merged down beside its players.
            tall = [(start, end) for start, end in sheet.merged_cell_ranges or () if start[1] == end[1]]
            for (top, left), (bottom, _) in tall[:_MERGES]:
                for cells in rows[top + 1 : bottom + 1]:
                    cells[left : left + 1] = rows[top][left : left + 1]
            pages.append(Worksheet(dict(enumerate(rows, 1)), about.name, about.visible != SheetVisibleEnum.Visible))
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException:
        # A panic in calamine is no `Exception`.
        raise refuse("roster_file.broken_workbook") from None
    return pages


def _cell(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _repacked(data: bytes) -> bytes:
    """The workbook's XML, measured and packed again. Calamine trusts sizes, and ends the process on a huge one."""
    packed, sizes = io.BytesIO(), _SizeCheck()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as target:
            parts = {part.filename: part for part in source.infolist() if part.filename.endswith((".xml", ".rels"))}
            if "xl/workbook.xml" not in parts and not (_is_ods(source) and "content.xml" in parts):
                raise refuse("roster_file.not_a_table")
            if "xl/workbook.xml" not in parts:
                target.writestr("mimetype", _ODS)
            if len(parts) > MAX_PARTS or sum(part.file_size for part in parts.values()) > MAX_UNPACKED:
                raise _unpacks_too_big()
            for name, part in parts.items():
                with source.open(part) as file:
                    content = file.read(part.file_size)
                sizes.measure(content)
                target.writestr(name, content)
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, ValueError, RuntimeError, LookupError, OSError):
        raise refuse("roster_file.broken_workbook") from None
    return packed.getvalue()


def _is_ods(source: zipfile.ZipFile) -> bool:
    with source.open("mimetype") if "mimetype" in source.namelist() else io.BytesIO() as file:
        return file.read(len(_ODS)) == _ODS


class _SizeCheck:
    """Scans a workbook's XML, and refuses a value outside the limits. Empty cells may lie anywhere."""

    def __init__(self) -> None:
        self.row = self.column = self.values = self.string = self.longest_string = 0
        self.rows_alike = 1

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
                    raise too_large()
            case "si":
                self.shared, self.string = True, 0
            case "sst" if int(attributes.get("uniqueCount", 0)) > MAX_UNPACKED // 16:
                raise ValueError
            case "table" | "table-row" | "table-cell" | "covered-table-cell" | "s" as kind:
                self._start_ods(kind, {key.rpartition(":")[2]: value for key, value in attributes.items()})

    def _start_ods(self, kind: str, attributes: dict[str, str]) -> None:
        """In an .ods file one row, cell or space may stand for any number of them."""
        count = int(attributes.get("number-rows-repeated", attributes.get("number-columns-repeated", 1)))
        if count < 1 or (kind == "s" and int(attributes.get("c", 1)) > MAX_COLUMNS):
            raise ValueError
        if kind == "table":
            self.row = 0
        elif kind == "table-row":
            self.row, self.column, self.rows_alike = self.row + count, 0, count
        elif kind != "s":
            self.column += count
            if any(key.endswith(("value", "value-type", "formula")) for key in attributes):
                self.shared, self.string = True, sum(map(len, attributes.values()))
                self.longest_string = max(self.longest_string, self.string)
                self.values += count * self.rows_alike
                if self.row > MAX_ROWS or self.column > MAX_COLUMNS:
                    raise too_large()

    def _text(self, text: str) -> None:
        if self.shared:
            self.string += len(text)
            self.longest_string = max(self.longest_string, self.string)

    def _doctype(self, *_: object) -> None:
        raise ValueError
