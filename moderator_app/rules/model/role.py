"""A role is a side, its starting skills and the night steps that it brings to a board."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from moderator_app.rules.model.decisions import Camp
from moderator_app.rules.model.drill import Drill
from moderator_app.rules.model.skill import Skill
from moderator_app.rules.model.step import Step

# A neutral card counts on no side (V1).
Side = Literal["villager", "god", "wolf", "neutral"]
SIDES: tuple[Side, ...] = ("wolf", "god", "villager", "neutral")


@dataclass(frozen=True, eq=False)
class Role:
    """A card: its side, starting skills and night steps. Its name is the text `role.<id>`, its rule `about.<id>`."""

    id: str
    side: Side
    skills: tuple[Skill, ...] = ()
    steps: tuple[Step, ...] = ()
    # Wakes with the other wolves.
    pack: bool = False
    # Among the wolves outside the pack, the lowest number inherits the knife first (N1). The pack has 0.
    heir: int = 0
    # What checks see, where that is another role.
    shows_as: "Role | None" = None
    # What a learner gets from a good player with this card (N8).
    teaches: tuple[Skill, ...] = ()
    # Whether a board may have several.
    repeats: bool = False
    # Whether the judge is warned if it does not run for sheriff.
    must_run: bool = False
    knifeable: bool = True
    # The camps that its skill can move a seat into.
    camps: tuple[Camp, ...] = ()
    # The role whose scoring lines also apply to this one.
    scores_as: str = ""
    # Whether simulated villagers follow a player who claims this role.
    leads: bool = False
    drills: tuple[Drill, ...] = ()
    # Rules that the look-up shows only on boards with this role, besides `rule.<id>`.
    cites: tuple[str, ...] = ()
    # Roles with which it cannot share a board.
    clashes: tuple[str, ...] = ()
    # Roles without which its skill has nothing to work on. The editor warns of that.
    needs: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.side not in SIDES:
            raise ValueError(f"{self.id}: a side is {' or '.join(map(repr, SIDES))}")

    @property
    def plain(self) -> bool:
        """Whether it is the plain villager, which fills every seat that no other role claims."""
        return self.repeats and self.side == "villager"

    @property
    def camp(self) -> Camp:
        """The card's camp, which is what a check sees. `State.camp` is the one that a seat wins with."""
        return "wolves" if self.side == "wolf" else "good"

    def __repr__(self) -> str:
        return f"<role {self.id}>"


VILLAGER = Role("villager", "villager", repeats=True)


def camps_of(roles: Iterable[Role]) -> tuple[Camp, ...]:
    """Every camp that can win among these cards."""
    return tuple(dict.fromkeys(("good", "wolves", *(camp for role in roles for camp in role.camps))))
