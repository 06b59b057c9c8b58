"""The guard's protection and the learner's shield (N2, N9)."""

from collections.abc import Iterator, Sequence

from moderator_app.rules.message import msg
from moderator_app.rules.model.chip import Chip
from moderator_app.rules.model.drill import Case, Drill, Quiz
from moderator_app.rules.model.facts import GameEvent
from moderator_app.rules.model.mind import Mind, Offer
from moderator_app.rules.model.night_events import ShieldSpent
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.skill import Aim, Held
from moderator_app.rules.model.state import EffectKind, State
from moderator_app.rules.wishes import (
    anyone,
    dealt,
    either,
    marked,
    struck_under,
)


class Protect(Power):
    id = "protect"
    actions = ("protect",)
    intent = "help"
    column = "protect"
    column_place = 1
    on_self = True
    two_nights_running = False
    effect: EffectKind = "protect"

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.with_effect(self.effect, held, aim.reached)

    def chips(self, state: State, held: Held) -> list[Chip]:
        chips = super().chips(state, held)
        last = held.skill.aim_on(state.round - state.night)
        if last and not held.skill.spent:
            chips.append(Chip(msg("chip.last_night", seat=last.named[0]), "info"))
        return chips

    def house_rules(self, present: set[str]) -> tuple[str, ...]:
        return ("guard_and_antidote",) if "antidote" in present else ()

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        if mind.table.round == 1:
            return (mind.dice.choice(offer.targets),) if mind.chance(0.3) else ()
        return (mind.best(offer.targets, lambda seat: min(mind.friend(seat), 4), 1.5),)


class ShieldDrill(Drill):
    def covers(self, case: Case) -> bool:
        return struck_under(case, "shield")

    def asks(self, before: State, after: State, events: Sequence[GameEvent]) -> Iterator[Quiz]:
        if before.night and not after.night:
            tonight = before.latest_events()
            for shield in (effect for effect in before.tonight.effects if effect.kind == "shield"):
                why = tuple(e.text() for e in tonight if getattr(e, "target", None) == shield.target)
                yield Quiz(
                    msg("quiz.shield_spent", seat=shield.held.seat), ShieldSpent(shield.held.seat) in tonight, why
                )


class Shield(Protect):
    """The resolver spends it, on the first night that something is aimed at its target."""

    id = "shield"
    actions = ("shield",)
    effect = "shield"
    spent_by_use = False
    cites = ("N9", "learned_shield")
    drills = (
        ShieldDrill(
            "shield",
            {
                "learn": dealt("shield"),
                "poison": lambda state, rng: state.seats if state.round > 1 and rng.random() < 0.6 else (),
                "shield": either(0.7, marked("knife", "poison"), anyone),
            },
            rules=("rule.N9",),
            rank=70,
        ),
    )

    def house_rules(self, present: set[str]) -> tuple[str, ...]:
        needs = {"shield": "shield", "shield_and_antidote": "antidote", "shield_reflects_poison": "poison"}
        return tuple(name for name, power in needs.items() if power in present)


PROTECT = Protect()
SHIELD = Shield()
