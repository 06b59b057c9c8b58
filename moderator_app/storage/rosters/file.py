"""Reading a roster: who plays, and in which group."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import Struct

from moderator_app.rules.message import Refusal, msg, refuse
from moderator_app.storage.files import at, naming, read_bytes
from moderator_app.storage.rosters.cells import Grid, grids, split

MAX_ROSTER_BYTES = 4 * 1024 * 1024
MAX_PLAYERS = 2000
MAX_NAME = 100
MAX_CELLS = 100_000
_HEADER_WITHIN = 20


class RosterRow(Struct, frozen=True):
    """`row` counts from 1, as a spreadsheet or an editor shows it."""

    name: str
    group: str | None
    row: int


_WHO = "选手|選手|玩家|参赛者|參賽者|参赛|參賽|队员|隊員|成员|成員|人员|人員|players?|participants?"
# Best first, for a sheet that has several.
_NAME_HEADERS = [
    re.compile(f"(?:{_WHO}|真实|真實|您的|你的|游戏|遊戲|微信|full|real|your|s){{0,3}}(?:{words}){{1,3}}")
    for words in ("姓名|名字|names?|昵称|暱稱|nickname", f"{_WHO}|名称|名稱|名|昵称|暱稱|昵稱|nickname|nick")
]
_NICKNAME = re.compile(".{0,12}(昵称|暱稱|nickname)")
_GROUP_HEADER = re.compile(
    "(?:所在|所属|所屬|比赛|比賽)?(?:(?:[分小]?[组組][别別号號名]?|桌[号號次]?|groups?|table)(?:name|no|number|id)?){1,2}"
)
_GROUP_TITLE = re.compile(
    r"第? ?[a-z\d一二三四五六七八九十甲乙丙丁]{1,3} ?号?小?[组組桌]|(?:group|table) ?\w{1,2}", re.I
)
_GROUP = re.compile(rf"{_GROUP_TITLE.pattern}|[组組]?(?:[a-z甲乙丙丁一二三四五六七八九十]|\d{{1,2}})", re.I)
_GROUP_LINE = re.compile(f"({_GROUP_TITLE.pattern}) ?[:：] ?(.+)", re.I)
_TITLE = re.compile(
    r"名[单單册冊]|报名|報名|接[龙龍]|分[组組]表|..[杯盃赛賽]$|...[杯盃赛賽]|\b(?:roster|tournament|list|cup|league)\b",
    re.I,
)
_FOOTER = re.compile(
    r"(?:合[计計]|[总總][计計]|共[计計]?(?= ?\d)|total)[:： ]*\d* ?[人名位]?|(?:[备備][注註]|[注註]|notes?)[:：].*",
    re.I,
)
_NUMBERED = re.compile(r"(?:\(?\d{1,4}(?:[.、．)）:：]|[号號][ :：]| )|[-•·*] ) ?(?=\S)")
_NO_NAME = re.compile(r"[\d\W_]*|\d+[号號]|[男女是否]")
# A spreadsheet's error, a dash for "none", a chat's code fence.
_NOTHING = re.compile(r"#(?:N/A|[A-Z/0]+[!?])|[-—/]+|```\w*")
_HAN = "[\u3400-\u9fff]"
_NARROW = {
    **{code: code - 0xFEE0 for code in range(0xFF10, 0xFF5B) if chr(code).isalnum()},
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202c\u202d\u2060")),
}


def read_roster(path: Path) -> list[RosterRow]:
    """A CSV, text or xlsx file. Of several sheets, the first with a header is read. Raises `FileError`."""
    with naming(path):
        first: Grid = {}
        for grid in map(_tidy, grids(read_bytes(path, MAX_ROSTER_BYTES))):
            if _header(grid):
                return _roster(grid)
            first = first or grid
        return _roster(first)


def parse_roster(text: str) -> list[RosterRow]:
    """Typed or pasted text. Raises `Refusal`."""
    return _roster(_tidy(split(text)))


def name_key(name: str) -> str:
    """Names with the same key would be taken for one person."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def _clean(cell: str, cut: bool) -> str:
    if not cell:
        return cell
    cell = " ".join(
        unicodedata.normalize("NFC", cell.strip()[: 10 * MAX_NAME] if cut else cell).translate(_NARROW).split()
    )
    return "" if _NOTHING.fullmatch(cell) else re.sub(r"^(\d+)\.0+$", r"\1", cell)


def _tidy(grid: Grid) -> Grid:
    if sum(len(cells) - cells.count("") for cells in grid.values()) > MAX_CELLS:
        raise refuse("roster_file.too_many_cells", most=MAX_CELLS)
    # Long remarks are cut short, but a single line may hold all the names.
    rows = {n: [_clean(cell, len(grid) > 1) for cell in cells] for n, cells in grid.items() if any(cells)}
    rows = {n: cells for n, cells in rows.items() if any(cells) and not _FOOTER.fullmatch(_filled(cells)[0])}
    if all(len(cells) == 1 for cells in rows.values()):
        rows = _spaced({n: cells[0] for n, cells in rows.items()})
    width = max(map(len, rows.values()), default=0)
    return {n: cells + [""] * (width - len(cells)) for n, cells in rows.items()}


def _spaced(lines: dict[int, str]) -> Grid:
    """Lines with no separator: spaces part a name from its group, and Chinese names on a single line."""
    if len(lines) == 1 and re.fullmatch(f"{_HAN}{{2,}}(?: {_HAN}{{2,}})+", next(iter(lines.values()))):
        return {n: line.split() for n, line in lines.items()}
    if any(map(_GROUP_LINE.match, lines.values())):
        return {n: [line] for n, line in lines.items()}
    for part in (str.rpartition, str.partition):
        parted = {n: part(line, " ")[::2] for n, line in lines.items()}
        groups = [cells[part is str.rpartition] for cells in parted.values() if all(cells)]
        named = [group for group in groups if _GROUP_TITLE.fullmatch(group)]
        bare = [group for group in groups if _GROUP.fullmatch(group)]
        headed = any(_GROUP_HEADER.fullmatch(_heading(group)) for group in groups[:2])
        if headed or len(named) * 2 > len(lines) or len(bare) >= max(len(lines) - 1, 2 * len(set(bare)), 4):
            return {n: list(cells) if all(cells) else [lines[n]] for n, cells in parted.items()}
    return {n: [line] for n, line in lines.items()}


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]


def _heading(cell: str) -> str:
    """A header without its notes, spaces and punctuation."""
    return re.sub(r"^\d+[.、]|\(.*?\)|[\W_]", "", name_key(cell[:MAX_NAME]))


def _name_columns(cells: list[str]) -> list[list[int]]:
    """The columns headed as names, by kind of header, best first."""
    kinds: defaultdict[tuple[bool, int], list[int]] = defaultdict(list)
    for column, heading in enumerate(map(_heading, cells)):
        for rank, pattern in enumerate(_NAME_HEADERS):
            if pattern.fullmatch(heading):
                nickname = bool(_NICKNAME.fullmatch(heading)) and "姓名" not in heading
                kinds[nickname, rank].append(column)
                break
    return [kinds[kind] for kind in sorted(kinds)]


def _header(grid: Grid) -> int | None:
    above: list[list[str]] = []
    for number, cells in list(grid.items())[:_HEADER_WITHIN]:
        # Far down a plain list, 玩家 is somebody's nickname.
        plain = len(above) > 2 and len(cells) == 1 and not any(_TITLE.search(line[0]) for line in above)
        if _name_columns(cells) and not plain:
            return number
        above.append(cells)
    return None


def _roster(grid: Grid) -> list[RosterRow]:
    header = _header(grid)
    rows = list(_headed(grid, header) if header else _unheaded(_untitled(grid)))
    if not rows:
        raise refuse("roster_file.empty")
    if len(rows) > MAX_PLAYERS:
        raise refuse("file.too_many", most=MAX_PLAYERS)
    same: defaultdict[str, list[RosterRow]] = defaultdict(list)
    for row in rows:
        if max(len(row.name), len(row.group or "")) > MAX_NAME:
            raise at(msg("roster_file.row", row=row.row), msg("roster_file.long_name", most=MAX_NAME))
        same[name_key(row.name)].append(row)
    repeats = [found for found in same.values() if len(found) > 1][:10]
    if repeats:
        each = (msg("roster_file.repeat", name=r[0].name, rows=tuple(row.row for row in r[:20])) for r in repeats)
        raise refuse("roster_file.repeats", repeats=tuple(each))
    return rows


def _headed(grid: Grid, header: int) -> Iterator[RosterRow]:
    best, *others = _name_columns(grid[header])
    groups = [column for column, cell in enumerate(grid[header]) if _GROUP_HEADER.fullmatch(_heading(cell))]
    if len(best) > 1 and len({_heading(grid[header][column]) for column in best}) > 1:
        best, others = best[:1], [best[1:], *others]
    # Several name columns are lists side by side, each perhaps under its group's title.
    titles = [cell for n in grid if n < header for cell in grid[n] if _GROUP_TITLE.fullmatch(cell)]
    for place, column in enumerate(best):
        spare = [columns[place] for columns in others if len(columns) >= len(best)]
        group = groups[place] if len(groups) >= len(best) else next(iter(groups), None)
        body = {n: cells for n, cells in grid.items() if n > header and cells != grid[header]}
        yield from _listed(body, [column, *spare], group, titles[place] if len(titles) == len(best) else None)


def _listed(body: Grid, names: list[int], group: int | None, section: str | None = None) -> list[RosterRow]:
    rows = []
    for number, cells in body.items():
        filled = _filled(cells)
        if len(filled) == 1 and _GROUP_TITLE.fullmatch(title := filled[0].strip(":：【】[] ")):
            section = title
        elif name := next(filter(None, (cells[column] for column in names)), None):
            rows.append(RosterRow(name, (None if group is None else cells[group]) or section, number))
    return _unmerged(rows)


def _unmerged(rows: list[RosterRow]) -> list[RosterRow]:
    """CSV keeps a merged cell on its first row only: each group is then named once, at even steps."""
    groups = [row.group for row in rows if row.group]
    size, rest = divmod(len(rows), len(groups) or 1)
    if rest or size < 3 or len(set(groups)) < max(len(groups), 2) or not all(row.group for row in rows[::size]):
        return rows
    return [RosterRow(row.name, groups[place // size], row.row) for place, row in enumerate(rows)]


def _untitled(grid: Grid) -> Grid:
    """With no header to mark where the list starts, a title is known by its words, or by the numbers below it."""
    rows = dict(grid)
    numbered = [n for n, cells in grid.items() if _NUMBERED.match(cells[0]) or cells[0].isdecimal()]
    start = numbered[0] if len(numbered) > max(1, len(grid) / 2) else 0
    for number, cells in grid.items():
        first, *rest = _filled(cells)
        if rest or _GROUP_TITLE.fullmatch(first.strip(":：【】[] ")):
            break
        apart = number + 1 not in grid and len(cells) > 1 and len(_filled(grid[max(grid)])) > 1
        dated = re.search(r"[:：]|\d{4}[-/.年]\d", first) and not _GROUP_LINE.match(first)
        if not (_TITLE.search(first) or number < start or apart or dated):
            break
        del rows[number]
    for number, cells in rows.items():
        if start and not _NO_NAME.fullmatch(cells[0]) and (mark := _NUMBERED.match(cells[0])):
            rows[number] = [cells[0][mark.end() :], *cells[1:]]
    return rows


def _unheaded(grid: Grid) -> list[RosterRow]:
    if not grid:
        return []
    lines = {n: line for n, cells in grid.items() if (line := _GROUP_LINE.fullmatch(cells[0]))}
    if len(lines) == len(grid):
        return [RosterRow(name, line[1], n) for n, line in lines.items() for name in _named(line[2], grid[n][1:])]
    top, first = next(iter(grid.items()))
    titles = {column: cell for column, cell in enumerate(first) if _GROUP_TITLE.fullmatch(cell)}
    if len(titles) == len(_filled(first)) > 1:
        body = {n: cells for n, cells in grid.items() if n > top}
        return [row for column, title in titles.items() for row in _listed(body, [column], None, title)]
    if len(grid) == 1 and not any(_GROUP.fullmatch(cell) for cell in first):
        return [RosterRow(name, None, top) for name in _filled(first)]
    wide = {n: cells for n, cells in grid.items() if len(_filled(cells)) > 1}
    body = wide if len(wide) * 2 > len(grid) else grid
    columns = {c: cells for c in range(len(first)) if (cells := _filled([row[c] for row in body.values()]))}
    if len(columns) == 1 and not all(_GROUP.fullmatch(cell) or _GROUP_HEADER.fullmatch(cell) for cell in first):
        return _listed(grid, list(columns), None)
    return _by_content(grid, columns)


def _named(first: str, rest: list[str]) -> list[str]:
    """The names after `A组：`."""
    return [first, *_filled(rest)] if any(rest) else _spaced({0: first})[0]


def _by_content(grid: Grid, columns: dict[int, list[str]]) -> list[RosterRow]:
    """Tell the names and the groups from what the columns hold, or refuse to guess."""
    words = {c: cells for c, cells in columns.items() if _most(cells, lambda cell: not _NO_NAME.fullmatch(cell))}
    names = [c for c, cells in words.items() if not _most(cells, _GROUP.fullmatch) and _varied(cells)]
    if len(names) > 1 and len(columns) == 2 and len(set(columns[names[1]])) < len(set(columns[names[0]])):
        names = names[:1] if len(columns[names[0]]) == len(columns[names[1]]) else names
    names = names or [c for c, cells in words.items() if not _most(cells, _GROUP.fullmatch)]
    if len(names) != 1:
        raise _unclear(grid)
    others = {c: cells for c, cells in columns.items() if c != names[0] and not _counts(cells, c < names[0])}
    groups = [c for c, cells in others.items() if _most(cells, _GROUP.fullmatch)]
    groups = groups or [c for c in others if c in words and len(others) == 1]
    groups = [c for c in groups if c in words] or groups
    if len(groups) > 1:
        raise _unclear(grid)
    top = next(iter(grid))
    for column in columns.keys() - names:
        # A word on top of numbers or groups is a header that this reader does not know.
        head, *below = columns[column]
        if below and head == grid[top][column] and [_coded(cell) for cell in columns[column]].count(False) == 1:
            grid = grid if _coded(head) else {n: cells for n, cells in grid.items() if n != top}
            break
    return _listed(grid, names, next(iter(groups), None))


def _coded(cell: str) -> bool:
    return bool(_GROUP.fullmatch(cell) or _NO_NAME.fullmatch(cell))


def _most(cells: list[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(cell)) for cell in cells) * 2 > len(cells)


def _varied(cells: list[str]) -> bool:
    return len(set(cells)) * 2 > len(cells)


def _counts(cells: list[str], leading: bool) -> bool:
    """Serial or seat numbers, as opposed to the numbers of groups."""
    numbers = [cell for cell in cells if cell.isdecimal()]
    return len(set(numbers)) > max(1 if leading else 2, len(cells) / 3)


def _unclear(grid: Grid) -> Refusal:
    return at(msg("roster_file.row", row=next(iter(grid))), msg("roster_file.unclear"))
