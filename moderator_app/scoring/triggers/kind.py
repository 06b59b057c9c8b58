"""What a trigger is, and what it finds in a game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from moderator_app.rules.model.facts import Fact
from moderator_app.scoring.played import SortedFacts


class Occurrence(Struct, frozen=True, gc=False):
    """One time that a trigger fired for `seat`."""

    seat: int
    fact: Fact
    target: int | None = None
    how: str = ""
    # The `Skill.source` of the skill that was used, if any.
    source: str = ""


Evidence = Callable[[SortedFacts, Occurrence], Iterable[Fact]]


def no_evidence(played: SortedFacts, occasion: Occurrence) -> Iterable[Fact]:
    return ()


@dataclass(frozen=True)
class Trigger:
    """Something in a game that can earn points. Its text is `trigger.<id>` in a table, `deed.<id>` in a result."""

    id: str
    find: Callable[[SortedFacts], Iterable[Occurrence]]
    # The facts that support an occurrence, besides its own.
    evidence: Evidence = no_evidence
    # The `rule` of its lines in a result, where that is not its id.
    counts_as: str = ""
    targets: bool = False
    # The area of the catalogue that names its `how`, if it has one.
    how: Literal["", "cause", "action"] = ""
    # Whether this cause or action is a possible `how`.
    allows: Callable[[str], bool] = lambda _: True
    conditions: tuple[str, ...] = ()
    # The player needs a skill with one of these actions.
    actions: tuple[str, ...] = ()
    needs_sheriff: bool = False
    by_day: bool = False

    @property
    def rule(self) -> str:
        return self.counts_as or self.id
