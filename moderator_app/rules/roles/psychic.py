"""通灵师: checks a player's exact role, never the same player twice (N5)."""

from moderator_app.rules.model.role import Role
from moderator_app.rules.model.skill import Skill
from moderator_app.rules.powers.check import Check, Checking

CHECK = Check("psychic_check", exact=True, repeats=False)

ROLE = Role(
    "psychic",
    "god",
    skills=(Skill(CHECK, "psychic", "psychic"),),
    steps=(Checking("psychic", "psychic", exact=True),),
    teaches=(Skill(CHECK),),
    must_run=True,
)
