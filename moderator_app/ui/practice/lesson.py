"""A sitting with its place in the store. It outlives the screens that show it."""

from collections.abc import Callable

from moderator_app.journal.entries import new_id
from moderator_app.journal.game import Game
from moderator_app.practice.exercise import Exercise, rejudged
from moderator_app.practice.grading import Sitting


class Lesson(Sitting):
    def __init__(self, exercise: Exercise, again: Callable[[], object] | None = None) -> None:
        super().__init__(exercise)
        self.id = new_id()
        # Starts another of the same kind in place of the open screen.
        self.again = again


def rejudging(game: Game) -> Lesson:
    return Lesson(rejudged(game))
