"""Every player's points, line by line."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import copysign
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from moderator_app.rules.message import Msg
from moderator_app.rules.model.day_events import Adjusted
from moderator_app.rules.model.facts import Fact
from moderator_app.rules.model.state import State
from moderator_app.scoring.filters import CONDITIONS, Tags, tags_of
from moderator_app.scoring.lines import named_lines
from moderator_app.scoring.played import SortedFacts
from moderator_app.scoring.sheet import Line, category_of
from moderator_app.scoring.table import ScoringTable, TableLine
from moderator_app.scoring.triggers import TRIGGERS
from moderator_app.scoring.triggers.kind import Occurrence, Trigger
from moderator_app.scoring.version_1 import NamedLine
from moderator_app.scoring.wording import cap_words, earned_words

# These categories go by the camp that a seat wins with. A seat that has changed camp earns no others (X1).
BY_CAMP = ("result", "award")
# The points that the judge enters by hand, which are in no table.
EnteredRule = Literal["foul", "adjustment"]


class Earned(Struct, frozen=True, gc=False):
    """A line of a player's points, and where it came from."""

    seat: int
    line: Line
    # The table's line. A foul or an adjustment has none.
    source: NamedLine | None
    occasion: Occurrence | None = None
    # For a line that takes back what exceeds a cap: the lines that were added up.
    capped: tuple["Earned", ...] = ()


class _TriggerLines(Struct, frozen=True):
    """A trigger, and a table's lines for it."""

    trigger: Trigger
    by_camp: bool
    # Those that count instead of the others come first.
    lines: tuple[NamedLine, ...]
    # The pools of lines that share a cap, where this trigger is the last of the pool to be scored.
    caps: list[list[NamedLine]]
    # The lines that fit (player's tags, target's tags, how, all_good), filled on demand. It saves a tenth of a replay.
    matches: dict[tuple[Tags, Tags, str, bool], list[NamedLine]] = {}


@lru_cache(maxsize=32)
def _by_trigger(table: ScoringTable) -> list[_TriggerLines]:
    groups: list[_TriggerLines] = []
    pools: dict[str | int, tuple[_TriggerLines, list[NamedLine]]] = {}
    for trigger in TRIGGERS.values():
        lines = sorted((k for k in named_lines(table) if k.line.on == trigger.id), key=lambda k: not k.line.instead)
        groups += [_TriggerLines(trigger, category_of(trigger.rule) in BY_CAMP, tuple(lines), [])] if lines else []
        for known in lines:
            if known.line.cap is not None:
                pool = known.line.pool or id(known)
                pools[pool] = groups[-1], [*(pools[pool][1] if pool in pools else ()), known]
    for group, pooled in pools.values():
        group.caps.append(pooled)
    return groups


def is_for(line: TableLine, tags: Tags, all_good: bool = False) -> bool:
    """Whether a player with these tags can earn it. `all_good` is the house rule that widens a line."""
    who = ("good",) if all_good and line.widens else line.who
    return (who is None or not tags.isdisjoint(who)) and tags.isdisjoint(line.but)


def _matches(line: TableLine, tags: Tags, target: Tags, how: str, all_good: bool) -> bool:
    aimed = line.target is None or not target.isdisjoint(line.target)
    return aimed and (line.how is None or how in line.how) and is_for(line, tags, all_good)


def _conditions_hold(line: TableLine, played: SortedFacts, occasion: Occurrence) -> bool:
    required = all(CONDITIONS[name].holds(played, occasion) for name in line.when)
    return required and not any(CONDITIONS[name].holds(played, occasion) for name in line.unless)


def _earned_by(group: _TriggerLines, played: SortedFacts, cards: dict[int | None, Tags]) -> list[Earned]:
    state, earned = played.state, []
    all_good = state.setup.rules.badge_and_push == "all_good"
    times: dict[tuple[int, int], int] = {}
    for occasion in group.trigger.find(played):
        seat, tags = occasion.seat, cards[occasion.seat]
        if seat in played.turned:
            if not group.by_camp:
                continue
            tags = tags_of(state.role(seat), state.camp(seat))
        case = tags, cards[occasion.target], occasion.how, all_good
        if (matches := group.matches.get(case)) is None:
            matches = group.matches[case] = [known for known in group.lines if _matches(known.line, *case)]
        for known in matches:
            line = known.line
            if not _conditions_hold(line, played, occasion):
                continue
            if line.nth:
                times[seat, id(known)] = count = times.get((seat, id(known)), 0) + 1
                if count != line.nth:
                    continue
            why = earned_words(known, occasion, state)
            earned.append(Earned(seat, Line(known.rule, line.points, why, occasion.fact.at), known, occasion))
            if line.instead:
                break
    return earned


def within_cap(line: TableLine, points: float) -> float:
    """What counts of `points`, the sum of this line or of its pool."""
    if line.cap is None:
        return points
    if line.pool:
        return min(points, line.cap)
    return copysign(min(abs(points), abs(line.cap)), points)


def _over_cap(pooled: Sequence[NamedLine], earned: Iterable[Earned]) -> Iterator[Earned]:
    """For each seat that exceeds the cap, a line that takes the excess back."""
    sources = set(map(id, pooled))
    by_seat: dict[int, list[Earned]] = {}
    for each in earned:
        if id(each.source) in sources:
            by_seat.setdefault(each.seat, []).append(each)
    for seat, mine in by_seat.items():
        gained = sum(each.line.points for each in mine)
        counted = within_cap(pooled[0].line, gained)
        if counted != gained and (over := round(gained - counted, 6)):
            mine.sort(key=attrgetter("line.at"))
            last = mine[-1]
            line = Line(last.line.rule, -over, cap_words(pooled, counted), last.line.at)
            yield Earned(seat, line, last.source, capped=tuple(mine))


def _entered(seat: int, rule: EnteredRule, points: float, fact: Fact, **args: str) -> Earned:
    why = Msg(f"earned.{rule}", {"round": fact.round, **args})
    return Earned(seat, Line(rule, points, why, fact.at), None, Occurrence(seat, fact))


def all_earned(played: SortedFacts, table: ScoringTable) -> list[Earned]:
    """The table's lines, then what the judge entered, which counts under every table."""
    state = played.state
    cards: dict[int | None, Tags] = {seat: tags_of(state.role(seat)) for seat in state.seats}
    cards[None] = frozenset()
    earned: list[Earned] = []
    for group in _by_trigger(table):
        fired = _earned_by(group, played, cards)
        earned += fired
        for pooled in group.caps:
            earned += list(_over_cap(pooled, fired if pooled[0].line.on == group.trigger.id else earned))
    for fact, foul in played.fouls():
        earned.append(_entered(foul.seat, "foul", foul.points, fact, kind=foul.kind, reason=foul.reason))
    for fact, change in played.events(Adjusted):
        earned.append(_entered(change.seat, "adjustment", change.points, fact, reason=change.reason))
    return earned


def points_by_seat(played: SortedFacts, table: ScoringTable) -> dict[int, tuple[Line, ...]]:
    lines: dict[int, list[Line]] = {seat: [] for seat in played.state.seats}
    for each in all_earned(played, table):
        lines[each.seat].append(each.line)
    return {seat: tuple(sorted(mine, key=attrgetter("at"))) for seat, mine in lines.items()}


def score(state: State, table: ScoringTable) -> dict[int, tuple[Line, ...]]:
    """Each seat's lines, in the order earned. An unfinished game scores all that needs no winner."""
    return points_by_seat(SortedFacts(state), table)
