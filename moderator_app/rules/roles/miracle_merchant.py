"""奇迹商人: gives a skill away once, and the lucky one (幸运儿) who gets it (N11, N12)."""

from collections.abc import Sequence
from dataclasses import dataclass

from moderator_app.rules.kit import (
    ANSWER_IF_CHECK,
    CAMP_CHECK,
    POISON,
    PROTECT,
    Aim,
    Answer,
    Case,
    Doom,
    Drill,
    Enter,
    Mind,
    Msg,
    Offer,
    Power,
    Role,
    Script,
    Sign,
    Skill,
    SkillStatus,
    State,
    Step,
    Traded,
    either,
    msg,
    nobody,
    on,
    possible_cards,
)

GIFTS: dict[str, Power] = {"give_check": CAMP_CHECK, "give_protect": PROTECT, "give_poison": POISON}
# Any other cause of death outranks the trade (S3).
TRADE_RANK = 0


class Trade(Power):
    """It takes effect in the lucky one's step, when the camp of its target is known."""

    id = "trade"
    actions = tuple(GIFTS)
    column = "trade"
    gives = tuple(GIFTS.values())

    def house_rules(self, present: set[str]) -> tuple[str, ...]:
        return ("merchant_dies",)

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        return (mind.best(offer.targets, mind.friend, 1),) if mind.chance(0.25) else ()


TRADE = Trade()


def _trades(state: State) -> list[tuple[int, Aim]]:
    skills = ((seat, skill) for seat in state.seats_of(ROLE.id) for skill in state.player(seat).skills)
    return [(seat, aim) for seat, skill in skills if skill.power is TRADE and (aim := skill.aim_on(state.round))]


def _gift(state: State, seat: int) -> Skill | None:
    return next((s for s in state.player(seat).skills if s.source == "gift" and not s.spent), None)


@dataclass(frozen=True)
class Merchant(Step):
    def script(self, state: State) -> Script:
        return (msg("say.gifts"), *self.lines(state), Enter(names_action=True))


@dataclass(frozen=True)
class Lucky(Step):
    def wakers(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat in state.living() if _gift(state, seat))

    def needs(self, state: State) -> int | None:
        for _, aim in _trades(state):
            if len({card.camp for card in possible_cards(state, aim.reached)}) > 1:
                return aim.reached
        return None

    def may_look(self, unknown: list[Role]) -> bool:
        return len({card.camp for card in unknown} | {(card.shows_as or card).camp for card in unknown}) > 1

    def begin(self, state: State) -> State:
        for merchant, aim in _trades(state):
            power, good = GIFTS[aim.action], possible_cards(state, aim.reached)[0].camp == "good"
            state = state.tell(Traded(merchant, aim.reached, power.id, good))
            if good:
                state = state.grant(aim.reached, Skill(power, self.id, self.id, uses=1, source="gift"))
            elif state.rules.merchant_dies:
                why = msg("why.trade", seat=merchant, target=aim.reached)
                state = state.with_doom(Doom(merchant, "trade", 2, TRADE_RANK, why, "N11", via=aim.reached))
        return state

    def signs(self, state: State) -> list[Answer]:
        return [SkillStatus(seat, gift.power.id) for seat in state.living() if (gift := _gift(state, seat))]

    def skills(self, state: State) -> set[str]:
        return {power.id for power in GIFTS.values()}

    def approach(self, state: State) -> list[Msg]:
        seats = self.wakers(state)
        return [msg("cue.tap", seats=seats) if seats else msg("cue.tap_nobody")]

    def opening(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.lucky_open"),)

    def script(self, state: State) -> Script:
        return (*self.lines(state), Sign((SkillStatus,)), msg("say.use_skill"), Enter(), *ANSWER_IF_CHECK)

    def closing(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.lucky_close"),)


LUCKY = Lucky("lucky", after=("miracle_merchant",), rule="N12")


class GiftToAWolf(Drill):
    def covers(self, case: Case) -> bool:
        state = case.state
        asked = case.about == "dawn" or (case.about == "waking" and getattr(state.agenda[0], "step", None) is LUCKY)
        return asked and any(isinstance(event, Traded) and not event.good for event in state.latest_events())


WISHES = dict.fromkeys(GIFTS, either(0.3, on("wolf"), nobody))

ROLE = Role(
    "miracle_merchant",
    "god",
    skills=(Skill(TRADE, "miracle_merchant", "miracle_merchant", uses=1),),
    steps=(Merchant("miracle_merchant", "miracle_merchant"), LUCKY),
    drills=(GiftToAWolf("merchant", WISHES, rules=("rule.N11",), rank=60),),
    cites=("W3", "N11", "N12", "gift", "lucky"),
)
