"""What happens in the deal and by night."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal

from msgspec.structs import replace

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import hand_signs
from moderator_app.rules.model.facts import Answer, GameEvent
from moderator_app.rules.model.skill_terms import Intent, Source

if TYPE_CHECKING:
    from moderator_app.rules.model.state import State


class Dealt(GameEvent, frozen=True, tag="Dealt"):
    words = "dealt"
    seat: int
    role: str


class Redealt(GameEvent, frozen=True, tag="Redealt"):
    words = "redealt"
    reason: str


class NightFell(GameEvent, frozen=True, tag="NightFell"):
    words = "night_fell"
    round: int


class DayBroke(GameEvent, frozen=True, tag="DayBroke"):
    words = "day_broke"
    round: int


class Used(GameEvent, frozen=True, tag="Used"):
    """A night skill was used on `targets`, as the player named them. If a swap moved it, a `Diverted` follows."""

    seat: int
    actor: str
    action: str
    targets: tuple[int, ...]
    intent: Intent = "other"
    together: bool = False

    def text(self) -> Msg:
        return msg("fact.used", actor=self.actor, seat=self.seat, action=self.action, targets=self.targets)


class Diverted(GameEvent, frozen=True, tag="Diverted"):
    """A swap sent a skill from the seat `named` to the seat `reached`."""

    words = "diverted"
    action: str
    named: int
    reached: int
    intent: Intent = "other"


class Passed(GameEvent, frozen=True, tag="Passed"):
    words = "passed"
    step: str


class MetPack(GameEvent, frozen=True, tag="MetPack"):
    words = "met_pack"
    seats: tuple[int, ...]


class Checked(Answer, frozen=True, tag="Checked"):
    """The answer to a check, which is a camp. `by` is the checker's name in records."""

    rule = "N4"
    # Whether the player chose the target, so that a swap or a disguise affects the answer.
    aimed: ClassVar[bool] = True
    by: str
    target: int
    answer: str

    def sign(self) -> Msg:
        return msg("sign.good" if self.answer == "good" else "sign.wolves", target=self.target)

    def by_hand(self) -> Msg:
        return hand_signs.thumb(self.answer == "good")

    def gist(self) -> Msg:
        return msg(f"camp.{self.answer}")

    def options(self, state: State) -> list[Msg]:
        return [msg("camp.good"), msg("camp.wolves")]


class CheckedRole(Checked, frozen=True, tag="CheckedRole"):
    """The answer to a check of the exact role."""

    rule = "N5"

    def sign(self) -> Msg:
        return msg("sign.role", target=self.target, role=self.answer)

    def by_hand(self) -> Msg:
        return hand_signs.role(self.answer)

    def card(self) -> str:
        return self.answer

    def gist(self) -> Msg:
        return msg(f"role.{self.answer}")

    def options(self, state: State) -> list[Msg]:
        return [msg(f"role.{card}") for card in sorted(state.setup.board.cards)]


class ShownRole(Answer, frozen=True, tag="ShownRole"):
    """A teammate's card."""

    rule = "N1"
    target: int
    role: str

    def sign(self) -> Msg:
        return msg("sign.teammate", target=self.target, role=self.role)

    def by_hand(self) -> Msg:
        return hand_signs.number(self.target)

    def card(self) -> str:
        return self.role

    def text(self) -> Msg:
        return msg("fact.signed_to_pack", sign=self.sign()) if self.seat == self.target else super().text()


class KnifeStatus(Answer, frozen=True, tag="KnifeStatus"):
    """Whether a wolf who is apart from the pack holds the knife tonight."""

    rule = "N1"
    holds: bool

    def sign(self) -> Msg:
        return msg("sign.knife_yes" if self.holds else "sign.knife_no")

    def by_hand(self) -> Msg:
        return hand_signs.thumb(self.holds)

    def options(self, state: State) -> list[Msg]:
        return [replace(self, holds=holds).sign() for holds in (True, False)]


class GunStatus(Answer, frozen=True, tag="GunStatus"):
    """Whether a player could shoot if he went out now."""

    rule = "N7"
    can_shoot: bool

    def sign(self) -> Msg:
        return msg("sign.gun_yes" if self.can_shoot else "sign.gun_no")

    def by_hand(self) -> Msg:
        return hand_signs.thumb(self.can_shoot)

    def options(self, state: State) -> list[Msg]:
        return [replace(self, can_shoot=can).sign() for can in (True, False)]


class YesOrNo(Answer, frozen=True, tag="YesOrNo"):
    """A thumb up or down. Its words are `sign.<words>_yes` and `sign.<words>_no`."""

    yes: bool

    def sign(self) -> Msg:
        return msg(f"sign.{self.words}_{'yes' if self.yes else 'no'}")

    def by_hand(self) -> Msg:
        return hand_signs.thumb(self.yes)

    def options(self, state: State) -> list[Msg]:
        return [replace(self, yes=yes).sign() for yes in (True, False)]


class CanAct(YesOrNo, frozen=True, tag="CanAct"):
    """Whether a player's skill works tonight. It is signed on boards where skills can be blocked."""

    words = "can_act"
    rule = "X5"
    signed_apart = True


class SkillStatus(Answer, frozen=True, tag="SkillStatus"):
    """Which skill a player can use tonight, if any. It is signed to roles whose skill varies."""

    rule = "N8"
    skill: str | None

    def sign(self) -> Msg:
        return msg("sign.skill", skill=self.skill) if self.skill else msg("sign.no_skill")

    def by_hand(self) -> Msg:
        return msg("hand.skill", skill=self.skill) if self.skill else hand_signs.NOTHING

    def options(self, state: State) -> list[Msg]:
        steps = [step for role in state.deck for step in role.steps]
        step = next(step for step in steps if self.seat in step.wakers(state) and step.skills(state))
        names = sorted({*step.skills(state), *filter(None, [self.skill])})
        return [replace(self, skill=name).sign() for name in (*names, None)]


class Traded(GameEvent, frozen=True, tag="Traded"):
    """The merchant gave a skill to `target`. Unless the target is `good`, he gets nothing."""

    seat: int
    target: int
    skill: str
    good: bool

    def text(self) -> Msg:
        key = "fact.traded" if self.good else "fact.traded_wolf"
        return msg(key, seat=self.seat, target=self.target, skill=self.skill)


class Knifed(GameEvent, frozen=True, tag="Knifed"):
    """Where a knife landed; `target` is `None` for an empty one (空刀)."""

    target: int | None
    second: bool
    killed: bool
    why: Msg
    rule: str

    def text(self) -> Msg:
        return self.why


class Saved(GameEvent, frozen=True, tag="Saved"):
    """The antidote was used on `target`."""

    words = "saved"
    echo = True
    seat: int
    target: int


class Poisoned(GameEvent, frozen=True, tag="Poisoned"):
    seat: int
    target: int
    source: Source
    stopped: bool

    def text(self) -> Msg:
        return msg("fact.poison_stopped" if self.stopped else "fact.poisoned", target=self.target)


class Protected(GameEvent, frozen=True, tag="Protected"):
    """A protection that did something: its target was knifed and no knife killed him, or it stopped poison."""

    seat: int
    target: int
    source: Source
    against: Literal["knife", "poison"]

    def text(self) -> Msg:
        return msg(f"fact.protected_{self.against}", seat=self.seat, target=self.target)


class ShieldSpent(GameEvent, frozen=True, tag="ShieldSpent"):
    words = "shield_spent"
    seat: int


class Resisted(GameEvent, frozen=True, tag="Resisted"):
    """A death that fell on someone immune to it (X3)."""

    words = "resisted"
    seat: int
    cause: str
    rule: str


class Died(GameEvent, frozen=True, tag="Died"):
    """A death with its true cause. `stage` is the stage of the night (S4), or 0 by day."""

    seat: int
    cause: str
    why: Msg
    rule: str
    by: int | None = None
    stage: int = 0
    # As in `Doom`.
    via: int | None = None
    follows: bool = False

    def text(self) -> Msg:
        return self.why
