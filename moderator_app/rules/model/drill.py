"""A role's practice drills: how to bring a situation about, and which questions then belong to it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from moderator_app.rules.message import Msg
from moderator_app.rules.model.facts import GameEvent
from moderator_app.rules.model.mind import Dice

if TYPE_CHECKING:
    from moderator_app.rules.model.state import State

# Gives the seats at which a simulated player should aim an action. No seats is a pass; `None` lets him choose.
Wish = Callable[["State", Dice], Sequence[int] | None]


@dataclass(frozen=True)
class Case:
    """A question that practice can ask on any board, with the events that decide its answer."""

    about: Literal["waking", "sign", "dawn", "shot", "going_out"]
    state: State
    events: Sequence[GameEvent] = ()
    # Who wakes, is signed to, or may shoot.
    seat: int = 0


class Quiz(Struct, frozen=True):
    """A drill's own question. Its answer is yes or no, or some seats."""

    ask: Msg
    right: bool | tuple[int, ...]
    why: tuple[Msg, ...] = ()
    # Whether it settles a death, a secret answer or a winner, so that a wrong answer fails an exam.
    vital: bool = False


@dataclass(frozen=True, eq=False)
class Drill:
    """A practice topic that a role brings. Its name is the text `topic.<topic>`.

    A trainee's marks are stored under the topic, so never rename one.
    """

    topic: str
    # Looked up by action, then by intent, then as `*`. `vote` is the exile vote. For an interjection, the wish names
    # the player who makes it.
    wishes: Mapping[str, Wish] = field(default_factory=dict)
    # The powers that a board must have besides its own. `badge` stands for a sheriff.
    needs: tuple[str, ...] = ()
    # The texts that state its rule, where that is not `about.<topic>`.
    rules: tuple[str, ...] = ()
    # Where two drills cover a question, the higher takes it.
    rank: int = 100
    # Whether ballots are split evenly between two players.
    splits: bool = False

    def covers(self, case: Case) -> bool:
        """Whether a general question belongs to this topic.

        By default, if one of its events has the topic as its rule.
        """
        return any(getattr(event, "rule", "") == self.topic for event in case.events)

    def suits(self, state: State) -> bool:
        """Whether a question on its topic, asked in this state, is worth drilling."""
        return True

    def asks(self, before: State, after: State, events: Sequence[GameEvent]) -> Iterator[Quiz]:
        """The drill's own questions about what one decision led to."""
        return iter(())
