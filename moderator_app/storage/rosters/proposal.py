"""The first proposal for a roster: which sheets, columns and rows hold the players. The organiser may change it all."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.storage.rosters import words
from moderator_app.storage.rosters.words import GROUP, NO_NAME, filled, heading, section
from moderator_app.storage.rosters.workbook import Grid, Worksheet
from moderator_app.tournament.phones import without_phones

_HEADER_WITHIN = 20

# Why a line is skipped.
Why = Literal["header", "title", "section", "total", "unnumbered", "reserve", "no_name", "sheet", "unticked"]


class Block(Struct, frozen=True):
    """One list on a sheet. A row's name is in the first of the columns `names` that it fills."""

    names: tuple[int, ...]
    group: int | None = None
    team: int | None = None
    title: str | None = None


class Layout(Struct, frozen=True):
    """Several blocks are lists side by side. With none, every cell is a name."""

    blocks: tuple[Block, ...]
    passed: dict[int, Why]
    header: int | None = None
    # The first row, if more than one column could be the names or the groups.
    unclear: int | None = None
    used: bool = True


def propose(pages: list[Worksheet]) -> list[Layout]:
    """Takes a sheet for each group if there are such, or else the first with a header, or else the first."""
    layouts = list(map(_layout, pages))
    shown = [place for place, page in enumerate(pages) if page.grid and not page.hidden]
    groups = [place for place in shown if sheet_group(pages[place])]
    headed = [place for place in shown if layouts[place].header]
    used = groups if len(groups) > 1 else (headed or shown)[:1]
    return [replace(layout, used=place in used) for place, layout in enumerate(layouts)]


def sheet_group(page: Worksheet) -> str | None:
    return page.name if re.fullmatch("[A-H甲乙丙丁]", page.name) else section(page.name)


def _layout(page: Worksheet) -> Layout:
    grid = page.grid
    passed = _rows_without_players(grid, page.numbered)
    if page.numbered:
        return _numbered(grid, passed)
    if header := _header(grid):
        passed |= {n: "title" for n in grid if n < header and n not in passed}
        passed |= {n: "header" for n in grid if grid[n] == grid[header]}
        passed |= _remarks(_without(grid, passed), reversed(grid), words.SENTENCE.match)
        return Layout(_headed(grid, header, _without(grid, passed)), passed, header)
    passed |= _chain_title(grid)
    passed |= _remarks(_without(grid, passed), grid, lambda x: words.TITLE.search(x) or words.SENTENCE.match(x))
    passed |= _remarks(_without(grid, passed), reversed(grid), lambda x: words.SENTENCE.match(x))
    return _unheaded(_without(grid, passed), passed, page.running)


def _chain_title(grid: Grid) -> dict[int, Why]:
    """WeChat puts a 接龙's title between `#接龙` and a blank line."""
    top = next(iter(grid), 0)
    gap = next((n for n in range(top, top + 4) if n not in grid), top)
    opens = top and grid[top][0] in ("#接龙", "#接龍") and gap < max(grid)
    return dict.fromkeys(range(top, gap), "title") if opens else {}


def _without(grid: Grid, passed: dict[int, Why]) -> Grid:
    return {n: cells for n, cells in grid.items() if n not in passed}


def _rows_without_players(grid: Grid, numbered: bool) -> dict[int, Why]:
    """Totals, the titles of groups, and the reserves under their own title."""
    passed: dict[int, Why] = {}
    reserves = False
    for number, cells in grid.items():
        first, *rest = filled(cells) or [""]
        if not first:
            passed[number] = "no_name"
        elif section(first) and not (numbered and cells[0]) and all(re.fullmatch(r"\W*共?\d+人\W*", x) for x in rest):
            passed[number], reserves = "section", False
        elif reserves := reserves or (not rest and bool(words.RESERVES.fullmatch(first))):
            passed[number] = "reserve"
        elif words.TOTAL.fullmatch(first):
            passed[number] = "total"
    return passed


def _remarks(body: Grid, inwards: Iterable[int], worded: Callable[[str], object]) -> dict[int, Why]:
    """The titles or notes at one end of a list, known by their words, or by their shape and a blank line."""
    order = [n for n in inwards if n in body]
    gaps = [n for n, after in pairwise(order) if abs(after - n) > 1]
    wide = sum(len(filled(cells)) > 1 for cells in body.values()) * 2 > len(body)
    passed: dict[int, Why] = {}
    for number in order[:-1]:
        first, *rest = filled(body[number])
        if (wide and rest) or words.GROUP_TITLE.match(first) or (len(rest) > 2 and words.LABEL.match(first)):
            break
        apart = gaps[:1] == [number] and len(gaps) < 3
        long = re.search(f"{words.HAN}{{{5 if apart else 7}}}|{words.HAN}{{2}}[杯盃赛賽]$| cup$", first, re.I)
        said = without_phones(" ".join([first, *rest]))[0]
        if not (worded(said) or (apart and (wide or long or rest)) or (wide and long)):
            break
        passed[number] = "title"
    return passed


def _numbered(grid: Grid, passed: dict[int, Why]) -> Layout:
    passed |= {n: "unnumbered" for n, cells in grid.items() if not cells[0] and n not in passed}
    # Numbered notes, above or below the players, count from 1 again and are few.
    runs: list[list[int]] = []
    for number, cells in _without(grid, passed).items():
        if not runs or re.fullmatch(r"\D*0*1\D*|[①❶]", cells[0]):
            runs.append([])
        runs[-1].append(number)
    notes = [run for run in runs if words.NOTES.fullmatch("".join(grid.get(run[0] - 1, [])))]
    if len(notes) < len(runs):
        passed |= {n: "title" for run in notes for n in run}
        runs = [run for run in runs if run not in notes]
    passed |= {n: "no_name" for run in runs for n in run if words.VACANT.fullmatch(grid[n][1])}
    if "section" not in passed.values():
        longest = max(map(len, runs), default=0)
        passed |= {n: "title" for run in runs if len(run) * 2 < longest and run[0] - 1 not in runs[0] for n in run}
    body = {n: cells for n, cells in _without(grid, passed).items() if filled(cells[1:])}
    columns = {c: cells for c, cells in _columns(body).items() if c and len(cells) * 2 > len(body)}
    groups = [c for c, cells in columns.items() if len(columns) > 1 and _most(cells, _is_group) and _repeats(cells)]
    team = next((c for c, cells in columns.items() if len(columns) > 1 and _most(cells, _is_team)), None)
    name = next((c for c, cells in columns.items() if c not in (*groups, team) and _varied(cells)), 1)
    return Layout((Block((name,), next(iter(groups), None), None if team == name else team),), passed)


def _is_team(cell: str) -> bool:
    return bool(re.search(r"([队隊]|俱[乐樂]部|team|club)\W*$", cell, re.I))


def _name_columns(cells: list[str]) -> list[list[int]]:
    """The columns headed as names, by kind of header, best first."""
    kinds: defaultdict[int, list[int]] = defaultdict(list)
    for column, head in enumerate(cell and heading(cell) for cell in cells):
        ranks = [rank for rank, pattern in enumerate(words.NAME_HEADERS) if head and pattern.fullmatch(head)]
        if ranks:
            kinds[ranks[0]].append(column)
    return [kinds[kind] for kind in sorted(kinds)]


def _header(grid: Grid) -> int | None:
    above: list[list[str]] = []
    for number, cells in list(grid.items())[:_HEADER_WITHIN]:
        # Far down a plain list, 玩家 is somebody's nickname.
        plain = len(above) > 2 and len(cells) == 1 and not any(words.TITLE.search(line[0]) for line in above)
        kinds = [] if plain else _name_columns(cells)
        below = {n: row for n, row in grid.items() if n > number} if kinds else {}
        if kinds and not all(_is_serial(cells, below, columns[0]) for columns in kinds):
            return number
        above.append(cells)
    return None


def _is_serial(heads: list[str], body: Grid, column: int) -> bool:
    """Under `ID` there may be names, or mere numbers."""
    cells = filled([row[column] for row in body.values()])
    return len(filled(heads)) > 1 and heading(heads[column]).endswith("id") and _most(cells, _is_serial_number)


def _is_serial_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[A-Z]?\d+", cell))


def _headed(grid: Grid, header: int, body: Grid) -> tuple[Block, ...]:
    heads = list(map(heading, grid[header]))
    kinds = _name_columns(grid[header])
    best, *others = [columns for columns in kinds if not _is_serial(grid[header], body, columns[0])] or kinds
    if len({heads[column] for column in best}) > 1:
        best, others = best[:1], [best[1:], *others]
    # Several name columns are lists side by side, each perhaps under its group's title.
    titles = [title for n in grid if n < header for cell in grid[n] if (title := section(cell))]

    def beside(pattern: re.Pattern[str], place: int) -> int | None:
        found = [column for column, head in enumerate(heads) if pattern.fullmatch(head)]
        return found[place] if len(found) >= len(best) else next(iter(found), None)

    return tuple(
        Block(
            (column, *(columns[place] for columns in others if len(columns) >= len(best))),
            beside(words.GROUP_HEADER, place),
            beside(words.TEAM_HEADER, place),
            titles[place] if len(titles) == len(best) else None,
        )
        for place, column in enumerate(best)
    )


def _columns(body: Grid) -> dict[int, list[str]]:
    return {c: cells for c, column in enumerate(zip(*body.values(), strict=True)) if (cells := filled(list(column)))}


def _unheaded(body: Grid, passed: dict[int, Why], running: bool) -> Layout:
    if not body:
        return Layout((Block((0,)),), passed)
    top, first = next(iter(body.items()))
    others = [n for n, cells in body.items() if not (cells[0].endswith("：") and section(cells[0]))]
    if len(others) < len(body) and all(len(filled(body[n])) == 1 and n in (top, max(body)) for n in others):
        return Layout((), passed | dict.fromkeys(others, "title"))
    # A line for each group.
    starts = {section(cells[0]) for cells in body.values() if sum(map(_has_words, cells)) > 3}
    if len(starts - {None}) == len(body) or (running and all(map(_is_name, filled(first)))):
        return Layout((), passed)
    titles = {column: title for column, cell in enumerate(first) if (title := section(cell))}
    if len(set(titles.values())) > 1:
        blocks = tuple(
            Block((_name_column_under(body, column, titles),), title=title) for column, title in titles.items()
        )
        return Layout(blocks, passed | {top: "header"}, top)
    if len(body) == 1 and len(filled(first)) > 1 and not any(map(_is_group, first)):
        return Layout((), passed)
    return _by_content(body, passed)


def _name_column_under(body: Grid, column: int, titles: dict[int, str]) -> int:
    """A group's title may span its seat numbers and its names."""
    numbers = _most(filled([cells[column] for cells in body.values()])[1:], NO_NAME.fullmatch)
    return column + (numbers and column + 1 not in titles and column + 1 < len(next(iter(body.values()))))


def _by_content(body: Grid, passed: dict[int, Why]) -> Layout:
    """Tell the names and the groups from what the columns hold."""
    columns, top = _columns(body), next(iter(body))
    if len(columns) == 1:
        return Layout((Block(tuple(columns)),), passed)
    wordy = {c: cells for c, cells in columns.items() if _most(cells, _has_words) and not _most(cells, _is_group)}
    full = {c: cells for c, cells in wordy.items() if len(cells) * 2 > len(body)} or wordy
    names = [c for c, cells in full.items() if _varied(cells)] or list(full)
    if len(names) == len(columns) == 2 and len(set(columns[names[1]])) < len(set(columns[names[0]])):
        names = names[:1] if len(columns[names[0]]) == len(columns[names[1]]) else names
    name = next(iter(names or columns))
    others = {c: cells for c, cells in columns.items() if c != name and not _is_numbering(cells, c < name)}
    groups = [c for c, cells in others.items() if _most(cells, _is_group)]
    groups = groups or [c for c in others if c in full and c not in names and len(others) == 1]
    groups = [c for c in groups if _most(columns[c], _has_words)] or groups
    header = None
    for column, (head, *below) in columns.items():
        # A word on top of numbers or groups is a header that this reader does not know.
        if column != name and below and head == body[top][column] and not _is_code(head) and all(map(_is_code, below)):
            header, passed = top, passed | {top: "header"}
    unclear = top if len(names) != 1 or len(groups) > 1 else None
    return Layout((Block((name,), next(iter(groups), None)),), passed, header, unclear)


def _is_group(cell: str) -> bool:
    return bool(GROUP.fullmatch(cell))


def _has_words(cell: str) -> bool:
    return not NO_NAME.fullmatch(without_phones(cell)[0])


def _is_name(cell: str) -> bool:
    return not _is_group(cell) and cell not in ("男", "女")


def _is_code(cell: str) -> bool:
    return _is_group(cell) or not _has_words(cell)


def _most(cells: list[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(cell)) for cell in cells) * 2 > len(cells)


def _varied(cells: list[str]) -> bool:
    return len(set(cells)) * 2 > len(cells)


def _repeats(cells: list[str]) -> bool:
    return len(set(cells)) < len(cells) or not _most(cells, str.isdecimal)


def _is_numbering(cells: list[str], leading: bool) -> bool:
    """Serial or seat numbers, as opposed to the numbers of groups."""
    numbers = [cell for cell in cells if cell.isdecimal()]
    return len(set(numbers)) > max(1 if leading else 2, len(cells) / 3)
