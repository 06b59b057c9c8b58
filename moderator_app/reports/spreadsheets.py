"""Tables as xlsx and CSV. Text stays text: a name such as `=1+1` is never a formula."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence

from moderator_app.reports.pages import Cell, Table

_WIDEST = 70
_TALLEST = 400
# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_REINTERPRETED = re.compile(r"\s*[=+\-@＝＋－＠\t\r].*|[\d\s.,:/%e+-]*\d[\d\s.,:/%+-]*|true|false", re.I | re.DOTALL)


def _width(cell: Cell) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in str(cell or ""))


def workbook(tables: Sequence[Table]) -> bytes:
    """A sheet for each table."""
    # 40 ms, which is spent only when a workbook is saved.
    import xlsxwriter  # noqa: PLC0415

    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as book:
        head = book.add_format({"bold": True, "bg_color": "#efece4", "bottom": 1, "align": "left", "indent": 1})
        words = book.add_format({"num_format": "@", "indent": 1})
        figures = book.add_format({"align": "right", "indent": 2})
        alarm = book.add_format({"font_color": "#ad211a", "text_wrap": True, "valign": "top"})
        for table in tables:
            sheet = book.add_worksheet(table.title)
            for y, cells in enumerate([table.heads, *table.rows]):
                for x, cell in enumerate(cells):
                    if isinstance(cell, str):
                        sheet.write_string(y, x, cell, words if y else head)
                    elif cell is not None:
                        sheet.write_number(y, x, cell, figures)
            for y, line in enumerate(table.warnings, len(table.rows) + 2):
                sheet.merge_range(y, 0, y, len(table.heads) - 1, "", alarm)
                sheet.write_string(y, 0, line, alarm)
                sheet.set_row(y, min(16 * (2 + _width(line) // _WIDEST), _TALLEST))
            widths = [max(map(_width, cells)) + 5 for cells in zip(table.heads, *table.rows, strict=True)]
            for x, width in enumerate(widths):
                sheet.set_column(x, x, min(width, _WIDEST))
            # A last column of long sentences would shrink the printed page past reading.
            last = len(table.rows) + len(table.warnings) + bool(table.warnings)
            sheet.print_area(0, 0, last, len(widths) - 1 - (widths[-1] > _WIDEST))
            sheet.autofilter(0, 0, len(table.rows), len(table.heads) - 1)
            sheet.freeze_panes(1, 0)
            sheet.set_landscape()
            sheet.set_paper(9)
            sheet.fit_to_pages(1, 0)
            sheet.repeat_rows(0)
    return buffer.getvalue()


def _csv_cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return f"'{cell}" if _REINTERPRETED.fullmatch(cell) else cell
    return "" if cell is None else f"{cell:.10g}"


def csv_bytes(table: Table) -> bytes:
    """UTF-8 with a BOM, without which Excel garbles Chinese."""
    out = io.StringIO()
    warnings = [[line, *[""] * (len(table.heads) - 1)] for line in table.warnings]
    csv.writer(out).writerows(map(_csv_cell, cells) for cells in [table.heads, *table.rows, *warnings])
    return out.getvalue().encode("utf-8-sig")
