"""狼王: a pack wolf with the hunter's gun, which a self-destruct does not fire (D6)."""

from collections.abc import Sequence

from moderator_app.rules.kit import (
    GUN,
    KNIFE,
    SELF_DESTRUCT,
    WOLVES,
    Case,
    Dice,
    Drill,
    GunSign,
    Role,
    State,
    armed,
    either,
)


def armed_wolves(state: State, rng: Dice) -> Sequence[int] | None:
    return [seat for seat in armed(state, rng) or () if state.is_wolf(seat)] or None


class KingsGun(Drill):
    def covers(self, case: Case) -> bool:
        return case.about == "shot" and case.seat in case.state.seats_of(ROLE.id)


CHANCES = {"vote": 0.5, "poison": 0.25, "knife": 0.1, "self_destruct": 0.15}
WISHES = {action: either(chance, armed_wolves) for action, chance in CHANCES.items()}

ROLE = Role(
    "wolf_king",
    "wolf",
    skills=(KNIFE, SELF_DESTRUCT, GUN),
    steps=(WOLVES, GunSign("wolf_king", "wolf_king")),
    pack=True,
    drills=(KingsGun("wolf_king", WISHES, rank=15),),
    cites=("claw", "king_poisoned"),
)
