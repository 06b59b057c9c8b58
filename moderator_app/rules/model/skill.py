"""Skills belong to seats. A `Power` is what a skill does; a `Skill` is one seat's holding of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from msgspec import Struct, structs

from moderator_app.rules.message import Msg, msg

if TYPE_CHECKING:
    from moderator_app.rules.model.house_rules import HouseRules
    from moderator_app.rules.model.state import Death, State

Source = Literal["own", "learned", "gift", "passed"]
Tone = Literal["skill", "spent", "harm", "help", "info", "badge"]

# Times as `State.clock` counts them.
NIGHT_1, DAY_1, NIGHT_2 = 1, 2, 3


class Chip(Struct, frozen=True, gc=False):
    """A short label on a seat. Only a `public` one may be shown while eyes are open."""

    text: Msg
    tone: Tone
    public: bool = False


class Aim(Struct, frozen=True, gc=False):
    """One use of a night skill. Legality goes by the seats `named`, effects by the seat `reached`."""

    night: int
    action: str
    named: tuple[int, ...]
    reached: int


class Doom(Struct, frozen=True, gc=False):
    """A death that is due. Of several on one player, the highest `rank` is the cause."""

    target: int
    cause: str
    stage: int
    rank: int
    why: Msg
    rule: str
    by: int | None = None


class Skill(Struct, frozen=True, gc=False):
    power: Power
    # The night step in which it is used, and its user's name in records.
    step: str = ""
    actor: str = ""
    # `None` is without limit.
    uses: int | None = None
    source: Source = "own"
    since: int = NIGHT_1
    taken: bool = False
    aims: tuple[Aim, ...] = ()

    @property
    def key(self) -> str:
        return self.power.id if self.source == "own" else f"{self.power.id}:{self.source}"

    @property
    def spent(self) -> bool:
        return self.taken or self.uses == 0

    def aim_on(self, night: int) -> Aim | None:
        return next((aim for aim in reversed(self.aims) if aim.night == night), None)


class Held(Struct, frozen=True, gc=False):
    """A skill, with the seat that holds it and its place among that seat's skills."""

    seat: int
    slot: int
    skill: Skill


class Power:
    """What a skill does. The flow of night and day calls these hooks and knows no role by name.

    Its words are `skill.<id>`, and `action.<action>` for each action.
    """

    id: str
    # The rule that explains a death by it, or an escape: the text `rule.<rule>`.
    rule = ""
    # What it can do in a night step, by the names that records use.
    actions: tuple[str, ...] = ()
    # Seats named in one use.
    picks = 1
    # A step takes one move from each group.
    group = "main"
    on_self = False
    two_nights_running = True
    # Whether a swap of seats diverts it.
    travels = True
    # Whether naming a target spends a use.
    spent_by_use = True
    # Powers that share a column of the night-by-night grid name it here. Its head is the text `column.<column>`.
    column = ""
    # What it can hand to another player.
    gives: tuple[Power, ...] = ()
    # Whether the seat carries a chip for it.
    shown = True
    # The action that it offers during speeches, and the kinds of speech that allow it.
    interjection = ""
    during: tuple[str, ...] = ()
    interjection_aims = False
    # The cause of death of one taken by it when its holder goes out.
    takes_by = ""

    def __repr__(self) -> str:
        return f"<power {self.id}>"

    def blocked(self, state: State, held: Held) -> Msg | None:
        """Why it cannot be used tonight at all."""
        return None

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        """Why it cannot be aimed at this living player."""
        if target == held.seat and not self.on_self:
            return msg("refuse.not_self", skill=self.id)
        if not self.two_nights_running and (aim := held.skill.aim_on(state.round - 1)) and target in aim.named:
            return msg("refuse.two_nights", skill=self.id, target=target)
        return None

    def required(self, state: State, held: Held) -> bool:
        return False

    def use(self, state: State, held: Held, aim: Aim) -> State:
        """Carry out a legal use by night."""
        return state

    def interject(self, state: State, held: Held, target: int | None) -> State:
        """Carry out a legal use during speeches."""
        raise NotImplementedError

    def shots(self, state: State, held: Held, death: Death) -> int:
        """How many players its holder may take, having gone out by `death`."""
        return 0

    def drags(self, state: State, held: Held, cause: str) -> Doom | None:
        """Who dies with its holder, before victory is checked."""
        return None

    def spares(self, state: State, held: Held) -> State | None:
        """The game after it has kept its holder from exile, or `None` if it does not."""
        return None

    def given_back(self, state: State, held: Held) -> State:
        """Undo what using it cost its holder, when the judge gives it back."""
        return state

    def learned_from(self, rules: HouseRules) -> int:
        """When a learner's copy starts to work."""
        return NIGHT_2

    def chips(self, state: State, held: Held) -> list[Chip]:
        skill = held.skill
        if not self.shown or (skill.uses is None and skill.source == "own" and not skill.taken):
            return []
        count = 0 if skill.spent else skill.uses or 1
        text = msg("chip.skill", skill=self.id, count="●" * count or "○")
        return [Chip(text, "skill" if count else "spent")]


def spend(state: State, held: Held) -> State:
    """Use up one of a limited skill."""
    skill = state.player(held.seat).skills[held.slot]
    if skill.uses is None:
        return state
    return state.with_skill(held, structs.replace(skill, uses=max(skill.uses - 1, 0)))
