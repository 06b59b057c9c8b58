"""Any table as a list of lines, and back."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from moderator_app.scoring.table import ScoringTable, TableLine
from moderator_app.scoring.triggers import TRIGGERS
from moderator_app.scoring.version_1 import NO_POINTS, USUAL_ROLES, NamedLine, as_version_1, known_lines


def lines_of(table: ScoringTable) -> tuple[TableLine, ...]:
    """A table's lines, in whichever form it is stored."""
    return tuple(each.line for each in named_lines(table))


def table_of(lines: Iterable[TableLine]) -> ScoringTable:
    """The table with these lines. Raises `ValueError` for an unknown trigger or condition.

    It takes the form of version 1 if it can, so that it equals a stored table and old releases can read it.
    """
    listed = tuple(lines)
    return as_version_1(listed) or ScoringTable(lines=listed)


def with_line(lines: Sequence[TableLine], place: int, line: TableLine) -> tuple[TableLine, ...]:
    """The lines with `line` at index `place`, which may be the end. The other lines of its pool take its cap."""
    placed = (*lines[:place], line, *lines[place + 1 :])
    return tuple(replace(each, cap=line.cap) if line.pool and each.pool == line.pool else each for each in placed)


def _without_values(line: TableLine) -> TableLine:
    return replace(line, points=0, cap=None, pool="")


@cache
def _known_shapes() -> dict[TableLine, NamedLine]:
    return {_without_values(each.line): each for each in known_lines(NO_POINTS, USUAL_ROLES)}


def named(line: TableLine) -> NamedLine:
    """The line with the id of the tournament's line that has the same trigger and filter, or with an empty id."""
    if known := _known_shapes().get(_without_values(line)):
        return NamedLine(known.id, known.rule, line)
    return NamedLine("", TRIGGERS[line.on].rule, line)


@lru_cache(maxsize=32)
def named_lines(table: ScoringTable) -> tuple[NamedLine, ...]:
    if table.points and table.scored_as:
        return tuple(known_lines(table.points, table.scored_as))
    return tuple(map(named, table.lines or ()))


def has_trigger(table: ScoringTable, trigger: str) -> bool:
    return any(line.on == trigger for line in lines_of(table))


def has_condition(table: ScoringTable, condition: str) -> bool:
    return any(condition in (*line.when, *line.unless) for line in lines_of(table))


def widens(table: ScoringTable) -> bool:
    """Whether the house rule `badge_and_push` changes any of the table's lines."""
    return any(line.widens for line in lines_of(table))
