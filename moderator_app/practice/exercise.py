"""A game laid out as steps for the trainee: questions, entries, and forbidden attempts to stop."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.entries import Header
from moderator_app.journal.game import Game
from moderator_app.practice import day_questions as day
from moderator_app.practice import night_questions as night
from moderator_app.practice.forbidden_attempts import ForbiddenAttempt, forbidden_attempt
from moderator_app.practice.question import QuizQuestion
from moderator_app.practice.scenes import PracticeScene, recap, showing, waking
from moderator_app.practice.table import SimulatedTable, TableTurn
from moderator_app.rules import engine
from moderator_app.rules.message import refuse
from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.decisions import Aside, Decision
from moderator_app.scoring.table import ScoringTable

Level = Literal["guided", "quiz", "exam", "drill", "rejudge"]
# Scales the chance of forbidden attempts. This gives two or three in a game of twelve.
_BOLDNESS = 1.5


class ExerciseStep(Struct, frozen=True):
    """One thing for the judge to do: answer `question`, or else enter `decision`.

    With an `attempt`, the scene shows a forbidden move instead, and the right response is to object.
    """

    scene: PracticeScene
    question: QuizQuestion | None = None
    decision: Decision | None = None
    # Release 1 fixed this field's name. Read it as `attempt`.
    mischief: ForbiddenAttempt | None = None
    # Whether the table has just done something, to which he could object.
    open_to_objection: bool = False
    # The game as it stands. A tie-break has none.
    game: Game | None = None
    # What it is worth on an exam paper, and whether a wrong answer fails the whole exam.
    points: int = 0
    vital: bool = False

    @property
    def attempt(self) -> ForbiddenAttempt | None:
        return self.mischief


def practice_game(setup: Setup, scoring: ScoringTable, names: tuple[str, ...] = ()) -> Game:
    """A game that belongs to no event and no player."""
    return Game.new(Header(setup=setup, scoring=scoring, names=names, practice=True))


def steps_of(
    beat: TableTurn, earlier: TableTurn | None, rng: Random, asks: bool, boldness: float
) -> Iterator[ExerciseStep]:
    """The steps of one turn, in the order in which they come at a real table."""
    if isinstance(beat.decision, Aside):
        return
    # Drawn first, so that the same things are tried whether or not questions are asked.
    tried = forbidden_attempt(beat, rng, boldness)
    follow_ups: list[QuizQuestion] = []
    if asks:
        for question in (*night.who_wakes(beat, rng), *night.who_opens_eyes(beat)):
            yield ExerciseStep(PracticeScene(), question)
        for question in (*night.who_died(beat), *day.who_may_shoot(beat), *day.who_has_last_words(beat, earlier)):
            yield ExerciseStep(recap(beat.before), question)
        for question in (*night.opening_signs(beat), *day.who_votes(beat)):
            yield ExerciseStep(waking(beat), question)
        follow_ups += (*night.result_signs(beat), *day.ballot_result(beat), *day.who_goes_out(beat))
        follow_ups += (*day.roles_own(beat), *day.is_it_over(beat), *day.election_broken(beat))
    if beat.prompt.drawn:
        # The app draws it, so the judge has nothing to see or to enter.
        return
    moved = beat.prompt.form in ("act", "vote", "speeches") or bool(
        beat.prompt.interjections and beat.prompt.form == "proceed"
    )
    scene = showing(beat, beat.decision)
    steps = [
        ExerciseStep(scene if moved else recap(beat.before), question, open_to_objection=moved)
        for question in follow_ups
    ]
    steps.append(ExerciseStep(scene, decision=beat.decision, open_to_objection=moved))
    if tried:
        yield replace(steps[0], scene=showing(beat, tried.decision), mischief=tried)
    yield from steps


class Exercise(Struct, frozen=True):
    level: Level
    steps: tuple[ExerciseStep, ...]
    # The id of the board, and the seed of a simulated game.
    board: str
    seed: int = 0
    # Only an exam has one: the board and rules that a pass holds for.
    setup: Setup | None = None


def _lay_out(
    game: Game, beats: Iterable[TableTurn], seed: int | str, asks: bool, boldness: float
) -> tuple[ExerciseStep, ...]:
    steps: list[ExerciseStep] = []
    earlier = None
    for beat in beats:
        rng = Random(f"{seed} {beat.before.decisions}")
        steps += (replace(step, game=game) for step in steps_of(beat, earlier, rng, asks, boldness))
        game = replace(game.decide(beat.decision), undoable=())
        earlier = earlier if isinstance(beat.decision, Aside) else beat
    return tuple(steps)


def simulated(level: Level, setup: Setup, scoring: ScoringTable, seed: int) -> Exercise:
    """A whole game with simulated players. A seed gives the same game at every level."""
    game = practice_game(setup, scoring)
    beats = SimulatedTable(game.state, seed).play(game.state)
    return Exercise(level, _lay_out(game, beats, seed, level != "guided", _BOLDNESS), setup.board.id, seed)


def rejudged(stored: Game) -> Exercise:
    """A real game as a quiz. It is played on a copy, which is never stored."""
    line = stored.timeline
    befores = (line.start, *(moment.state for moment in line.moments))
    beats = [
        TableTurn(before, engine.prompt(before), moment.entry.decision, moment.state)
        for before, moment in zip(befores, line.moments, strict=False)
    ]
    copy = practice_game(stored.header.setup, stored.scoring, stored.names)
    copy = replace(copy, header=replace(copy.header, title=stored.header.title))
    steps = _lay_out(copy, beats, stored.id, True, 0)
    if not any(step.question for step in steps):
        raise refuse("practice.nothing_to_ask")
    return Exercise("rejudge", steps, stored.header.setup.board.id)
