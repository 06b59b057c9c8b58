"""通灵师: checks a player's exact role, never the same player twice (N5)."""

from moderator_app.rules.kit import Check, Checking, Role, Skill

CHECK = Check("psychic_check", exact=True, repeats=False)

ROLE = Role(
    "psychic",
    "god",
    skills=(Skill(CHECK, "psychic", "psychic"),),
    steps=(Checking("psychic", "psychic", exact=True),),
    teaches=(Skill(CHECK),),
    must_run=True,
    leads=True,
    cites=("N5",),
)
