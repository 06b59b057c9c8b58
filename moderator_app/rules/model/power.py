"""What a skill does."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.chip import Chip
from moderator_app.rules.model.drill import Drill
from moderator_app.rules.model.facts import NIGHT_2
from moderator_app.rules.model.mind import Mind, Offer, at_an_enemy

if TYPE_CHECKING:
    from moderator_app.rules.model.house_rules import HouseRules
    from moderator_app.rules.model.skill import Aim, Doom, Held
    from moderator_app.rules.model.skill_terms import DayMoment, Intent
    from moderator_app.rules.model.state import Death, State
    from moderator_app.rules.model.step import Step


class Power:
    """What a skill does. The flow of night and day calls these hooks and knows no role by name.

    Its words are `skill.<id>`, and `action.<action>` for each action.
    """

    id: str
    # The rule that explains a death by it, or an escape: the text `rule.<rule>`.
    rule = ""
    # What it can do in a night step, by the names that records use.
    actions: tuple[str, ...] = ()
    intent: Intent = "other"
    # Whether all who wake in its step choose together.
    together = False
    # Seats named in one use.
    picks = 1
    # A step takes at most one move from each group, so powers that share a group exclude each other.
    group = "main"
    # Whether its holder may name himself.
    on_self = False
    # Whether it may name the same seat on two nights in a row.
    two_nights_running = True
    # Whether a swap of seats diverts it.
    travels = True
    # Whether naming a target spends a use.
    spent_by_use = True
    # Its column in the night-by-night grid, if it shares one. The heading is the text `column.<column>`.
    # A power with no actions shows there what it `announces`: the text `column.<name>` for the line `say.<name>`.
    column = ""
    # Where that column stands: the lower, the further left.
    column_place = 9
    # What it can hand to another player.
    gives: tuple[Power, ...] = ()
    # Whether the seat carries a chip for it.
    shown = True
    # The action that it offers by day, and the moments at which it may be used.
    interjection = ""
    during: tuple[DayMoment, ...] = ()
    # Whether the interjection takes a target.
    interjection_aims = False
    # Whether its target is named later, at a `Naming`. A record has both in one event.
    names_later = False
    # For a skill that fires as its holder goes out, such as the gun: its victim's cause of death.
    takes_by = ""
    # Whether a simulated player weighs it before the other skills of its group.
    urgent = False
    # The chance that a simulated player attempts a forbidden move, by the key of the refusal.
    tempts: Mapping[str, float] = {}
    drills: tuple[Drill, ...] = ()
    # Rules that the look-up shows only on boards with this power.
    cites: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<power {self.id}>"

    # Using it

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
        """Whether its holder may not pass, when he has a legal target."""
        return False

    def use(self, state: State, held: Held, aim: Aim) -> State:
        """Carry out a legal use by night."""
        return state

    def interject(self, state: State, held: Held, target: int | None) -> State:
        """Carry out a legal use during speeches."""
        raise NotImplementedError

    def named(self, state: State, held: Held, target: int) -> State:
        """Carry out the choice made at a `Naming`."""
        raise NotImplementedError

    def may_block(self, state: State, step: Step) -> bool:
        """Whether it could have blocked the players of this step tonight.

        If so they are signed `CanAct`, which the table hears, so the answer must depend on no secret.
        """
        return False

    def announces(self, state: State, held: Held) -> State:
        """Tell the table something each day, after the night's dead have fired.

        It is called even if its holder is out.
        """
        return state

    # What is done to its holder

    def unknifeable(self, state: State, held: Held) -> Msg | None:
        """Why its holder cannot be named for a knife tonight."""
        return None

    def bars(self, state: State, held: Held, action: str) -> Msg | None:
        """Why its holder cannot break into speeches with this action."""
        return None

    def resists(self, state: State, held: Held, cause: str, by: int | None) -> bool:
        """Whether its holder is immune to this death."""
        return False

    def targeted(self, state: State, held: Held) -> Doom | None:
        """The death that it causes by striking back at a skill used on its holder tonight. That spends a use.

        See `State.aimed_at`.
        """
        return None

    # Its holder goes out

    def went_out(self, state: State, held: Held, cause: str) -> State:
        """What happens as its holder goes out by day, before victory is checked."""
        return state

    def shots(self, state: State, held: Held, death: Death) -> int:
        """How many players its holder may take, having gone out by `death`."""
        return 0

    def drags(self, state: State, held: Held, cause: str) -> Doom | None:
        """Who dies with its holder, before victory is checked."""
        return None

    def spares(self, state: State, held: Held) -> State | None:
        """The state after it has saved its holder from exile, or `None` if it does not."""
        return None

    # Around the game

    def house_rules(self, present: set[str]) -> tuple[str, ...]:
        """The house rules that it makes relevant.

        `present` has the board's power and role ids, `learned <power>` for each that can be learned, and `badge` if
        there is a sheriff.
        """
        return ()

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        """The seats that a simulated player names by night. An empty sequence is a pass."""
        return at_an_enemy(mind, offer)

    def breaks_in(self, mind: Mind, targets: Sequence[int]) -> tuple[bool, int | None]:
        """Whether a simulated player uses it by day, and on which of `targets`, if it aims."""
        target = mind.best(targets, mind.enemy) if targets else None
        return (target is None or mind.enemy(target) > mind.LIKELY) and mind.chance(0.5), target

    def given_back(self, state: State, held: Held) -> State:
        """Undo what using it cost its holder, when the judge gives it back."""
        return state

    def learned_from(self, rules: HouseRules) -> int:
        """The `State.clock` from which a copy learned on night 1 works."""
        return NIGHT_2

    def chips(self, state: State, held: Held) -> list[Chip]:
        """The labels that it puts on its holder's seat, for the judge."""
        skill = held.skill
        if not self.shown or (skill.uses is None and skill.source == "own" and not skill.taken):
            return []
        count = 0 if skill.spent else skill.uses or 1
        text = msg("chip.skill", skill=self.id, count="●" * count or "○")
        return [Chip(text, "skill" if count else "spent")]
