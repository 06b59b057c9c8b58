"""Learning another player's role on night 1 (N8)."""

from dataclasses import dataclass

from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import hand_signs
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.night_events import GunStatus, SkillStatus
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.script import Enter, Script, Sign
from moderator_app.rules.model.skill import Aim, Power, Skill
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step
from moderator_app.rules.night.waking import blocked
from moderator_app.rules.powers.check import ANSWER_IF_CHECK
from moderator_app.rules.powers.gun import GUN, gun_status
from moderator_app.rules.powers.knife import DOUBLE_KNIFE, KNIFE_STATUS, LEARNERS_KNIFE, WOLVES, Heir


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


class Learn(Power):
    id = "learn"
    actions = ("learn",)
    column = "learn"
    shown = False


LEARN = Learn()


def _lesson(state: State, seat: int) -> Aim | None:
    return next((s.aims[0] for s in state.player(seat).skills if s.power is LEARN and s.aims), None)


@dataclass(frozen=True)
class Lap(Step):
    """The judge always walks a lap here, so that looking at a learned card gives nothing away (W2)."""

    def needs(self, state: State) -> int | None:
        return self.looks(state)[0]

    def looks(self, state: State) -> list[int | None]:
        learners = sum(skill.power is LEARN for role in state.deck for skill in role.skills)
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
            aim = _lesson(state, seat)
            if aim and (role := state.role(aim.reached)):
                if role.id == self.copies and state.rules.armored_learns_mechanical == "copies":
                    copied = state.player(aim.reached).disguise
                    role = copied if copied and copied.side != "wolf" else role
                skills = (DOUBLE_KNIFE,) if role.side == "wolf" else role.teaches
                state = state.with_player(seat, disguise=role).grant(seat, *(self._own(state, s) for s in skills))
        return state

    def _own(self, state: State, skill: Skill) -> Skill:
        since = skill.power.learned_from(state.rules)
        return replace(skill, step=self.role, actor=self.role, source="learned", since=since)

    def signs(self, state: State) -> list[Answer]:
        lessons = [(seat, _lesson(state, seat), state.player(seat).disguise) for seat in self.wakers(state)]
        return [Learned(seat, aim.named[0] if aim else None, role.id if role else None) for seat, aim, role in lessons]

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
    def signs(self, state: State) -> list[Answer]:
        signs = super().signs(state)
        for seat in self.wakers(state):
            ready = [h.skill for h in state.held(seat) if h.skill.source == "learned" and not blocked(state, h)]
            if ready and ready[0].power is GUN.power:
                signs.append(gun_status(state, seat))
            else:
                signs.append(SkillStatus(seat, ready[0].power.id if ready else None))
        return signs

    def lines(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.use_skill"),)

    def script(self, state: State) -> Script:
        skill = msg("say.skill_status"), Sign((SkillStatus, GunStatus))
        return (*KNIFE_STATUS, *skill, *self.lines(state), Enter(), *ANSWER_IF_CHECK)


LAP = Lap("lap", nights="first", after=("mechanical_wolf_learn", "armored_wolf_learn"), takes_target=False)


def learner(role: str, heir: int, copies: str = "") -> Role:
    """A wolf who is apart, learns on night 1 and inherits the knife late."""
    after = ("lap", f"{copies}_told") if copies else ("lap",)
    return Role(
        role,
        "wolf",
        skills=(LEARNERS_KNIFE, Skill(LEARN, f"{role}_learn", role, uses=1)),
        steps=(
            Learning(f"{role}_learn", role, nights="first"),
            WOLVES,
            LAP,
            Told(f"{role}_told", role, nights="first", after=after, takes_target=False, copies=copies),
            LearnerStatus(role, role, nights="later", after=("wolves",)),
        ),
        heir=heir,
    )
