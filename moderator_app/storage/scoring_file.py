"""Scoring files: reading, checking and writing one, and those that ship."""

from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any
from unicodedata import normalize

import msgspec
import tomli_w
from msgspec import Struct

from moderator_app.paths import RESOURCES
from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.board import BoardName
from moderator_app.rules.roles import ROLES
from moderator_app.rules.type_check import type_fault
from moderator_app.scoring.filters import GROUPS
from moderator_app.scoring.lines import lines_of, table_of
from moderator_app.scoring.table import PointValues, ScoredAs, ScoringTable, TableLine
from moderator_app.scoring.triggers import TRIGGERS
from moderator_app.storage.files import at, convert, field_path, file_errors, read_toml, write_bytes
from moderator_app.text import has

SCORING_VERSION = 2
SHIPPED = ("tournament", "open_league", "club")
MAX_SCORING_BYTES = 1024 * 1024
MAX_LINES = 200
MAX_NAME = 40
MAX_NTH = 20

_LISTS = ("who", "but", "target", "how", "when", "unless")


class NamedTable(Struct, frozen=True):
    """A game stores only the table, so a name is found again by comparing tables. Only the user's own have a `path`."""

    name: BoardName
    table: ScoringTable
    path: Path | None = None


class _Values(Struct, forbid_unknown_fields=True):
    points: PointValues
    scored_as: ScoredAs


class _Lines(Struct, forbid_unknown_fields=True):
    line: tuple[TableLine, ...]


def read_scoring(path: Path | str) -> ScoringTable:
    """The scoring table in a TOML file. Raises `FileError` if the file is broken or a line cannot be used."""
    return read_named(Path(path)).table


def read_named(path: Path) -> NamedTable:
    """Raises `FileError`. A table with no `name` takes that of its file."""
    with file_errors(path):
        data = read_toml(path, MAX_SCORING_BYTES, SCORING_VERSION)
        name: str | BoardName = convert(data.pop("name", path.stem), str | BoardName, "name")  # type: ignore[arg-type]
        table = _from_values(data) if data.keys() & {"points", "scored_as"} else _from_lines(data)
    return NamedTable(BoardName(name, name) if isinstance(name, str) else name, table, path)


def _from_values(data: dict[str, Any]) -> ScoringTable:
    file = convert(data, _Values)
    for block in file.scored_as.__struct_fields__:
        for name in getattr(file.scored_as, block):
            if block == "king_deaths" and not has(f"cause.{name}"):
                raise at(field_path("scored_as", block), msg("file.bad_value", value=name))
            if block != "king_deaths" and name not in ROLES:
                raise at(field_path("scored_as", block), msg("unplayable.unknown_role", name=name))
    return ScoringTable(file.points, file.scored_as)


def _as_id(typed: object) -> object:
    """Ids are plain lower case, however an input method or an editor left them."""
    return normalize("NFKC", typed).strip().lower() if isinstance(typed, str) else typed


def _from_lines(data: dict[str, Any]) -> ScoringTable:
    for count, line in enumerate(data["line"] if isinstance(data.get("line"), list) else (), 1):
        for key, value in line.items() if isinstance(line, dict) else ():
            if key not in TableLine.__struct_fields__:
                raise at(msg("scoring.place", count=count, field=key[:80]), _unknown(key, TableLine.__struct_fields__))
            if key == "on":
                line[key] = _as_id(value)
            elif key in _LISTS and isinstance(value, str | list):
                line[key] = list(map(_as_id, [value] if isinstance(value, str) else value))
    lines = convert(data, _Lines).line
    _check_lines(lines, "")
    return table_of(lines)


def _unknown(name: str, known: Collection[str]) -> Msg:
    close = get_close_matches(name.strip().lower()[:80], known, 1)
    if close:
        return msg("scoring.misspelt", name=name[:80], meant=close[0])
    return msg("scoring.unknown", name=name[:80], known=tuple(known))


def _is_named(area: str, name: str) -> bool:
    return has(f"cause.{name}" if area == "cause" else f"action.{name}")


def fault_of(line: TableLine) -> tuple[str, Msg] | None:
    """The field that makes a line unusable, and why."""
    trigger = TRIGGERS.get(line.on)
    if trigger is None:
        return "on", _unknown(line.on, TRIGGERS)
    takes = {"target": trigger.targets, "how": trigger.how, "when": trigger.conditions, "unless": trigger.conditions}
    for field in _LISTS:
        names = getattr(line, field)
        if not takes.get(field, True) and names != getattr(TableLine(on="", points=0), field):
            return field, msg("scoring.not_taken", trigger=line.on)
        for name in names or ():
            if field == "how" and not (_is_named(trigger.how, name) and trigger.allows(name)):
                return field, msg("file.bad_value", value=name[:80])
            if field in ("when", "unless") and name not in trigger.conditions:
                return field, _unknown(name, trigger.conditions)
            if field in ("who", "but", "target") and name not in ROLES and name not in GROUPS:
                return field, _unknown(name, (*GROUPS, *ROLES))
    if set(line.when) & set(line.unless):
        return "unless", msg("scoring.never")
    if line.who and set(line.who) <= set(line.but):
        return "but", msg("scoring.never")
    if not 0 <= line.nth <= MAX_NTH:
        return "nth", msg("file.bad_value", value=line.nth)
    if line.pool and line.cap is None:
        return "cap", msg("scoring.pool_without_cap")
    long = next((field for field in ("name", "pool") if len(getattr(line, field)) > MAX_NAME), None)
    return (long, msg("scoring.too_long", most=MAX_NAME)) if long else None


def check_table(table: ScoringTable, place: str = "") -> None:
    """Raises `Refusal`, which names the line at fault: by its path under `place`, or else by its number."""
    _check_lines(table.lines or (), place)


def checked_table(lines: Iterable[TableLine]) -> ScoringTable:
    """The table with these lines.

    Raises `ValueError` for an unknown trigger or condition, and `Refusal` for any other line that cannot be used.
    """
    listed = tuple(lines)
    table = table_of(listed)
    for line in listed:
        require(type_fault(line))
    _check_lines(listed, "")
    return table


def _check_lines(lines: Sequence[TableLine], place: str) -> None:
    caps: dict[str, float | None] = {}
    if len(lines) > MAX_LINES:
        raise at(place or "line", msg("file.too_many", most=MAX_LINES))
    for index, line in enumerate(lines):
        fault = fault_of(line)
        if not fault and line.pool and caps.setdefault(line.pool, line.cap) != line.cap:
            fault = "cap", msg("scoring.pool_differs", pool=line.pool)
        if fault:
            field, cause = fault
            raise at(
                f"{place}[{index}].{field}" if place else msg("scoring.place", count=index + 1, field=field), cause
            )


def write_scoring(path: Path | str, name: str, table: ScoringTable) -> None:
    """Write a scoring table as TOML, under this name. Raises `FileError`, or `Refusal` for an unusable line."""
    checked_table(lines_of(table))

    def whole(value: object) -> object:
        return int(value) if isinstance(value, float) and value.is_integer() else value

    lines = [{key: whole(value) for key, value in msgspec.to_builtins(line).items()} for line in lines_of(table)]
    head = {"version": SCORING_VERSION, "name": name, **({} if lines else {"line": []})}
    # A block for each line, however short, so that the file is easy to add to by hand.
    blocks = [tomli_w.dumps(head), *(f"[[line]]\n{tomli_w.dumps(line)}" for line in lines)]
    write_bytes(Path(path), "\n".join(blocks).encode())


@cache
def shipped_table(name: str) -> NamedTable:
    if name not in SHIPPED:
        raise refuse("scoring.no_table", name=name, known=SHIPPED)
    found = read_named(RESOURCES / "scoring" / f"{name}.toml")
    return NamedTable(found.name, found.table)


def shipped_scoring(name: str) -> ScoringTable:
    """The table `tournament`, `open_league` or `club`. Raises `Refusal` for any other name."""
    return shipped_table(name).table


def default_scoring() -> ScoringTable:
    """The tournament's table."""
    return shipped_scoring("tournament")


def scoring_in(data_dir: Path) -> ScoringTable:
    """The table that new games are offered first: the user's `scoring.toml`, if there is one."""
    path = data_dir / "scoring.toml"
    return read_scoring(path) if path.exists() else default_scoring()
