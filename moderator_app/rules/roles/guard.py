"""守卫: protects one player from the knife (N2)."""

from dataclasses import dataclass

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.skill import Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step
from moderator_app.rules.powers.protect import PROTECT, SHIELD


@dataclass(frozen=True)
class Guard(Step):
    def cues(self, state: State) -> list[Msg]:
        return [msg("cue.guard_first_night")] if state.round == 1 else []


ROLE = Role(
    "guard",
    "god",
    skills=(Skill(PROTECT, "guard", "guard"),),
    steps=(Guard("guard", "guard"),),
    teaches=(Skill(SHIELD, uses=1),),
)
