"""A scoring table in words, as it is shown in the look-up, in review, in practice and in print."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import Setup
from moderator_app.scoring.lines import named, named_lines
from moderator_app.scoring.reach import can_score
from moderator_app.scoring.table import ScoringTable, TableLine
from moderator_app.scoring.version_1 import NamedLine
from moderator_app.scoring.wording import cap_id, describe
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.text import has

# What the judge enters counts under every table.
ENTERED = ("foul", "adjustment")


class PointsRow(Struct, frozen=True):
    """One row of a list of points."""

    words: Msg
    points: float


def _gist(table: ScoringTable, rule: str) -> list[object]:
    """All that a rule's sentence says of its lines: whom they are for, which gain or lose, and which give more."""
    lines = [known.line for known in named_lines(table) if known.rule == rule]
    scale = sorted({0, *(line.points for line in lines)})
    return [
        (named(line).id, scale.index(line.points) - scale.index(0), line.cap is None, bool(line.pool)) for line in lines
    ]


def as_written(table: ScoringTable, rule: str) -> bool:
    """Whether the tournament's sentence `rule.<rule>` is true of this table."""
    gist = _gist(default_scoring(), rule)
    return rule in ENTERED or (bool(gist) and gist == _gist(table, rule))


def title(table: ScoringTable, line: TableLine) -> Msg:
    """What a list calls a line: the tournament's short name where that hides nothing new, else all of it."""
    known = named(line)
    short = known.id and (table.points or line.who is None or as_written(table, known.rule))
    return msg(f"value.{known.id}") if short else describe(line)


def _notes(line: TableLine) -> list[Msg]:
    return [msg(key)] if has(key := f"trigger.note_{line.on}") else []


def rule_texts(table: ScoringTable, known: NamedLine) -> list[Msg]:
    """The rule behind one line."""
    if as_written(table, known.rule):
        return [msg(f"rule.{known.rule}")]
    return [describe(known.line), *_notes(known.line)]


def pool_of(table: ScoringTable, known: NamedLine) -> list[NamedLine]:
    """The lines that share this line's cap."""
    pool = known.line.pool
    return [each for each in named_lines(table) if each.line.pool == pool] if pool else [known]


def cap_note(line: TableLine) -> Msg | None:
    if line.cap is None:
        return None
    if line.pool:
        return msg("scoring.pool_cap", pool=line.pool, cap=line.cap)
    return msg("scoring.own_cap", cap=abs(line.cap) if line.points >= 0 else -abs(line.cap))


def value_of(table: ScoringTable, known: NamedLine) -> PointsRow:
    words, cap = title(table, known.line), cap_note(known.line)
    if cap and not cap_id(pool_of(table, known)):
        words = msg("scoring.capped", words=words, cap=cap)
    return PointsRow(words, known.line.points)


def cap_value(table: ScoringTable, known: NamedLine) -> PointsRow | None:
    """The line's cap as a row of its own, where the tournament has a name for that."""
    name = cap_id(pool_of(table, known))
    return PointsRow(msg(f"value.{name}"), known.line.cap) if name and known.line.cap is not None else None


def in_play(table: ScoringTable, setups: Sequence[Setup]) -> list[NamedLine]:
    return [known for known in named_lines(table) if any(can_score(known.line, setup) for setup in setups)]


def values(table: ScoringTable, lines: Iterable[NamedLine]) -> list[PointsRow]:
    rows = []
    for known in lines:
        rows.append(value_of(table, known))
        if known is pool_of(table, known)[-1] and (cap := cap_value(table, known)):
            rows.append(cap)
    return rows


def explanations(table: ScoringTable, lines: Iterable[NamedLine]) -> list[Msg]:
    """What must be read beside `values`, each once."""
    found: list[Msg] = []
    for known in lines:
        listed = title(table, known.line)
        found += [each for each in rule_texts(table, known) if each != listed and each not in found]
    return found + [msg(f"rule.{rule}") for rule in ENTERED]
