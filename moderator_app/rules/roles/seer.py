"""预言家: checks a player's camp (N4)."""

from moderator_app.rules.kit import CAMP_CHECK, Checking, Role, Skill

ROLE = Role(
    "seer",
    "god",
    skills=(Skill(CAMP_CHECK, "seer", "seer"),),
    steps=(Checking("seer", "seer"),),
    teaches=(Skill(CAMP_CHECK),),
    leads=True,
)
