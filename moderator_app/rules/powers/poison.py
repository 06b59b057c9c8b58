"""One poison, held three ways: the witch's own, a learner's and the lucky one's (S3, S4)."""

from moderator_app.rules.model.skill import Aim, Held, Power
from moderator_app.rules.model.state import State
from moderator_app.rules.night.resolver import LAST_STAGE


class Poison(Power):
    id = "poison"
    actions = ("poison",)
    column = "poison"

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.with_effect("poison", held, aim.reached, LAST_STAGE if held.skill.source == "learned" else 2)


POISON = Poison()
