"""A roster under review: every line of its source, as proposed and as the organiser has changed it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules.message import Msg, Refusal, msg
from moderator_app.storage.files import file_errors, read_bytes
from moderator_app.storage.rosters.cells import file_pages, text_page
from moderator_app.storage.rosters.proposal import Block, Layout, Why, propose, sheet_group
from moderator_app.storage.rosters.words import LABEL, NO_NAME, clean, filled, section
from moderator_app.storage.rosters.workbook import Worksheet, is_workbook
from moderator_app.tournament.phones import without_phones

MAX_ROSTER_BYTES = 4 * 1024 * 1024

# Identifies a line across edits of the text: its sheet, its name or text, and which of the lines with those it is.
_Key = tuple[int, str, int]
_BRACKETS = "()（）[]【】 "
# A name, a group and a team.
Entry = tuple[str, str | None, str | None]


class RosterLine(Struct, frozen=True):
    """A player, unless `why` gives a reason to skip the line. `left` is the rest of the line, which was not used."""

    sheet: int
    row: int
    text: str
    name: str
    group: str | None = None
    team: str | None = None
    why: Why | None = None
    left: str = ""
    key: _Key = (0, "", 0)


class RosterDraft:
    """`refusal` says why the source could not be read. A text file may still be, in another encoding."""

    def __init__(self, path: Path | None = None, data: bytes = b"") -> None:
        self.path, self._data = path, data
        self.typed = ""
        self.encoding: str | None = None
        self.refusal: Msg | None = None
        self.pages: list[Worksheet] = []
        self.layouts: list[Layout] = []
        self.proposed: list[Layout] = []
        self._edits: dict[_Key, dict[str, Any]] = {}

    @classmethod
    def of_file(cls, path: Path, encoding: str | None = None) -> "RosterDraft":
        with file_errors(path):
            draft = cls(path, read_bytes(path, MAX_ROSTER_BYTES))
        draft.decode_as(encoding)
        return draft

    @classmethod
    def of_entries(cls, heads: Entry, entries: Sequence[Entry]) -> "RosterDraft":
        """Known players as text. One whom the proposal would misread, such as 合计, is put right."""
        draft = cls()
        rows = ("\t".join(map(_quoted, entry)).rstrip("\t") for entry in (heads, *entries))
        draft.retype("\n".join(rows) if entries else "")
        for line in draft.lines()[1:]:
            for field, value in zip(("name", "group", "team"), entries[line.row - 2], strict=True):
                if line.why or getattr(line, field) != value:
                    draft.edit(line, field, value or "")
        return draft

    @property
    def has_encoding(self) -> bool:
        return bool(self.path) and not is_workbook(self._data)

    def decode_as(self, encoding: str | None) -> None:
        self.encoding = encoding
        self._read(None)

    def retype(self, text: str) -> None:
        self.typed = text
        self._read(text)

    def _read(self, typed: str | None) -> None:
        before = list(zip(self.pages, self.proposed, self.layouts, strict=True))
        try:
            self.pages = file_pages(self._data, self.encoding) if typed is None else [text_page(typed)]
            self.refusal = None
        except Refusal as refused:
            self.pages, self.refusal = [], refused.reason
        self.proposed = propose(self.pages)
        self.layouts = list(self.proposed)
        # The columns that were picked hold while the text keeps its shape.
        for sheet, (page, proposed, picked) in enumerate(before[: len(self.pages)]):
            if picked != proposed and self.width(sheet) == _width(page):
                self.pick(sheet, picked.blocks)

    def width(self, sheet: int) -> int:
        return _width(self.pages[sheet])

    def pick(self, sheet: int, blocks: tuple[Block, ...]) -> None:
        self.layouts[sheet] = replace(self.layouts[sheet], blocks=blocks, unclear=None)

    def use_sheet(self, sheet: int, used: bool) -> None:
        self.layouts[sheet] = replace(self.layouts[sheet], used=used)
        for key in (key for key in self._edits if key[0] == sheet):
            self._edits[key].pop("why", None)

    def tick(self, line: RosterLine, taken: bool) -> None:
        self._edits.setdefault(line.key, {})["why"] = None if taken else "unticked"

    def edit(self, line: RosterLine, field: str, typed: str) -> None:
        """Set a line's `name`, `group` or `team`. That also ticks the line."""
        value, phones = without_phones(clean(typed))
        edits = self._edits.setdefault(line.key, {})
        edits["why"] = None
        if field == "name":
            edits |= {"name": value, "left": " ".join(phones)}
        else:
            edits[field] = value or None

    def lines(self) -> list[RosterLine]:
        seen: Counter[tuple[int, str]] = Counter()
        by_sheet = sum(bool(sheet_group(page)) for page in self.pages) > 1
        lines = []
        for sheet, (page, layout) in enumerate(zip(self.pages, self.layouts, strict=True)):
            for line in _page_lines(sheet, page, layout, sheet_group(page) if by_sheet else None):
                words = (sheet, line.name or line.text)
                seen[words] += 1
                key = (*words, seen[words])
                line = replace(line, key=key, why=line.why if layout.used else "sheet")
                line = replace(line, **self._edits.get(key, {}))
                lines.append(line if line.name or line.why else replace(line, why="no_name"))
        return lines

    def place(self, line: RosterLine) -> Msg:
        if len(self.pages) > 1:
            return msg("roster_file.sheet_row", sheet=self.pages[line.sheet].name, row=line.row)
        return msg("roster_file.row", row=line.row)


def _quoted(cell: str | None) -> str:
    return '"' + cell.replace('"', '""') + '"' if cell and re.search('[",;\t，；、|]', cell) else cell or ""


def _width(page: Worksheet) -> int:
    return len(next(iter(page.grid.values()), []))


def _page_lines(sheet: int, page: Worksheet, layout: Layout, group: str | None) -> Iterator[RosterLine]:
    """Each row at least once. Lists side by side come one after the other."""
    if not layout.blocks:
        yield from _every_cell(sheet, page, layout, group)
        return
    first, *others = (_block_lines(sheet, page, layout, block, group) for block in layout.blocks)
    later = [line for lines in others for line in lines if not line.why]
    rows = {line.row for line in later}
    yield from (line for line in first if not line.why or line.row not in rows)
    yield from later


def _shown(cells: list[str]) -> str:
    return "  ".join(filter(None, cells))


def _value(cells: list[str], *columns: int | None) -> tuple[str, list[str]]:
    """The first of these cells that holds more than a phone number, and the numbers that it held."""
    found = [without_phones(cell) for cell in filled([cells[column] for column in columns if column is not None])]
    return next((each for each in found if each[0]), ("", []))


def _block_lines(sheet: int, page: Worksheet, layout: Layout, block: Block, group: str | None) -> list[RosterLine]:
    lines, group = [], block.title or group
    taken = {*block.names, block.group, block.team}
    for row, cells in page.grid.items():
        why = layout.passed.get(row)
        if why == "section" and not (layout.header and row < layout.header and block.title):
            group = section(filled(cells)[0])
        name, left = _value(cells, *block.names)
        if not layout.header and len(layout.blocks) == 1:
            # With no header, nothing says that the other cells do not matter.
            left += [x for c, x in enumerate(cells) if x and c not in taken and (c or not _is_row_number(page, x))]
        own, team = _value(cells, block.group)[0], _value(cells, block.team)[0].strip(_BRACKETS)
        why = why or (None if name else "no_name")
        lines.append(RosterLine(sheet, row, _shown(cells), name, own or group, team or None, why, " ".join(left)))
    return _fill_merged_groups(lines)


def _is_row_number(page: Worksheet, cell: str) -> bool:
    return page.numbered or bool(len(cell) < 5 and NO_NAME.fullmatch(cell))


def _fill_merged_groups(lines: list[RosterLine]) -> list[RosterLine]:
    """CSV keeps a merged cell on its first row only: each group is then named once, at even steps."""
    players = [line for line in lines if not line.why]
    groups = [line.group for line in players if line.group]
    size, rest = divmod(len(players), len(groups) or 1)
    if rest or size < 3 or len(set(groups)) < max(len(groups), 2) or not all(line.group for line in players[::size]):
        return lines
    spread = {line.row: groups[place // size] for place, line in enumerate(players)}
    return [replace(line, group=spread.get(line.row)) for line in lines]


def _every_cell(sheet: int, page: Worksheet, layout: Layout, group: str | None) -> Iterator[RosterLine]:
    for row, whole in page.grid.items():
        cells, why = filled(whole[page.numbered :]), layout.passed.get(row)
        if cells and (title := section(cells[0])):
            group, cells = title, cells[1:]
        if why or not cells:
            yield RosterLine(sheet, row, _shown(whole), without_phones(" ".join(cells))[0], group, why=why or "no_name")
            continue
        for cell in cells:
            label = found[0] if (found := LABEL.match(cell)) else ""
            name, phones = without_phones(cell.removeprefix(label))
            yield RosterLine(sheet, row, cell, name, group, left=" ".join([label, *phones]).strip())
