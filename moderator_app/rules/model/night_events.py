"""What happens in the deal and by night."""

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import hand_signs
from moderator_app.rules.model.facts import Answer, Event


class Dealt(Event, frozen=True, tag="Dealt"):
    words = "dealt"
    seat: int
    role: str


class Redealt(Event, frozen=True, tag="Redealt"):
    words = "redealt"
    reason: str


class NightFell(Event, frozen=True, tag="NightFell"):
    words = "night_fell"
    round: int


class DayBroke(Event, frozen=True, tag="DayBroke"):
    words = "day_broke"
    round: int


class Used(Event, frozen=True, tag="Used"):
    """A night skill, as it was named. Where it landed is the judge's secret: see `Diverted`."""

    seat: int
    actor: str
    action: str
    targets: tuple[int, ...]

    def text(self) -> Msg:
        return msg("fact.used", actor=self.actor, seat=self.seat, action=self.action, targets=self.targets)


class Diverted(Event, frozen=True, tag="Diverted"):
    words = "diverted"
    action: str
    named: int
    reached: int


class Passed(Event, frozen=True, tag="Passed"):
    words = "passed"
    step: str


class MetPack(Event, frozen=True, tag="MetPack"):
    words = "met_pack"
    seats: tuple[int, ...]


class Checked(Answer, frozen=True, tag="Checked"):
    """`answer` is a camp. `by` is the checker's name in records."""

    rule = "N4"
    by: str
    target: int
    answer: str

    def sign(self) -> Msg:
        return msg(f"sign.{self.answer}", target=self.target)

    def by_hand(self) -> Msg:
        return hand_signs.thumb(self.answer == "good")


class CheckedRole(Checked, frozen=True, tag="CheckedRole"):
    """`answer` is a role."""

    rule = "N5"

    def sign(self) -> Msg:
        return msg("sign.role", target=self.target, role=self.answer)

    def by_hand(self) -> Msg:
        return hand_signs.role(self.answer)

    def card(self) -> str:
        return self.answer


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


class KnifeStatus(Answer, frozen=True, tag="KnifeStatus"):
    rule = "N1"
    holds: bool

    def sign(self) -> Msg:
        return msg("sign.knife_yes" if self.holds else "sign.knife_no")

    def by_hand(self) -> Msg:
        return hand_signs.thumb(self.holds)


class GunStatus(Answer, frozen=True, tag="GunStatus"):
    rule = "N7"
    can_shoot: bool

    def sign(self) -> Msg:
        return msg("sign.gun_yes" if self.can_shoot else "sign.gun_no")

    def by_hand(self) -> Msg:
        return hand_signs.thumb(self.can_shoot)


class SkillStatus(Answer, frozen=True, tag="SkillStatus"):
    """The skill that a learner or the lucky one can use now, if any."""

    rule = "N8"
    skill: str | None

    def sign(self) -> Msg:
        return msg("sign.skill", skill=self.skill) if self.skill else msg("sign.no_skill")

    def by_hand(self) -> Msg:
        return msg("hand.skill", skill=self.skill) if self.skill else hand_signs.NOTHING


class Traded(Event, frozen=True, tag="Traded"):
    """A gift reached `target`. A wolf gets nothing."""

    seat: int
    target: int
    skill: str
    good: bool

    def text(self) -> Msg:
        key = "fact.traded" if self.good else "fact.traded_wolf"
        return msg(key, seat=self.seat, target=self.target, skill=self.skill)


class Knifed(Event, frozen=True, tag="Knifed"):
    """Where a knife landed; `target` is `None` for an empty one (空刀)."""

    target: int | None
    second: bool
    killed: bool
    why: Msg
    rule: str

    def text(self) -> Msg:
        return self.why


class Saved(Event, frozen=True, tag="Saved"):
    words = "saved"
    echo = True
    seat: int
    target: int


class Poisoned(Event, frozen=True, tag="Poisoned"):
    seat: int
    target: int
    source: str
    stopped: bool

    def text(self) -> Msg:
        return msg("fact.poison_stopped" if self.stopped else "fact.poisoned", target=self.target)


class Protected(Event, frozen=True, tag="Protected"):
    """A protection that did something: its target was knifed and no knife killed him, or it stopped poison."""

    seat: int
    target: int
    source: str
    against: str

    def text(self) -> Msg:
        return msg(f"fact.protected_{self.against}", seat=self.seat, target=self.target)


class ShieldSpent(Event, frozen=True, tag="ShieldSpent"):
    words = "shield_spent"
    seat: int


class Died(Event, frozen=True, tag="Died"):
    """A death with its true cause. `stage` is that of S4, or 0 by day."""

    seat: int
    cause: str
    why: Msg
    rule: str
    by: int | None = None
    stage: int = 0

    def text(self) -> Msg:
        return self.why
