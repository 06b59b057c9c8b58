"""A role is a side, its starting skills and the night steps that it brings to a board."""

from dataclasses import dataclass
from typing import Literal

from moderator_app.rules.model.decisions import Camp
from moderator_app.rules.model.skill import Skill
from moderator_app.rules.model.step import Step

Side = Literal["villager", "god", "wolf"]


@dataclass(frozen=True, eq=False)
class Role:
    """Its name is the text `role.<id>`, and its rule is `about.<id>`."""

    id: str
    side: Side
    skills: tuple[Skill, ...] = ()
    steps: tuple[Step, ...] = ()
    # Wakes with the other wolves.
    pack: bool = False
    # Of the wolves who are apart, the lowest inherits the knife first (N1). The pack has 0.
    heir: int = 0
    # What checks see, where that is another role.
    shows_as: "Role | None" = None
    # What a learner gets from a good player with this card (N8).
    teaches: tuple[Skill, ...] = ()
    repeats: bool = False
    must_run: bool = False
    knifeable: bool = True

    @property
    def camp(self) -> Camp:
        return "wolves" if self.side == "wolf" else "good"

    def __repr__(self) -> str:
        return f"<role {self.id}>"
