"""石像鬼: a wolf apart, who checks exact roles and inherits the knife (N1, N5)."""

from dataclasses import dataclass

from moderator_app.rules.model.role import Role
from moderator_app.rules.model.script import Script
from moderator_app.rules.model.skill import Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import SeatNoted
from moderator_app.rules.powers.check import Check, Checking
from moderator_app.rules.powers.knife import KNIFE, KNIFE_STATUS, WOLVES, Heir


@dataclass(frozen=True)
class Gargoyle(Heir, Checking):
    def script(self, state: State) -> Script:
        return (*KNIFE_STATUS, *super().script(state))


ROLE = Role(
    "gargoyle",
    "wolf",
    skills=(KNIFE, Skill(Check("gargoyle_check", exact=True, repeats=True), "gargoyle", "gargoyle")),
    steps=(
        SeatNoted("gargoyle_seat", "gargoyle"),
        WOLVES,
        Gargoyle("gargoyle", "gargoyle", after=("gargoyle_seat",), exact=True),
    ),
    heir=1,
)
