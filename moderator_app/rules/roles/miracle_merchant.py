"""奇迹商人: gives a skill away once, and the lucky one (幸运儿) who gets it (N11, N12)."""

from dataclasses import dataclass

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.night_events import SkillStatus, Traded
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.script import Enter, Script, Sign
from moderator_app.rules.model.skill import Aim, Doom, Power, Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step
from moderator_app.rules.night.deal import possible_cards
from moderator_app.rules.powers.check import ANSWER_IF_CHECK, CAMP_CHECK
from moderator_app.rules.powers.poison import POISON
from moderator_app.rules.powers.protect import PROTECT

GIFTS: dict[str, Power] = {"give_check": CAMP_CHECK, "give_protect": PROTECT, "give_poison": POISON}
# Any other cause of death outranks the trade (S3).
TRADE_RANK = 0


class Trade(Power):
    """It takes effect in the lucky one's step, when the camp of its target is known."""

    id = "trade"
    actions = tuple(GIFTS)
    column = "trade"
    gives = tuple(GIFTS.values())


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
                state = state.with_doom(Doom(merchant, "trade", 2, TRADE_RANK, why, "N11"))
        return state

    def signs(self, state: State) -> list[Answer]:
        return [SkillStatus(seat, gift.power.id) for seat in state.living() if (gift := _gift(state, seat))]

    def approach(self, state: State) -> list[Msg]:
        seats = self.wakers(state)
        return [msg("cue.tap", seats=seats) if seats else msg("cue.tap_nobody")]

    def opening(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.lucky_open"),)

    def script(self, state: State) -> Script:
        return (*self.lines(state), Sign((SkillStatus,)), msg("say.use_skill"), Enter(), *ANSWER_IF_CHECK)

    def closing(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.lucky_close"),)


ROLE = Role(
    "miracle_merchant",
    "god",
    skills=(Skill(TRADE, "miracle_merchant", "miracle_merchant", uses=1),),
    steps=(Merchant("miracle_merchant", "miracle_merchant"), Lucky("lucky", after=("miracle_merchant",))),
)
