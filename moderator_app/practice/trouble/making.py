"""Simulating games until the trouble can arise in one."""

from random import Random

from msgspec.structs import replace

from moderator_app.journal.game import Game
from moderator_app.practice.exercise import practice_game
from moderator_app.practice.table import SimulatedTable
from moderator_app.practice.trouble.case import TroubleCase
from moderator_app.practice.trouble.staging import NEED_AN_ELECTION, STAGINGS, Course, Trouble
from moderator_app.rules.message import refuse
from moderator_app.rules.model.board import Setup
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.boards import shipped_boards

_TRIES = 80
# Every scene can arise on it.
_FALLBACK_BOARD = "mist_armor"


def _course(game: Game, seed: int) -> Course:
    yield game
    for beat in SimulatedTable(game.state, seed).play(game.state):
        game = game.decide(beat.decision)
        yield game


def make_trouble(trouble: Trouble, setup: Setup, scoring: ScoringTable, seed: int) -> TroubleCase:
    """On the board and rules of `setup`, as far as the scene can arise there. The cards are noted in one lap."""
    rng = Random(f"{trouble} {seed}")
    rules = replace(setup.rules, sheriff=True) if trouble in NEED_AN_ELECTION else setup.rules
    for board in (setup.board, shipped_boards()[_FALLBACK_BOARD]):
        for _ in range(_TRIES):
            course = _course(practice_game(Setup(board, rules, "lap"), scoring), rng.getrandbits(32))
            if case := STAGINGS[trouble](course, rng):
                return case
    raise refuse("trouble.cannot_arise", trouble=trouble)
