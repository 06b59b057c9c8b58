"""Making an exercise, off the window's thread, and opening it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random, randint

from msgspec import Struct

from moderator_app.practice.drills import ROUND_LENGTH, drill_round, topics_of
from moderator_app.practice.exercise import Exercise, Level, rejudged, simulated
from moderator_app.practice.progress import by_topic, pick_topics
from moderator_app.rules.board import Setup
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.practice import PracticeStore
from moderator_app.storage.record_reader import read_record
from moderator_app.tournament.format import TieBreak
from moderator_app.ui.desk import Desk
from moderator_app.ui.kit.runner import Progress, run_job
from moderator_app.ui.kit.words import tr
from moderator_app.ui.practice.coaching import Lesson

MAX_SEED = 999_999


class Syllabus(Struct, frozen=True):
    """The rules that the judge is training for."""

    setup: Setup
    scoring: ScoringTable
    tie_breaks: tuple[TieBreak, ...]


def _open(
    desk: Desk, make: Callable[[Progress], Exercise], again: Callable[[Desk], object] | None, in_place: bool
) -> None:
    travel = desk.swap if in_place else desk.go
    run_job(desk, tr("practice.preparing"), make, lambda exercise: travel("practice", lesson=Lesson(exercise, again)))


def start_game(desk: Desk, level: Level, syllabus: Syllabus, seed: int = 0, in_place: bool = False) -> None:
    """With no `seed` it is a new game."""
    seed = seed or randint(1, MAX_SEED)
    again = partial(start_game, level=level, syllabus=syllabus, in_place=True)
    _open(desk, lambda _: simulated(level, syllabus.setup, syllabus.scoring, seed), again, in_place)


def start_drills(desk: Desk, topic: str | None, syllabus: Syllabus, seed: int = 0, in_place: bool = False) -> None:
    """With no `topic` they are mixed from all that the board has, the weak ones more often."""
    seed = seed or randint(1, MAX_SEED)
    if topic:
        topics = [topic] * ROUND_LENGTH
    else:
        records = by_topic(PracticeStore(desk.database).answers())
        topics = pick_topics(topics_of(syllabus.setup), records, ROUND_LENGTH, Random(seed))
    again = partial(start_drills, topic=topic, syllabus=syllabus, in_place=True)
    _open(
        desk, partial(drill_round, topics, syllabus.setup, syllabus.scoring, seed, syllabus.tie_breaks), again, in_place
    )


def rejudge_file(desk: Desk, path: Path) -> None:
    """The record is read, and is not taken into the library."""
    boards = desk.boards()
    _open(desk, lambda _: rejudged(read_record(path, boards).game()), None, False)
