"""Where a line of points came from: the table's line, the occurrence, and the facts that support it."""

from moderator_app.rules.model.facts import Fact
from moderator_app.rules.model.state import State
from moderator_app.scoring.filters import CONDITIONS
from moderator_app.scoring.played import SortedFacts
from moderator_app.scoring.score import Earned, all_earned
from moderator_app.scoring.sheet import Line
from moderator_app.scoring.table import ScoringTable
from moderator_app.scoring.triggers import TRIGGERS


def origin(state: State, table: ScoringTable, seat: int, line: Line) -> Earned | None:
    """How the seat earned this line. `None` for a stored line that today's rules do not give."""
    mine = [each for each in all_earned(SortedFacts(state), table) if each.seat == seat]
    alike = [each for each in mine if (each.line.rule, each.line.why) == (line.rule, line.why)]
    return min(alike, key=lambda each: (each.line.at != line.at, each.line.points != line.points), default=None)


def evidence(state: State, earned: Earned) -> list[Fact]:
    """The facts behind a line: its own, the cards that the filter looked at, and its trigger's and conditions'."""
    occasion, played = earned.occasion, SortedFacts(state)
    if occasion is None or earned.source is None:
        return [occasion.fact] if occasion else []
    line = earned.source.line
    found = [occasion.fact, *played.card(occasion.seat), *(played.card(occasion.target) if occasion.target else ())]
    found += TRIGGERS[line.on].evidence(played, occasion)
    for name in (*line.when, *line.unless):
        found += CONDITIONS[name].evidence(played, occasion)
    return found
