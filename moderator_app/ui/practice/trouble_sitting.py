"""A trainee's attempt at one scene of trouble. It outlives the screen, which a change of language rebuilds."""

from random import randint

from moderator_app.judging.session import Session
from moderator_app.practice.trouble.faults import faults
from moderator_app.practice.trouble.making import make_trouble
from moderator_app.practice.trouble.staging import OPEN_IN_REVIEW, Trouble
from moderator_app.rules.message import Msg
from moderator_app.rules.model.board import Setup
from moderator_app.scoring.table import ScoringTable

_SEEDS = 2**32


class TroubleSitting:
    def __init__(self, trouble: Trouble, setup: Setup, scoring: ScoringTable, seed: int) -> None:
        """With no `seed` it is a new game."""
        self.trouble, self.has_review = trouble, trouble in OPEN_IN_REVIEW
        self.case = make_trouble(trouble, setup, scoring, seed or randint(1, _SEEDS))
        self.hinted = False
        self.start_over()

    def start_over(self) -> None:
        self.game, self.reviewing, self.solved = self.case.game, self.has_review, False
        # What the last check found.
        self.faults: list[Msg] = []
        # What is kept of the game screen, such as the clock. `None` until that has been opened.
        self.memory: dict[str, str] | None = None

    def seat_table(self, session: Session) -> None:
        """Put the speeches where the brief says that they are, and follow the game from here."""
        if self.memory is None:
            for seat in self.case.floor:
                session.clock.give_floor(seat)
        self.memory = session.memory

        def follow() -> None:
            self.game = session.game

        session.listeners.append(follow)

    def check(self) -> None:
        self.faults = faults(self.game, self.case.mended)
        self.solved = not self.faults
        self.hinted |= not self.solved
