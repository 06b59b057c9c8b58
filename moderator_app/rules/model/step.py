"""One call of the night, such as "witch, open your eyes"."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import Timer
from moderator_app.rules.model.night_events import CanAct
from moderator_app.rules.model.script import Enter, Script, Sign

if TYPE_CHECKING:
    from moderator_app.rules.model.facts import Answer
    from moderator_app.rules.model.role import Role
    from moderator_app.rules.model.state import State


@dataclass(frozen=True)
class Step:
    """One call of the night, such as "witch, open your eyes".

    Its name is the text `step.<id>`, and what is said between opening and closing is `line.<id>`.
    """

    id: str
    # The card that wakes for it.
    role: str = ""
    nights: Literal["every", "first", "later"] = "every"
    # Steps that must come earlier, where the board has them.
    after: tuple[str, ...] = ()
    # And those that must come later.
    before: tuple[str, ...] = ()
    # Whether it must come before every step that lacks this flag.
    wakes_first: bool = False
    # Whether a target can ever be named in it. This is public, and fixes the number of key presses.
    takes_target: bool = True
    timer: Timer = "night"
    # Before this night it is called only so that its seat can be noted.
    from_night: int = 1
    # When seats are noted as roles wake: whether all remaining roles are noted before this step, so that an answer in
    # it never sends the judge to look at a card.
    knows_all: bool = False
    # The rule that practice cites for it, where it is not one role's.
    rule: str = "W1"

    def idle(self, state: State) -> bool:
        """Whether it is called tonight only so that its seat can be noted."""
        return state.round < self.from_night

    def points(self, state: State) -> bool:
        """Whether a target can be named in it tonight."""
        return self.takes_target and not self.idle(state)

    def can_be_blocked(self) -> bool:
        """Whether it involves a skill that could be blocked."""
        return self.takes_target

    def can_act(self, state: State) -> list[CanAct]:
        """What is signed first, on a board where a skill can be blocked."""
        return [CanAct(seat, not state.blocked(seat)) for seat in self.wakers(state)]

    def wakers(self, state: State) -> tuple[int, ...]:
        """The seats that open their eyes."""
        role = self.role
        return tuple(s for s, p in enumerate(state.players, 1) if not p.death and p.role and p.role.id == role)

    def claims(self, state: State) -> tuple[str, ...]:
        """The roles whose seats are noted here when the deal is claimed (W2)."""
        return (self.role,) if self.role else ()

    def needs(self, state: State) -> int | None:
        """A seat whose card the judge must look at before this step."""
        return None

    def looks(self, state: State) -> list[int | None]:
        """One item for each card that `needs` could ever ask for here: its seat, or `None` if not needed tonight."""
        return []

    def may_look(self, unknown: list[Role]) -> bool:
        """Whether a player's choice could make the judge look at a card, while these cards are not yet placed."""
        return False

    def begin(self, state: State) -> State:
        """What happens as the step opens."""
        return state

    def signs(self, state: State) -> list[Answer]:
        """What the judge signs before any choice is made."""
        return []

    def skills(self, state: State) -> set[str]:
        """The powers that a `SkillStatus` could name here."""
        return set()

    def approach(self, state: State) -> list[Msg]:
        """What the judge does before the opening line, such as tapping a shoulder."""
        return []

    def cues(self, state: State) -> list[Msg]:
        """Silent reminders for the judge."""
        return []

    def opening(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.open", role=self.role),)

    def lines(self, state: State) -> tuple[Msg, ...]:
        return (msg(f"line.{self.id}"),)

    def script(self, state: State) -> Script:
        """All between the opening and the closing, in speaking order. It may depend on no secret."""
        sign = Sign(promised=False)
        return (*self.lines(state), sign, Enter(), sign) if self.takes_target else (*self.lines(state), sign)

    def noting(self, state: State, role: Role) -> tuple[Msg, ...]:
        """What is said before the seats of `role` are noted here. The step does not then say it again."""
        if self.idle(state):
            return (msg("say.seat_noted"),)
        return (msg("say.raise_hand", role=role.id),) if role.id != self.role and len(self.claims(state)) > 1 else ()

    def closing(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.close", role=self.role),)


@dataclass(frozen=True)
class SeatNoted(Step):
    """A step in which a role wakes, on night 1, only so that the judge can note its seat."""

    nights: Literal["every", "first", "later"] = "first"
    takes_target: bool = False

    def lines(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.seat_noted"),)

    def noting(self, state: State, role: Role) -> tuple[Msg, ...]:
        return self.lines(state)


@dataclass(frozen=True)
class HandsUp(Step):
    """A step in which roles raise a hand to be noted, with every eye closed."""

    def noting(self, state: State, role: Role) -> tuple[Msg, ...]:
        return (msg("say.raise_hand", role=role.id),)


def must_precede(earlier: Step, later: Step) -> bool:
    return earlier.id in later.after or later.id in earlier.before or (earlier.wakes_first and not later.wakes_first)
