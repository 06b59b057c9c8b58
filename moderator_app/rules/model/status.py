"""Statuses: lasting marks that a skill puts on a seat, which the flow of play and other roles can find."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.chip import Chip, Tone
from moderator_app.rules.model.decisions import Camp
from moderator_app.rules.model.facts import Answer, GameEvent
from moderator_app.rules.model.night_events import Died, Knifed
from moderator_app.rules.model.skill import Doom

if TYPE_CHECKING:
    from moderator_app.rules.model.state import Outcome, State
    from moderator_app.rules.model.task import Task


class Status(Struct, frozen=True, gc=False):
    """A mark that the player `by` put on `seat`. It holds through `when`, even if that player goes out.

    Its hooks are called only while it holds. With none overridden, it is just a mark that `State.marked` finds. Its
    chip, which only the judge sees, is the text `chip.<name>`.
    """

    tone: ClassVar[Tone] = "info"
    name: str
    seat: int
    by: int
    # Nights and days, as `State.clock` counts them.
    when: range

    def chip(self, state: State) -> Chip | None:
        return Chip(msg(f"chip.{self.name}", seat=self.seat, by=self.by), self.tone)

    def explains(self, state: State, event: GameEvent) -> bool:
        """Whether review lists the move that laid it among the causes of this death, knife or answer."""
        return False

    def laid_by(self, action: str) -> bool:
        """Whether this action laid it. Override it for a role that has several actions."""
        return True

    # The night

    def dooms(self, state: State) -> list[Doom]:
        """The deaths that it brings tonight, going by all that has been done so far."""
        return []

    def drags(self, state: State) -> Doom | None:
        """Who dies with its seat, by night or by day, before victory is checked."""
        return None

    def dawn(self, state: State) -> State:
        """Change the state after the last step, when every card is known and the night is not yet settled."""
        return state

    # The day

    def floor_line(self, state: State) -> Msg | None:
        """What its seat is told in place of "please speak", in the exile speeches and their PK."""
        return None

    def forbids(self, state: State, action: str) -> Msg | None:
        """Why nobody may break into speeches with this action."""
        return None

    def replaces_vote(self, state: State) -> Task | None:
        """What follows the speeches, in place of the sheriff's call and the exile vote."""
        return None

    def vote_weight(self, state: State, weight: float) -> float:
        """What its seat's exile vote counts, given what it would otherwise. At 0 he has no vote, which is public."""
        return weight

    def extra_votes(self, state: State) -> float:
        """Votes that its seat has on an exile ballot, with no voter."""
        return 0

    def exiles(self, state: State, seat: int) -> int:
        """Who goes out when the vote falls on `seat`."""
        return seat

    # The end

    def camp(self, state: State) -> Camp | None:
        """The camp that its seat wins with, if it changes that."""
        return None

    def off_side(self, state: State) -> bool:
        """Whether its seat counts on no side."""
        return False

    def victory(self, state: State, outcome: Outcome | None, stage: int) -> Outcome | None:
        """The outcome of a victory check, given the one that the sides and any newer status have produced."""
        return outcome


class Blocked(Status, frozen=True):
    """Its seat uses no night skill, and fires nothing for a death in that night."""

    tone = "harm"

    def explains(self, state: State, event: GameEvent) -> bool:
        if isinstance(event, Knifed):
            return event.target is None and state.is_wolf(self.seat)
        return isinstance(event, Answer) and event.seat == self.seat


class Immune(Status, frozen=True):
    """Its seat does not die of these causes. With none listed, it survives every death that is not `Doom.sure`."""

    tone = "help"
    # The rule that explains an escape.
    rule: str
    causes: tuple[str, ...] = ()

    def explains(self, state: State, event: GameEvent) -> bool:
        return isinstance(event, Knifed) and event.target == self.seat


class Silenced(Status, frozen=True):
    """Its seat may only gesture in the exile speeches."""

    tone = "harm"

    def chip(self, state: State) -> Chip:
        """A quiet chip: until the silence is announced he speaks as usual, and stopping him would give it away."""
        return Chip(msg("chip.silence_due"), "info")

    def floor_line(self, state: State) -> Msg:
        return msg("say.gesture", seat=self.seat)


# Below every other cause, so that one who is also killed otherwise keeps that cause.
_LINK_RANK = -10


class Linked(Status, frozen=True):
    """`other` dies when its seat does, and nothing stops that. The reason is the text `why.<cause>`."""

    other: int
    cause: str
    rule: str

    def chip(self, state: State) -> Chip:
        return Chip(msg(f"chip.{self.name}", seat=self.other), self.tone)

    def drags(self, state: State) -> Doom:
        why = msg(f"why.{self.cause}", seat=self.other, by=self.seat)
        return Doom(self.other, self.cause, 0, _LINK_RANK, why, self.rule, self.seat, sure=True)

    def explains(self, state: State, event: GameEvent) -> bool:
        return isinstance(event, Died) and (event.seat, event.cause) == (self.other, self.cause)


class Lingering(Status, frozen=True):
    """Its seat is out and cannot be named, but still acts by night. His last words wait."""
