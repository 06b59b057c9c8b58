"""Skills belong to seats. A `Power` is what a skill does; a `Skill` is one seat's holding of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct, structs

from moderator_app.rules.message import Msg
from moderator_app.rules.model.facts import NIGHT_1
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.skill_terms import Source

if TYPE_CHECKING:
    from moderator_app.rules.model.state import State


class Aim(Struct, frozen=True, gc=False):
    """One use of a night skill. Legality goes by the seats `named`, effects by the seat `reached`."""

    night: int
    action: str
    named: tuple[int, ...]
    reached: int


class Doom(Struct, frozen=True, gc=False):
    """A death that is due, unless something stops it. Of several on one player, the highest `rank` is the cause."""

    target: int
    cause: str
    stage: int
    rank: int
    why: Msg
    rule: str
    by: int | None = None
    # If the target's own skill backfired, the seat that it was aimed at.
    via: int | None = None
    # Whether it follows from the death of `by`, as a lover's does.
    follows: bool = False
    # Whether a `shelter` effect, such as a dream, stops it.
    stopped_by_shelter: bool = False
    # Whether it kills the immune too.
    sure: bool = False


class Skill(Struct, frozen=True, gc=False):
    """One seat's copy of a `Power`: when it is used, how many uses are left, and where it has been aimed."""

    power: Power
    # The night step in which it is used, and its user's name in records.
    step: str = ""
    actor: str = ""
    # `None` is without limit.
    uses: int | None = None
    source: Source = "own"
    # The `State.clock` from which it works.
    since: int = NIGHT_1
    # Whether the judge has taken it away.
    taken: bool = False
    aims: tuple[Aim, ...] = ()

    @property
    def key(self) -> str:
        """Its name among one seat's skills, as an overruling stores it."""
        return self.power.id if self.source == "own" else f"{self.power.id}:{self.source}"

    @property
    def spent(self) -> bool:
        return self.taken or self.uses == 0

    def seats_named(self) -> tuple[int, ...]:
        """Every seat that it has named so far, in seat order."""
        return tuple(sorted(seat for aim in self.aims for seat in aim.named))

    def aim_on(self, night: int) -> Aim | None:
        """Its use on that night, if there was one."""
        return next((aim for aim in reversed(self.aims) if aim.night == night), None)


class Held(Struct, frozen=True, gc=False):
    """A skill, with the seat that holds it and its place among that seat's skills."""

    seat: int
    slot: int
    skill: Skill


def spend(state: State, held: Held) -> State:
    """Take one use from a skill. One without a limit is unchanged."""
    skill = state.player(held.seat).skills[held.slot]
    if skill.uses is None:
        return state
    return state.with_skill(held, structs.replace(skill, uses=max(skill.uses - 1, 0)))
