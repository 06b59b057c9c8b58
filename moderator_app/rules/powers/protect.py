"""The guard's protection and the learner's shield (N2, N9)."""

from moderator_app.rules.message import msg
from moderator_app.rules.model.skill import Aim, Chip, Held, Power
from moderator_app.rules.model.state import State


class Protect(Power):
    id = "protect"
    actions = ("protect",)
    column = "protect"
    on_self = True
    two_nights_running = False

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.with_effect(self.id, held, aim.reached)

    def chips(self, state: State, held: Held) -> list[Chip]:
        chips = super().chips(state, held)
        last = held.skill.aim_on(state.round - state.night)
        if last and not held.skill.spent:
            chips.append(Chip(msg("chip.last_night", seat=last.named[0]), "info"))
        return chips


class Shield(Protect):
    """The resolver spends it, on the first night that something is aimed at its target."""

    id = "shield"
    actions = ("shield",)
    spent_by_use = False


PROTECT = Protect()
SHIELD = Shield()
