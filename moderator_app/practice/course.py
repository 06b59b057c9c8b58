"""The course: its units, in the order in which a new judge takes them."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from moderator_app.practice.exercise import Exercise, simulated
from moderator_app.practice.trouble import TROUBLES
from moderator_app.practice.trouble.staging import Trouble
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import Setup
from moderator_app.scoring.table import ScoringTable

UnitKind = Literal["tour", "signs", "lesson", "night", "guided", "drills", "exam", "trouble"]
_BOARD_UNITS: tuple[UnitKind, ...] = ("lesson", "night", "guided", "drills", "exam")
# At a human pace. docs/practice-guide.md says how they were worked out.
MINUTES: dict[UnitKind, int] = {
    "tour": 5,
    "signs": 4,
    "lesson": 4,
    "night": 3,
    "guided": 9,
    "drills": 4,
    "exam": 10,
    "trouble": 3,
}
# A guided game is the shortest of these that still has two nights and a try at something illegal.
_GUIDED_SEEDS = range(1, 25)


class Unit(Struct, frozen=True):
    kind: UnitKind
    setup: Setup
    trouble: Trouble | None = None

    @property
    def key(self) -> str:
        """Its id in the database, which must never change."""
        subject = self.setup.board.id if self.kind in _BOARD_UNITS else self.trouble
        return f"{self.kind}/{subject}" if subject else self.kind

    @property
    def title(self) -> Msg:
        return msg(f"trouble.{self.trouble}" if self.trouble else f"course.{self.kind}")

    @property
    def chapter(self) -> Literal["basics", "board", "trouble"]:
        return "board" if self.kind in _BOARD_UNITS else "trouble" if self.trouble else "basics"


def course(setups: Sequence[Setup]) -> list[Unit]:
    """Trouble comes after the first board, when the screen is familiar and the trainee is still fresh."""
    first, *others = setups
    units = [Unit(kind, first) for kind in ("tour", "signs", *_BOARD_UNITS)]
    units += [Unit("trouble", first, trouble) for trouble in TROUBLES]
    return units + [Unit(kind, setup) for setup in others for kind in _BOARD_UNITS]


def guided_game(setup: Setup, scoring: ScoringTable) -> Exercise:
    def shortfall(exercise: Exercise) -> tuple[bool, bool, int]:
        last = exercise.steps[-1].game
        brief = last is None or last.state.round < 2
        return brief, not any(step.attempt for step in exercise.steps), len(exercise.steps)

    return min((simulated("guided", setup, scoring, seed) for seed in _GUIDED_SEEDS), key=shortfall)
