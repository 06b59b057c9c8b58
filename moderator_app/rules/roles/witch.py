"""女巫: one antidote and one poison (N3)."""

from dataclasses import dataclass

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import hand_signs
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.script import Enter, Script, Sign
from moderator_app.rules.model.skill import Aim, Held, Power, Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step
from moderator_app.rules.powers.poison import POISON


class SawVictim(Answer, frozen=True, tag="SawVictim"):
    """Without the antidote she is `shown` nothing."""

    rule = "N3"
    shown: bool
    target: int | None

    def sign(self) -> Msg:
        if not self.shown:
            return msg("sign.victim_hidden")
        return msg("sign.victim", target=self.target) if self.target else msg("sign.no_victim")

    def by_hand(self) -> Msg:
        return (
            hand_signs.number(self.target) if self.target else hand_signs.NOTHING if self.shown else msg("hand.still")
        )


def victim(state: State) -> int | None:
    """The seat that the wolves named. A swap is its own inverse."""
    return next((state.tonight.reach(e.target) for e in state.tonight.effects if e.kind == "knife"), None)


class Antidote(Power):
    id = "antidote"
    actions = ("save",)
    column = "save"

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        if target != victim(state):
            return msg("refuse.not_victim", target=target)
        allowed = state.rules.witch_self_save
        if target == held.seat and (allowed == "never" or (allowed == "first_night" and state.round > 1)):
            return msg("refuse.self_save")
        return None

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.with_effect("antidote", held, aim.reached)


ANTIDOTE = Antidote()


@dataclass(frozen=True)
class Witch(Step):
    def signs(self, state: State) -> list[Answer]:
        signs: list[Answer] = []
        for seat in self.wakers(state):
            shown = any(skill.power is ANTIDOTE and not skill.spent for skill in state.player(seat).skills)
            signs.append(SawVictim(seat, shown, victim(state) if shown else None))
        return signs

    def script(self, state: State) -> Script:
        return (*self.lines(state), Sign(), msg("say.use_antidote"), msg("say.use_poison"), Enter())


ROLE = Role(
    "witch",
    "god",
    skills=(Skill(ANTIDOTE, "witch", "witch", uses=1), Skill(POISON, "witch", "witch", uses=1)),
    steps=(Witch("witch", "witch", after=("wolves",)),),
    teaches=(Skill(POISON, uses=1),),
)
