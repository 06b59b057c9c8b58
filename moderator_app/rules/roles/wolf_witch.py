"""狼巫: a pack wolf who checks exact roles. From night 2 his check kills the pure white."""

from collections.abc import Mapping, Sequence

from moderator_app.rules.kit import (
    KNIFE,
    SELF_DESTRUCT,
    WOLVES,
    Aim,
    Check,
    Checking,
    Drill,
    Held,
    Mind,
    Msg,
    Offer,
    Role,
    Skill,
    State,
    death_by,
    either,
    msg,
    on,
    pack,
    playing,
)

PREY = "pure_white"


class Scry(Check):
    rule = "wolf_witch"
    cites = ("N5", "X2")
    tempts: Mapping[str, float] = {"refuse.teammate": 0.05}

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        teammate = msg("refuse.teammate", target=target) if target in pack(state) else None
        return super().refuses(state, held, target) or teammate

    def use(self, state: State, held: Held, aim: Aim) -> State:
        state = super().use(state, held, aim)
        if state.round == 1 or aim.reached not in state.seats_of(PREY):
            return state
        why = msg("why.scried", seat=aim.reached, by=held.seat)
        return state.with_doom(death_by("gaze", aim.reached, why, self.rule, held.seat))

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        return [seat for seat in offer.targets if mind.claims(seat)][:1] or super().choose(mind, offer)


ROLE = Role(
    "wolf_witch",
    "wolf",
    skills=(KNIFE, SELF_DESTRUCT, Skill(Scry("scry", exact=True, repeats=True), "wolf_witch", "wolf_witch")),
    steps=(WOLVES, Checking("wolf_witch", "wolf_witch", after=("wolves",), exact=True, knows_all=True)),
    pack=True,
    drills=(Drill("wolf_witch", {"check": either(0.6, playing(PREY)), "knife": on("villager")}, needs=("gaze",)),),
)
