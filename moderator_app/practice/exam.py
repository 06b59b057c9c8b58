"""Setting and grading an exam: weighted questions from about a dozen games, with each of the board's traps."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.game import Game
from moderator_app.practice.drills import as_drill, kind_of, plotted, topics_of
from moderator_app.practice.exercise import Exercise, ExerciseStep, practice_game, steps_of
from moderator_app.practice.grading import Mark, Sitting
from moderator_app.practice.question import QuizQuestion
from moderator_app.practice.table import TableTurn
from moderator_app.practice.topics import DRILLS
from moderator_app.rules.model.board import Setup
from moderator_app.scoring.table import ScoringTable

EXAM_LENGTH = 40
PASS_PERCENT = 95

# Questions shared among the traps. Each trap gets two to four.
_FOR_TRAPS = 16
# The rest of the paper is dealt from these in turn.
_GENERAL = (
    *("deaths", "signs", "victory", "wake_first", "ballot", "shots", "illegal", "last_words"),
    *("deaths", "signs", "victory", "wake_later", "votes", "illegal"),
)
# One wrong answer to these fails the exam: a death, a secret answer or the winner. An exile vote's result does too.
_VITAL = ("died", "goes_out", "shoots", "shoots_again", "sign", "sign_result", "shown_seats", "over")
# Games played in search of a trap before it counts as impossible with these cards, and in search of anything else.
_TRAP_TRIES, _TRIES = 40, 6
# Most questions come from rounds up to this, while the notes are short. "Is it over?" comes from this round on.
_MIDDLE_ROUND = 3
_BOLDNESS = 3


def traps_of(setup: Setup) -> list[str]:
    """The topics that the board's own roles bring."""
    return [topic for topic in topics_of(setup) if topic in DRILLS]


def _is_vital(question: QuizQuestion) -> bool:
    exile = any(option.key == "quiz.exile_nobody" for option in question.options)
    return question.vital or exile or question.ask.key.removeprefix("quiz.") in _VITAL


class _Candidate(Struct, frozen=True):
    """A question that could be set: its game, the beats played before it, and its order in that game."""

    table: int
    beats: int
    order: int
    topic: str
    # The key of its question's text, and that with its right answer (`kind_of`).
    ask: str
    kind: str
    # Whether it comes from a round that suits its topic.
    timely: bool
    step: ExerciseStep


def _candidates(table: int, beats: Sequence[TableTurn], rng: Random) -> Iterator[_Candidate]:
    for place, beat in enumerate(beats):
        for order, step in enumerate(steps_of(beat, beats[place - 1] if place else None, rng, True, _BOLDNESS)):
            topic = step.question.topic if step.question and not step.attempt else "illegal"
            if (drill := as_drill(topic, beat, step)) and (asked := drill.question):
                vital = _is_vital(asked)
                points = 3 if vital or topic in DRILLS else 1 if topic in ("wake_first", "wake_later") else 2
                weighed = replace(drill, points=points, vital=vital)
                timely = (
                    beat.before.round >= _MIDDLE_ROUND if topic == "victory" else beat.before.round <= _MIDDLE_ROUND
                )
                yield _Candidate(table, place, order, topic, asked.ask.key, kind_of(drill), timely, weighed)


class _Setter:
    """Plays games and picks several questions from each, so that the trainee has few deals to read."""

    def __init__(
        self, setup: Setup, scoring: ScoringTable, rng: Random, progress: Callable[[int, int], object]
    ) -> None:
        self.progress = progress
        self.setup, self.scoring, self.rng = replace(setup, deal="random"), scoring, rng
        self.tables: list[tuple[Game, list[TableTurn]]] = []
        self.spare: list[_Candidate] = []
        self.picked: list[_Candidate] = []

    def _play(self, topic: str, tries: int) -> list[_Candidate]:
        """The questions on `topic` of the first new game that has any."""
        for _ in range(tries):
            self.progress(min(len(self.picked), EXAM_LENGTH), EXAM_LENGTH)
            game = practice_game(self.setup, self.scoring)
            beats = plotted(topic, game.state, self.rng)
            found = list(_candidates(len(self.tables), beats, self.rng))
            if wanted := [each for each in found if each.topic == topic]:
                self.tables.append((game, beats))
                self.spare += found
                return wanted
        return []

    def _pick(self, offered: Sequence[_Candidate]) -> _Candidate:
        """Pick the kind of question and answer set least so far, so that guessing the usual answer does not pay."""
        alike = [each for each in self.picked if each.topic == offered[0].topic]
        asks, kinds = Counter(each.ask for each in alike), Counter(each.kind for each in alike)
        lots = {kind: self.rng.random() for kind in dict.fromkeys(each.kind for each in offered)}
        best = min(
            self.rng.sample(offered, len(offered)),
            key=lambda c: (asks[c.ask], kinds[c.kind], not (alike or c.step.vital), lots[c.kind], not c.timely),
        )
        self.picked.append(best)
        self.spare = [each for each in self.spare if each is not best]
        return best

    def set_trap(self, topic: str, count: int) -> None:
        """Use games steered towards the trap: in others its question seldom has the surprising answer."""
        offered: list[_Candidate] = []
        for done in range(count):
            offered = offered or self._play(topic, _TRIES if done else _TRAP_TRIES)
            if not offered:
                return
            kind = self._pick(offered).kind
            offered = [each for each in offered if each.kind != kind]

    def set_general(self, topic: str) -> bool:
        """False if it does not come up with these cards."""
        offered = [each for each in self.spare if each.topic == topic] or self._play(topic, _TRIES)
        if offered:
            self._pick(offered)
        return bool(offered)

    def steps(self) -> Iterator[ExerciseStep]:
        """Game by game, early moments first. In the order of play, no moment gives a later answer away."""
        in_play = sorted(self.picked, key=lambda each: (each.beats, each.order))
        for table in dict.fromkeys(each.table for each in in_play):
            (game, beats), played = self.tables[table], 0
            for each in (each for each in in_play if each.table == table):
                for beat in beats[played : each.beats]:
                    game = game.decide(beat.decision)
                game, played = replace(game, undoable=()), each.beats
                yield replace(each.step, game=game)


def exam_paper(
    setup: Setup, scoring: ScoringTable, seed: int, progress: Callable[[int, int], object] = lambda done, total: None
) -> Exercise:
    """The same board, rules and seed give the same paper. Only a board with very many traps has a longer one.

    A trap that these cards never bring about, such as a self-destruct by the only wolf in an election, is left out.
    """
    setter, traps = _Setter(setup, scoring, Random(f"exam {seed}"), progress), traps_of(setup)
    for trap in traps:
        setter.set_trap(trap, min(4, max(2, _FOR_TRAPS // len(traps))))
    length, absent = max(EXAM_LENGTH, len(setter.picked) + len(_GENERAL)), set()
    for topic in islice(cycle(_GENERAL), EXAM_LENGTH * len(_GENERAL)):
        if len(setter.picked) == length:
            break
        if topic not in absent and not setter.set_general(topic):
            absent.add(topic)
    return Exercise("exam", tuple(setter.steps()), setup.board.id, seed, setup)


class Grade(Struct, frozen=True):
    """How an exam stands. `fatal` are the wrong answers that fail it whatever the score."""

    earned: int
    lost: int
    total: int
    fatal: tuple[Mark, ...]

    @property
    def needed(self) -> int:
        return -(-self.total * PASS_PERCENT // 100)

    @property
    def share(self) -> float:
        return self.earned / self.total if self.total else 0

    @property
    def failed(self) -> bool:
        """Whether it can no longer be passed."""
        return bool(self.fatal) or self.total - self.lost < self.needed

    @property
    def passed(self) -> bool:
        return self.earned + self.lost == self.total and not self.failed


def grade_of(sitting: Sitting) -> Grade:
    """An answer that is right but late loses its points, and no more."""
    steps = sitting.exercise.steps
    return Grade(
        sum(steps[mark.place].points for mark in sitting.marks if mark.correct),
        sum(steps[mark.place].points for mark in sitting.mistakes),
        sum(step.points for step in steps),
        tuple(mark for mark in sitting.mistakes if steps[mark.place].vital and not mark.late),
    )
