"""The gun, and the nightly sign of whether it would fire (D6, N7)."""

from dataclasses import dataclass

from moderator_app.rules.model.drill import Case, Drill
from moderator_app.rules.model.facts import DAY_1, NIGHT_1, NIGHT_2, Answer
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.rules.model.night_events import GunStatus
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.script import Script, Sign
from moderator_app.rules.model.skill import Held, Skill
from moderator_app.rules.model.state import Death, State
from moderator_app.rules.model.step import Step
from moderator_app.rules.night.resolver import settle
from moderator_app.rules.wishes import (
    armed,
    dealt,
    effects_on,
    either,
    holding,
    nobody,
)

# The deaths after which a gun or a claw can be used.
ARMED_DEATHS = ("knife", "exile", "shot", "claw")


def poisoned_gun(state: State, seat: int) -> bool:
    return "poison" in effects_on(state, seat) and any(s.power is GUN.power for s in state.player(seat).skills)


class PoisonedGun(Drill):
    def covers(self, case: Case) -> bool:
        state = case.state
        if case.about == "dawn":
            return any(poisoned_gun(state, seat) for seat in state.seats)
        signed = any(isinstance(event, GunStatus) for event in case.events)
        died = case.about == "shot" and any(getattr(event, "cause", "") == "poison" for event in case.events)
        return (signed or died) and poisoned_gun(state, case.seat)


class Gun(Power):
    id = "gun"
    rule = "D6"
    takes_by = "shot"
    cites = ("N7", "D6", "shot")
    drills = (
        PoisonedGun(
            "poisoned_hunter",
            {
                "learn": dealt("gun", "poison"),
                "poison": either(0.6, holding("gun"), nobody),
                "knife": either(0.3, armed),
            },
            needs=("poison",),
            rules=("rule.N7", "rule.D6"),
            rank=20,
        ),
    )

    def shots(self, state: State, held: Held, death: Death) -> int:
        return int(death.cause in ARMED_DEATHS)

    def learned_from(self, rules: HouseRules) -> int:
        return {"night_1": NIGHT_1, "day_1": DAY_1, "night_2": NIGHT_2}[rules.learned_gun_from]


GUN = Skill(Gun(), uses=1)


def gun_status(state: State, seat: int) -> GunStatus:
    """Whether the seat could shoot, going by tonight so far. A shield is a learner's secret, so it is ignored."""
    loaded = any(skill.power is GUN.power and not skill.spent for skill in state.player(seat).skills)
    loaded = loaded and not state.blocked(seat)
    kinds = {effect.kind for effect in state.tonight.effects if effect.target == seat}
    doom = settle(state).deaths.get(seat)
    poisoned = "poison" in kinds and "shelter" not in kinds
    return GunStatus(seat, loaded and not poisoned and (doom is None or doom.cause in ARMED_DEATHS))


@dataclass(frozen=True)
class GunSign(Step):
    """A step that signs to its role whether his gun would fire."""

    after: tuple[str, ...] = ("wolves", "witch")
    takes_target: bool = False

    def signs(self, state: State) -> list[Answer]:
        return [gun_status(state, seat) for seat in self.wakers(state)]

    def script(self, state: State) -> Script:
        return (*self.lines(state), Sign())
