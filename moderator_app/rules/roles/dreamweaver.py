"""摄梦人: shelters one player a night, who dies of a second dream running or with the dreamweaver."""

from moderator_app.rules.message import msg
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.skill import Aim, Chip, Doom, Held, Power, Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step
from moderator_app.rules.night.resolver import POISON_RANK

# The dream outranks every other cause of death.
DREAM_RANK = POISON_RANK + 10


class Dream(Power):
    id = "dream"
    rule = "dreamweaver"
    actions = ("dream",)

    def _doom(self, held: Held, target: int, words: str) -> Doom:
        return Doom(target, "dream", 2, DREAM_RANK, msg(words, seat=target, by=held.seat), self.rule, held.seat)

    def required(self, state: State, held: Held) -> bool:
        return True

    def use(self, state: State, held: Held, aim: Aim) -> State:
        state = state.with_effect("shelter", held, aim.reached)
        last = held.skill.aim_on(state.round - 1)
        if last and last.reached == aim.reached:
            return state.with_doom(self._doom(held, aim.reached, "why.dream_twice"))
        return state

    def drags(self, state: State, held: Held, cause: str) -> Doom | None:
        aim = held.skill.aim_on(state.round) if state.night else None
        return self._doom(held, aim.reached, "why.dream_broken") if aim and aim.reached != held.seat else None

    def chips(self, state: State, held: Held) -> list[Chip]:
        last = held.skill.aim_on(state.round - state.night)
        return super().chips(state, held) + ([Chip(msg("chip.last_dream", seat=last.reached), "info")] if last else [])


ROLE = Role(
    "dreamweaver",
    "god",
    skills=(Skill(Dream(), "dreamweaver", "dreamweaver"),),
    steps=(Step("dreamweaver", "dreamweaver"),),
)
