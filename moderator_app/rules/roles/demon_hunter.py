"""猎魔人: from night 2 he may hunt a player. A wolf dies; against anyone else, he does."""

from collections.abc import Sequence

from moderator_app.rules.kit import (
    NIGHT_2,
    POISON_PROOF,
    Aim,
    Drill,
    Held,
    Mind,
    Offer,
    Power,
    Role,
    Skill,
    State,
    Step,
    anyone,
    death_by,
    either,
    msg,
    on,
)


class Hunt(Power):
    id = "hunt"
    rule = "demon_hunter"
    actions = ("hunt",)
    intent = "harm"
    cites = ("X2",)

    def use(self, state: State, held: Held, aim: Aim) -> State:
        hunter, prey = held.seat, aim.reached
        if state.is_wolf(prey):
            return state.with_doom(death_by("hunt", prey, msg("why.hunt", seat=prey, by=hunter), self.rule, hunter))
        why = msg("why.hunt_failed", seat=hunter, target=prey)
        return state.with_doom(death_by("hunt", hunter, why, self.rule, hunter, via=prey))

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        target = mind.best(offer.targets, mind.enemy)
        return (target,) if mind.chance(0.85 if mind.enemy(target) > mind.LIKELY else 0.25) else ()


ROLE = Role(
    "demon_hunter",
    "god",
    skills=(Skill(Hunt(), "demon_hunter", "demon_hunter", since=NIGHT_2), POISON_PROOF),
    steps=(Step("demon_hunter", "demon_hunter", from_night=2),),
    drills=(Drill("demon_hunter", {"hunt": either(0.5, on("wolf"), anyone)}),),
)
