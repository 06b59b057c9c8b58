"""预言家: checks a player's camp (N4)."""

from moderator_app.rules.model.role import Role
from moderator_app.rules.model.skill import Skill
from moderator_app.rules.powers.check import CAMP_CHECK, Checking

ROLE = Role(
    "seer",
    "god",
    skills=(Skill(CAMP_CHECK, "seer", "seer"),),
    steps=(Checking("seer", "seer"),),
    teaches=(Skill(CAMP_CHECK),),
)
