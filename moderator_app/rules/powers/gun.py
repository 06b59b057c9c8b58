"""The gun, and the nightly sign of whether it would fire (D6, N7)."""

from dataclasses import dataclass

from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.rules.model.night_events import GunStatus
from moderator_app.rules.model.script import Script, Sign
from moderator_app.rules.model.skill import DAY_1, NIGHT_1, NIGHT_2, Held, Power, Skill
from moderator_app.rules.model.state import Death, State
from moderator_app.rules.model.step import Step
from moderator_app.rules.night.resolver import settle

# The deaths after which a gun or a claw can be used.
ARMED_DEATHS = ("knife", "exile", "shot", "claw")


class Gun(Power):
    id = "gun"
    rule = "D6"
    takes_by = "shot"

    def shots(self, state: State, held: Held, death: Death) -> int:
        return int(death.cause in ARMED_DEATHS)

    def learned_from(self, rules: HouseRules) -> int:
        return {"night_1": NIGHT_1, "day_1": DAY_1, "night_2": NIGHT_2}[rules.learned_gun_from]


GUN = Skill(Gun(), uses=1)


def gun_status(state: State, seat: int) -> GunStatus:
    """Whether he could shoot, going by tonight so far. A shield is a learner's secret, so it is not counted."""
    loaded = any(skill.power is GUN.power and not skill.spent for skill in state.player(seat).skills)
    kinds = {effect.kind for effect in state.tonight.effects if effect.target == seat}
    doom = settle(state).deaths.get(seat)
    poisoned = "poison" in kinds and "shelter" not in kinds
    return GunStatus(seat, loaded and not poisoned and (doom is None or doom.cause in ARMED_DEATHS))


@dataclass(frozen=True)
class GunSign(Step):
    after: tuple[str, ...] = ("wolves", "witch")
    takes_target: bool = False

    def signs(self, state: State) -> list[Answer]:
        return [gun_status(state, seat) for seat in self.wakers(state)]

    def script(self, state: State) -> Script:
        return (*self.lines(state), Sign())
