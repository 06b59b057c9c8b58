"""恶灵骑士: a pack wolf whom nothing kills by night. Once, a player who checks or poisons him dies."""

from moderator_app.rules.kit import (
    KNIFE,
    WOLVES,
    Doom,
    Drill,
    Held,
    Power,
    Role,
    Skill,
    State,
    armed,
    death_by,
    either,
    msg,
    playing,
)


class Undying(Power):
    id = "undying"
    rule = "evil_knight"
    cites = ("X2", "X3")

    def resists(self, state: State, held: Held, cause: str, by: int | None) -> bool:
        shooter = state.player(by).death if by and cause in ("shot", "claw") else None
        return state.night or (shooter is not None and shooter.night)


class Reflect(Power):
    id = "reflect"
    rule = "evil_knight"

    def targeted(self, state: State, held: Held) -> Doom | None:
        for action in ("check", "poison"):
            for user, aim in state.aimed_at(held.seat):
                if aim.action == action:
                    why = msg("why.reflect", seat=user.seat, action=action, by=held.seat)
                    return death_by("reflect", user.seat, why, self.rule, held.seat, via=held.seat)
        return None


AT_HIM = either(0.5, playing("evil_knight"))
WISHES = {"check": AT_HIM, "poison": AT_HIM, "shoot": AT_HIM, "knife": either(0.3, armed)}

ROLE = Role(
    "evil_knight",
    "wolf",
    skills=(KNIFE, Skill(Undying()), Skill(Reflect(), uses=1)),
    steps=(WOLVES,),
    pack=True,
    knifeable=False,
    drills=(Drill("evil_knight", WISHES),),
)
