"""An item of the agenda: a question for the judge, or work that needs no answer."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal, TypeVar

from msgspec import Struct

from moderator_app.rules.message import refuse
from moderator_app.rules.model.decisions import Act, Decision, Move
from moderator_app.rules.model.prompts import Prompt, Question, QuestionKind
from moderator_app.rules.model.skill_terms import DayMoment

if TYPE_CHECKING:
    from moderator_app.rules.model.state import State

D = TypeVar("D")


class Task(Struct, frozen=True, gc=False):
    """An item of a state's agenda: a question for the judge, or work that needs no answer.

    `run` and `answer` are given the state with this task already taken off the agenda.
    """

    # That of its question. It stays empty for work that asks nothing.
    kind: ClassVar[QuestionKind] = ""  # type: ignore[assignment]

    def run(self, state: State) -> State | None:
        """Do the task without asking, or return `None` if the judge must answer."""
        return None

    def question(self, state: State) -> Question:
        return Question(state.round, state.night, self.kind)

    def prompt(self, state: State) -> Prompt:
        raise NotImplementedError

    def answer(self, state: State, decision: Decision) -> State:
        raise NotImplementedError

    def speeches(self) -> DayMoment | Literal[""]:
        """The moment of the day that this is part of, or empty if nobody may break in. See `Power.during`."""
        return ""

    def actors(self, state: State) -> tuple[int, ...]:
        """Those for whom a forbidden attempt now counts as a pass (V5)."""
        return ()


def expect(decision: Decision, kind: type[D]) -> D:
    """The decision, if it is of this kind. Raises `Refusal` if not."""
    if not isinstance(decision, kind):
        raise refuse("refuse.not_now")
    return decision


def one_target(decision: Decision, action: str) -> int | None:
    """The target of an `Act` that may hold one move of `action`, or `None` for a pass."""
    match expect(decision, Act).moves:
        case ():
            return None
        case (Move(action=named, targets=(target,)),) if named == action:
            return target
    raise refuse("refuse.not_now")
