"""One poison, held three ways: the witch's own, a learner's and the lucky one's (S3, S4)."""

from collections.abc import Sequence

from moderator_app.rules.model.mind import Mind, Offer
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.skill import Aim, Held
from moderator_app.rules.model.state import State
from moderator_app.rules.night.resolver import LAST_STAGE


class Poison(Power):
    id = "poison"
    actions = ("poison",)
    intent = "blow"
    column = "poison"
    column_place = 4
    cites = ("S3",)

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.with_effect("poison", held, aim.reached, LAST_STAGE if held.skill.source == "learned" else 2)

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        target = mind.best(offer.targets, mind.enemy)
        sure = mind.wolf or mind.enemy(target) > mind.LIKELY
        return (target,) if mind.chance(0.75 if sure else min(0.12 * mind.table.round - 0.07, 0.6)) else ()


POISON = Poison()
