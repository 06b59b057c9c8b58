"""Making an exercise, off the window's thread, and opening it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random, randint

from msgspec import Struct

from moderator_app.practice.drills import ROUND_LENGTH, drill_round, topics_of
from moderator_app.practice.exam import EXAM_LENGTH, PASS_PERCENT, exam_paper
from moderator_app.practice.exercise import Exercise, Level, rejudged, simulated
from moderator_app.practice.grading import LONG_SECONDS
from moderator_app.practice.progress import by_topic, pick_topics
from moderator_app.rules.model.board import Setup
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.storage.records.reader import read_record
from moderator_app.storage.scoring_file import scoring_in
from moderator_app.tournament.format import TIE_BREAKS, Format, TieBreak
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.runner import Progress, run_job
from moderator_app.ui.kit.sheet import ask_first
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.practice.lesson import Lesson
from moderator_app.ui.routes import LessonRoute

MAX_SEED = 999_999


class Syllabus(Struct, frozen=True):
    """The rules that the judge is training for."""

    setup: Setup
    scoring: ScoringTable
    tie_breaks: tuple[TieBreak, ...]


def syllabus_for(setup: Setup, event: Format | None, folder: DataFolder) -> Syllabus:
    """With the event's points and tie-breaks, or else the data folder's."""
    if event:
        return Syllabus(setup, event.scoring, event.tie_breaks)
    return Syllabus(setup, scoring_in(folder.path), TIE_BREAKS)


def _open(
    host: Host,
    navigator: Navigator,
    make: Callable[[Progress], Exercise],
    again: Callable[[], object] | None,
    in_place: bool,
    unit: str = "",
) -> None:
    travel = navigator.swap if in_place else navigator.go
    run_job(host, tr("practice.preparing"), make, lambda exercise: travel(LessonRoute(Lesson(exercise, again, unit))))


def start_game(
    host: Host,
    navigator: Navigator,
    level: Level,
    syllabus: Syllabus,
    seed: int = 0,
    in_place: bool = False,
    unit: str = "",
) -> None:
    """With no `seed` it is a new game."""
    seed = seed or randint(1, MAX_SEED)
    again = partial(start_game, host, navigator, level, syllabus, in_place=True, unit=unit)
    _open(host, navigator, lambda _: simulated(level, syllabus.setup, syllabus.scoring, seed), again, in_place, unit)


def start_exam(
    host: Host, navigator: Navigator, syllabus: Syllabus, seed: int = 0, in_place: bool = False, unit: str = ""
) -> None:
    """With no `seed` it is a new paper."""
    make = partial(exam_paper, syllabus.setup, syllabus.scoring, seed or randint(1, MAX_SEED))
    again = partial(start_exam, host, navigator, syllabus, in_place=True, unit=unit)
    _open(host, navigator, make, again, in_place, unit)


def offer_exam(host: Host, navigator: Navigator, syllabus: Syllabus, seed: int = 0, unit: str = "") -> None:
    """State the exam's terms first, since its clock runs from the first question."""
    title = tr("exam.title", board=syllabus.setup.board.name.get(language()))
    terms = tr("exam.terms", count=EXAM_LENGTH, seconds=LONG_SECONDS, percent=PASS_PERCENT)
    ask_first(host, title, terms, tr("exam.begin"), lambda: start_exam(host, navigator, syllabus, seed, unit=unit))


def start_drills(
    host: Host,
    navigator: Navigator,
    folder: DataFolder,
    topic: str | None,
    syllabus: Syllabus,
    seed: int = 0,
    in_place: bool = False,
) -> None:
    """With no `topic` they are mixed from all that the board has, the weak ones more often."""
    seed = seed or randint(1, MAX_SEED)
    if topic:
        topics = [topic] * ROUND_LENGTH
    else:
        records = by_topic(PracticeStore(folder.database).answers())
        topics = pick_topics(topics_of(syllabus.setup), records, ROUND_LENGTH, Random(seed))
    again = partial(start_drills, host, navigator, folder, topic, syllabus, in_place=True)
    _open(
        host,
        navigator,
        partial(drill_round, topics, syllabus.setup, syllabus.scoring, seed, syllabus.tie_breaks),
        again,
        in_place,
    )


def rejudge_file(host: Host, navigator: Navigator, folder: DataFolder, path: Path) -> None:
    """The record is read, and is not taken into the library."""
    boards = folder.boards()
    _open(host, navigator, lambda _: rejudged(read_record(path, boards).game()), None, False)
