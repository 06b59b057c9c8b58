"""白狼王: a pack wolf who takes a player with him, but only when he self-destructs."""

from moderator_app.rules.kit import (
    KNIFE,
    WOLVES,
    Case,
    Death,
    Drill,
    Held,
    Power,
    Role,
    SelfDestruct,
    Skill,
    State,
    either,
    holding,
    nobody,
)


class Blast(Power):
    """His shot after a self-destruct. As the last wolf he has none, since the game ends before he is asked (V2)."""

    id = "blast"
    rule = "white_wolf_king"
    takes_by = "shot"

    def shots(self, state: State, held: Held, death: Death) -> int:
        return int(death.cause == "self_destruct")


class EagerSelfDestruct(SelfDestruct):
    # A simulated king self-destructs more readily, since it is his only way to take a player with him.
    urge = (0.6, 0.12)


class Blasts(Drill):
    def covers(self, case: Case) -> bool:
        return case.about == "shot" and case.seat in case.state.seats_of(ROLE.id)


WISHES = {"self_destruct": either(0.2, holding("blast"), nobody), "vote": either(0.6, holding("blast"))}

ROLE = Role(
    "white_wolf_king",
    "wolf",
    skills=(KNIFE, Skill(EagerSelfDestruct()), Skill(Blast(), uses=1)),
    steps=(WOLVES,),
    pack=True,
    drills=(Blasts("white_wolf_king", WISHES, rank=55),),
)
