"""觉醒狼王: two claws, which he can pass to teammates (N13, D7)."""

from collections.abc import Mapping, Sequence

from moderator_app.rules.kit import (
    ARMED_DEATHS,
    KNIFE,
    SELF_DESTRUCT,
    WOLVES,
    Aim,
    Case,
    Chain,
    Death,
    Died,
    Drill,
    Held,
    Mind,
    Msg,
    Offer,
    Power,
    Role,
    Skill,
    State,
    anyone,
    armed,
    either,
    msg,
    nobody,
    on,
    pack,
)

CLAWS = 2


class Claw(Power):
    id = "claw"
    rule = "D7"
    actions = ("pass_claw",)
    group = "claw"
    column = "claw"
    travels = False
    takes_by = "claw"
    intent = "gift"
    tempts: Mapping[str, float] = {"refuse.claw_passes": 0.08}

    def blocked(self, state: State, held: Held) -> Msg | None:
        most = state.rules.claw_passes
        return msg("refuse.claw_passes", count=most) if len(held.skill.aims) >= most else None

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        if target not in pack(state):
            return msg("refuse.not_wolf", target=target)
        if any(target in aim.named for aim in held.skill.aims):
            return msg("refuse.has_claw", target=target)
        return super().refuses(state, held, target)

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.grant(aim.reached, Skill(self, uses=1, source="passed"))

    def shots(self, state: State, held: Held, death: Death) -> int:
        if death.cause not in ARMED_DEATHS:
            return 0
        # The limit is on the king's own pair: a teammate may follow a gun with the claw that he was passed.
        limited = held.skill.source == "own" and death.cause != "exile" and state.rules.claws_unless_exiled == "one"
        return 1 if limited else CLAWS

    def house_rules(self, present: set[str]) -> tuple[str, ...]:
        return ("claw_passes", "claws_unless_exiled")

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        return (mind.dice.choice(offer.targets),) if mind.chance(0.35) else ()


class Chains(Drill):
    def covers(self, case: Case) -> bool:
        if case.about != "shot":
            return False
        claws = [skill for skill in case.state.player(case.seat).skills if isinstance(skill.power, Claw)]
        chain = case.state.agenda[0]
        again = bool(claws) and isinstance(chain, Chain) and chain.fired > 0
        taken = any(isinstance(event, Died) and event.cause in ("shot", "claw") for event in case.events)
        return bool(taken or again or any(skill.source == "passed" for skill in claws))


WISHES = {
    "pass_claw": either(0.7, anyone, nobody),
    "knife": either(0.25, armed, on("god", "villager")),
    "poison": either(0.3, armed, nobody),
    "vote": armed,
    "shoot": either(0.6, armed, anyone),
}


ROLE = Role(
    "awakened_wolf_king",
    "wolf",
    skills=(KNIFE, SELF_DESTRUCT, Skill(Claw(), "wolves", "awakened_wolf_king", uses=CLAWS)),
    steps=(WOLVES,),
    pack=True,
    drills=(Chains("claws", WISHES, rules=("rule.D7", "rule.D8"), rank=10),),
    cites=("N13", "D7", "claw", "king_poisoned"),
)
