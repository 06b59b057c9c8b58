"""纯白之女: checks exact roles, and from night 2 a wolf whom she checks dies."""

from collections.abc import Sequence

from moderator_app.rules.kit import (
    Aim,
    Check,
    Checking,
    Drill,
    Held,
    Mind,
    Offer,
    Role,
    Skill,
    State,
    death_by,
    either,
    msg,
    on,
)


class Gaze(Check):
    rule = "pure_white"
    cites = ("N5", "X2")

    def use(self, state: State, held: Held, aim: Aim) -> State:
        state = super().use(state, held, aim)
        if state.round == 1 or not state.is_wolf(aim.reached):
            return state
        why = msg("why.gaze", seat=aim.reached, by=held.seat)
        return state.with_doom(death_by("gaze", aim.reached, why, self.rule, held.seat))

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        # A wolf found on night 1 is worth a second look.
        return [seat for seat in offer.targets if mind.enemy(seat) >= mind.CERTAIN][:1] or super().choose(mind, offer)


ROLE = Role(
    "pure_white",
    "god",
    skills=(Skill(Gaze("gaze", exact=True, repeats=True), "pure_white", "pure_white"),),
    steps=(Checking("pure_white", "pure_white", exact=True, knows_all=True),),
    scores_as="seer",
    leads=True,
    drills=(Drill("pure_white", {"check": either(0.6, on("wolf"))}),),
)
