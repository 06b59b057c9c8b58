"""Learning another player's role on night 1 (N8)."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import hand_signs
from moderator_app.rules.model.drill import Case, Drill, Wish
from moderator_app.rules.model.facts import NIGHT_1, Answer
from moderator_app.rules.model.mind import Dice, Mind, Offer
from moderator_app.rules.model.night_events import GunStatus, Knifed, SkillStatus
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.script import Enter, Script, Sign
from moderator_app.rules.model.skill import Aim, Held, Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step
from moderator_app.rules.night.waking import blocked
from moderator_app.rules.powers.check import ANSWER_IF_CHECK
from moderator_app.rules.powers.gun import GUN, gun_status
from moderator_app.rules.powers.knife import (
    DOUBLE_KNIFE,
    KNIFE_HOLDER,
    KNIFE_STATUS,
    LEARNERS_KNIFE,
    PACK_OUT,
    WOLVES,
    Heir,
    pack,
)
from moderator_app.rules.wishes import (
    anyone,
    either,
    looked_at,
    marked,
    on,
)


class Learned(Answer, frozen=True, tag="Learned"):
    rule = "N8"
    target: int | None
    role: str | None

    def sign(self) -> Msg:
        return msg("sign.learned", target=self.target, role=self.role) if self.role else msg("sign.unlearned")

    def by_hand(self) -> Msg:
        return hand_signs.role(self.role) if self.role else hand_signs.NOTHING

    def card(self) -> str:
        return self.role or ""

    def gist(self) -> Msg:
        return msg(f"role.{self.role}") if self.role else self.sign()

    def options(self, state: State) -> list[Msg]:
        return [*(msg(f"role.{card}") for card in sorted(state.setup.board.cards)), msg("sign.unlearned")]


def disguised(state: State, rng: Dice) -> Sequence[int] | None:
    return [seat for seat in state.living() if state.player(seat).disguise] or None


class Disguise(Drill):
    def covers(self, case: Case) -> bool:
        return bool((seat := looked_at(case)) and case.state.player(seat).disguise)


class TwoKnives(Drill):
    def covers(self, case: Case) -> bool:
        return any(isinstance(event, Knifed) and event.second for event in case.events)


_TWO_KNIVES: dict[str, Wish] = {
    "learn": on("wolf"),
    "save": lambda state, rng: () if pack(state) else state.seats,
    "knife": either(0.6, marked("protect"), on("god", "villager")),
    "second_knife": either(0.65, marked("knife", "protect"), anyone),
}


class Learn(Power):
    """Learning a player's role. On night 1 it takes effect in the later `Told` step, on other nights at once."""

    id = "learn"
    actions = ("learn",)
    column = "learn"
    shown = False
    cites = ("W3", "N8", "N10", "S2", "learned_kill")
    drills = (
        TwoKnives("double_knife", PACK_OUT | _TWO_KNIVES, rules=("rule.N10", "rule.S2"), rank=90),
        Disguise("disguise", {"learn": anyone, "check": disguised}, rules=("rule.N8",), rank=28),
        KNIFE_HOLDER,
    )

    def __init__(self, copies: str = "") -> None:
        """`copies` is as in `Told`."""
        self.copies = copies

    def use(self, state: State, held: Held, aim: Aim) -> State:
        if state.round == 1:
            return state
        role = state.role(held.seat)
        told = next(step for step in (role.steps if role else ()) if isinstance(step, Told))
        state = told.teach(state, held.seat)
        return state.tell(_learned(state, held.seat), (held.seat,))

    def house_rules(self, present: set[str]) -> tuple[str, ...]:
        some = {"learned_gun_from": "learned gun" in present, "armored_learns_mechanical": self.copies in present}
        return ("inherited_knife", "learn_night", *(name for name, matters in some.items() if matters))

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        return (mind.dice.choice(offer.targets),) if mind.chance(0.95) else ()


def _learned(state: State, seat: int) -> Learned:
    aim, role = _lesson(state, seat), state.player(seat).disguise
    return Learned(seat, aim.named[0] if aim else None, role.id if role else None)


def _lesson(state: State, seat: int) -> Aim | None:
    return next((s.aims[0] for s in state.player(seat).skills if isinstance(s.power, Learn) and s.aims), None)


@dataclass(frozen=True)
class Lap(Step):
    """The judge always walks a lap here, so that looking at a learned card gives nothing away (W2)."""

    def needs(self, state: State) -> int | None:
        return self.looks(state)[0]

    def looks(self, state: State) -> list[int | None]:
        learners = sum(isinstance(skill.power, Learn) for role in state.deck for skill in role.skills)
        lessons = (_lesson(state, seat) for seat in state.seats)
        unknown = dict.fromkeys(aim.reached for aim in lessons if aim and state.role(aim.reached) is None)
        return [*unknown, *[None] * (learners - len(unknown))]

    def cues(self, state: State) -> list[Msg]:
        return [msg("cue.lap")]

    def opening(self, state: State) -> tuple[Msg, ...]:
        return ()

    def closing(self, state: State) -> tuple[Msg, ...]:
        return ()


@dataclass(frozen=True)
class Told(Step):
    """The learner is told the role, and shows as it from this moment."""

    # The learner whose lesson he copies under `armored_learns_mechanical = copies`.
    copies: str = ""

    def begin(self, state: State) -> State:
        for seat in self.wakers(state):
            state = self.teach(state, seat)
        return state

    def teach(self, state: State, seat: int) -> State:
        aim = _lesson(state, seat)
        role = state.role(aim.reached) if aim else None
        if aim is None or role is None:
            return state
        if role.id == self.copies and state.rules.armored_learns_mechanical == "copies":
            copied = state.player(aim.reached).disguise
            role = copied if copied and copied.side != "wolf" else role
        skills = (DOUBLE_KNIFE,) if role.side == "wolf" else role.teaches
        return state.with_player(seat, disguise=role).grant(seat, *(self._own(state, skill) for skill in skills))

    def _own(self, state: State, skill: Skill) -> Skill:
        since = skill.power.learned_from(state.rules) + state.clock - NIGHT_1
        return replace(skill, step=self.role, actor=self.role, source="learned", since=since)

    def signs(self, state: State) -> list[Answer]:
        return [_learned(state, seat) for seat in self.wakers(state)]

    def lines(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.learner_told"),)

    def script(self, state: State) -> Script:
        return (*self.lines(state), Sign())


@dataclass(frozen=True)
class Learning(Step):
    def lines(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.learner_learns"),)


@dataclass(frozen=True)
class LearnerStatus(Heir):
    def begin(self, state: State) -> State:
        """Where he may still learn, he now does so in this step."""
        for seat in self.wakers(state) if state.rules.learn_night == "any" else ():
            for held in state.held(seat):
                if isinstance(held.skill.power, Learn):
                    state = state.with_skill(held, replace(held.skill, step=self.id))
        return state

    def skills(self, state: State) -> set[str]:
        taught = {skill.power.id for role in state.deck for skill in role.teaches if skill.power.actions}
        return taught | {DOUBLE_KNIFE.power.id} | ({Learn.id} if state.rules.learn_night == "any" else set())

    def signs(self, state: State) -> list[Answer]:
        signs = super().signs(state)
        for seat in self.wakers(state):
            ready = [h.skill for h in state.held(seat) if h.skill.step == self.id and not blocked(state, h)]
            if ready and ready[0].power is GUN.power:
                signs.append(gun_status(state, seat))
            else:
                signs.append(SkillStatus(seat, ready[0].power.id if ready else None))
        return signs

    def lines(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.use_skill"),)

    def script(self, state: State) -> Script:
        skill = msg("say.skill_status"), Sign((SkillStatus, GunStatus))
        may_learn = state.rules.learn_night == "any"
        lesson = (msg("say.if_learned"), Sign((Learned,), promised=False)) if may_learn else ()
        return (*KNIFE_STATUS, *skill, *self.lines(state), Enter(), *ANSWER_IF_CHECK, *lesson)


LAP = Lap("lap", nights="first", takes_target=False, rule="W2")


def learner(role: str, heir: int, copies: str = "") -> Role:
    """The `Role` of a wolf outside the pack who learns another player's role on night 1 (N8).

    `heir` is his place in line for the knife. `copies` is the learner whose lesson he may copy, under a house rule.
    """
    after = ("lap", f"{copies}_told") if copies else ("lap",)
    return Role(
        role,
        "wolf",
        skills=(LEARNERS_KNIFE, Skill(Learn(copies), f"{role}_learn", role, uses=1)),
        steps=(
            Learning(f"{role}_learn", role, nights="first", before=(LAP.id,)),
            WOLVES,
            LAP,
            Told(f"{role}_told", role, nights="first", after=after, takes_target=False, copies=copies),
            LearnerStatus(role, role, nights="later", after=("wolves",)),
        ),
        heir=heir,
    )
