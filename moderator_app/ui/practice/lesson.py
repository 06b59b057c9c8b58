"""An exercise under way, whose marks are stored. It outlives the screens that show it."""

from collections.abc import Callable

from moderator_app.journal.entries import new_id
from moderator_app.journal.game import Game
from moderator_app.practice.exam import Grade, grade_of
from moderator_app.practice.exercise import Exercise, rejudged
from moderator_app.practice.grading import Mark, Sitting
from moderator_app.practice.progress import rules_key
from moderator_app.storage.database.practice import KeptAnswer, KeptGrade, PracticeStore
from moderator_app.storage.database.unit_places import keep_place_in_unit


class Lesson(Sitting):
    def __init__(self, exercise: Exercise, again: Callable[[], object] | None = None, unit: str = "") -> None:
        super().__init__(exercise)
        self.id = new_id()
        # Starts another of the same kind in place of the open screen.
        self.again = again
        # The unit of the course that it finishes.
        self.unit = unit

    @property
    def grade(self) -> Grade | None:
        """Only an exam paper has one."""
        return grade_of(self) if self.exercise.setup else None

    def keep(self, store: PracticeStore, made: Mark | None = None) -> None:
        """Store a new mark, and what the lesson has come to. A failure is stored at once, so leaving cannot hide it."""
        exercise, grade = self.exercise, self.grade
        with store.database.transaction():
            if made:
                answer = KeptAnswer(made.topic, made.correct, made.seconds)
                store.add(self.id, exercise.level, exercise.board, exercise.seed, answer)
            if exercise.setup and grade and (grade.failed or grade.passed):
                store.grade(self.id, KeptGrade(rules_key(exercise.setup), grade.share, grade.passed))
            if self.unit and exercise.level == "guided":
                keep_place_in_unit(store.database, self.unit, self.place, len(exercise.steps))
            if self.finished:
                store.finish(self.id)
                if self.unit and (grade is None or grade.passed):
                    store.finish_unit(self.unit)


def rejudging(game: Game) -> Lesson:
    return Lesson(rejudged(game))
