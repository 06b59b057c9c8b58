"""石像鬼: a wolf apart, who checks exact roles and inherits the knife (N1, N5)."""

from moderator_app.rules.powers.check import Check
from moderator_app.rules.powers.knife import KNIFE, WOLVES, Heir
from moderator_app.rules.role import Role
from moderator_app.rules.skill import Skill
from moderator_app.rules.step import SeatNoted

ROLE = Role(
    "gargoyle",
    "wolf",
    skills=(KNIFE, Skill(Check("gargoyle_check", exact=True, repeats=True), "gargoyle", "gargoyle")),
    steps=(SeatNoted("gargoyle_seat", "gargoyle"), WOLVES, Heir("gargoyle", "gargoyle", after=("gargoyle_seat",))),
    heir=1,
)
