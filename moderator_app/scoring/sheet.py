"""A score sheet while it is being filled in."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, cast

from msgspec import Struct

from moderator_app.rules.message import Arg, Msg
from moderator_app.rules.model.day_events import Fouled
from moderator_app.rules.model.facts import Event, Fact
from moderator_app.rules.model.state import E, State
from moderator_app.scoring.table import ScoringTable

# The columns of a report: 胜负分, 投票分, 行为分, 评选分, 违规分.
Category = Literal["result", "vote", "play", "award", "foul"]
CATEGORIES: tuple[Category, ...] = ("result", "vote", "play", "award", "foul")

_CATEGORY: dict[str, Category] = {
    "result": "result",
    "sheriff_vote": "vote",
    "exile_vote": "vote",
    "abstain": "vote",
    "mvp": "award",
    "svp": "award",
    "foul": "foul",
    "adjustment": "foul",
}


class Line(Struct, frozen=True, gc=False):
    """One line of a player's points. `at` counts the decisions made when it was earned."""

    rule: str
    points: float
    why: Msg
    at: int

    @property
    def category(self) -> Category:
        return _CATEGORY.get(self.rule, "play")


def total(lines: Iterable[Line]) -> float:
    return round(sum([line.points for line in lines]), 6) + 0.0


class Sheet:
    def __init__(self, state: State, table: ScoringTable) -> None:
        self.state = state
        self.values = table.points
        self.scored_as = table.scored_as
        self.lines: dict[int, list[Line]] = {seat: [] for seat in state.seats}
        # Points go by true cards, whatever camp a seat wins with.
        self._camps = {seat: role.camp if (role := state.role(seat)) else None for seat in state.seats}
        self.turned = {seat for seat in state.seats if state.camp(seat) != self._camps[seat]}
        self._facts: dict[type[Event], list[Fact]] = defaultdict(list)
        for fact in state.facts:
            self._facts[type(fact.event)].append(fact)

    def events(self, kind: type[E]) -> list[tuple[Fact, E]]:
        return cast("list[tuple[Fact, E]]", [(fact, fact.event) for fact in self._facts[kind]])

    def fouls(self) -> list[tuple[Fact, Fouled]]:
        """A record tells of a removal twice, as an event and as a foul with its points. That is one foul."""
        fouls = self.events(Fouled)
        last = {foul.seat: place for place, (_, foul) in enumerate(fouls) if foul.kind == "disqualified"}
        return [
            (fact, foul)
            for place, (fact, foul) in enumerate(fouls)
            if foul != Fouled(foul.seat, "disqualified", 0, "") or place == last[foul.seat]
        ]

    def plays(self, seat: int, roles: tuple[str, ...]) -> bool:
        role = self.state.role(seat)
        return role is not None and (role.id in roles or role.scores_as in roles)

    def side(self, seat: int) -> str | None:
        role = self.state.role(seat)
        return role.side if role else None

    def wolf(self, seat: int) -> bool:
        return self._camps[seat] == "wolves"

    def good(self, seat: int) -> bool:
        return self._camps[seat] == "good"

    def add(self, seat: int, rule: str, value: str, fact: Fact, **args: Arg) -> None:
        """Give `seat` the table's `value`. Its reason is the text `earned.<value>`."""
        if seat in self.turned and _CATEGORY.get(rule) not in ("result", "award"):
            # One who plays for another camp than his card's earns nothing by what he does (X1).
            return
        self.enter(seat, rule, getattr(self.values, value), value, fact, **args)

    def enter(self, seat: int, rule: str, points: float, words: str, fact: Fact, **args: Arg) -> None:
        self.lines[seat].append(Line(rule, points, Msg(f"earned.{words}", {"round": fact.round, **args}), fact.at))

    def cap(self, rule: str, value: str) -> None:
        """Take back, as a line of its own, whatever a player's lines for `rule` add up to over the cap."""
        limit = getattr(self.values, value)
        for lines in self.lines.values():
            mine = [line for line in lines if line.rule == rule]
            if mine and (over := round(total(mine) - limit, 6)) > 0:
                lines.append(Line(rule, -over, Msg(f"earned.{value}", {"cap": limit}), mine[-1].at))
