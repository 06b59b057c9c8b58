"""Working through an exercise, and marking each answer."""

from typing import Final, Literal

from msgspec import Struct

from moderator_app.journal.describe import describe, phase
from moderator_app.practice.exercise import Exercise, ExerciseStep
from moderator_app.practice.topics import reason_for
from moderator_app.rules import engine
from moderator_app.rules.departures import departures_from
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import decisions as d

# "That is not allowed."
OBJECTION: Final = "objection"
# The trainee began to enter a forbidden move.
LET_PASS: Final = "let_pass"
Response = tuple[int, ...] | d.Decision | Literal["objection", "let_pass"]

# Time limits: for a plain answer; and for a whole ballot, a deal or an exam question, which needs reading first.
ANSWER_SECONDS = 20
LONG_SECONDS = 60


class Mark(Struct, frozen=True):
    """`place` is that of the step in its exercise."""

    place: int
    topic: str
    correct: bool
    # Right, but over the exam's time: it does not count.
    late: bool
    seconds: float
    moment: Msg
    scene: tuple[Msg, ...]
    ask: Msg
    given: Msg
    right: Msg
    why: tuple[Msg, ...]
    rules: tuple[Msg, ...]


def seconds_allowed(step: ExerciseStep) -> int:
    long = step.game is not None and engine.question(step.game.state).kind in ("deal", "sheriff_vote", "exile_vote")
    return LONG_SECONDS if long or step.points else ANSWER_SECONDS


def right_response(step: ExerciseStep) -> Response:
    if step.attempt:
        return OBJECTION
    return step.question.right if step.question else step.decision or d.Proceed()


def _plain(response: Response) -> object:
    """Two ways of entering the same thing compare equal."""
    match response:
        case d.Vote(votes=votes):
            return {voter: target for voter, target in votes.items() if target}
        case d.Act(moves=moves):
            return sorted((move.action, sorted(move.targets)) for move in moves)
        case d.Seats(seats=seats) | d.Withdraw(seats=seats):
            return type(response), set(seats)
        case tuple():
            return set(response)
    return response


def same_entry(one: Response, other: Response) -> bool:
    return _plain(one) == _plain(other)


def _in_words(step: ExerciseStep, response: Response) -> Msg:
    if isinstance(response, str):
        return msg(f"quiz.{response}")
    if isinstance(response, tuple):
        return step.question.in_words(response) if step.question else msg("quiz.seats", seats=response)
    return describe(response)


def mark(step: ExerciseStep, place: int, response: Response, seconds: float, timed: bool) -> Mark:
    question, state = step.question, step.game.state if step.game else None
    right = right_response(step)
    agrees = same_entry(response, right)
    late = agrees and timed and seconds > seconds_allowed(step)
    reason: tuple[Msg, ...] = (reason_for(engine.prompt(state)),) if state and (step.attempt or not question) else ()
    why: tuple[Msg, ...]
    if step.attempt:
        if state and isinstance(cry := step.attempt.decision, d.Interject) and (role := state.role(cry.seat)):
            reason = (msg(f"about.{role.id}"), msg("rule.D3"))
        topic, ask, why, rules = "illegal", msg("quiz.allowed"), (step.attempt.refusal,), (*reason, msg("rule.V5"))
    elif question:
        topic, ask, why, rules = question.topic, question.ask, question.why, question.rules
    else:
        topic, ask, why, rules = "entry", msg("quiz.enter"), (), reason
    if response == OBJECTION and not step.attempt:
        topic, why = "illegal", (msg("quiz.was_legal"), *why)
    if state:
        rules = (*rules, *departures_from([rule.key for rule in rules], state.setup))
    moment = phase(state.round, state.night) if state else msg("topic.tie_break")
    given, wanted = _in_words(step, response), _in_words(step, right)
    return Mark(
        place, topic, agrees and not late, late, seconds, moment, step.scene.lines, ask, given, wanted, why, rules
    )


class Sitting:
    """One go at an exercise. After a mistake the game goes on as the table played it."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.place = 0
        self.marks: list[Mark] = []
        # The mark whose feedback is on show; its step stays until `go_on`.
        self.feedback: Mark | None = None
        # Time already spent on this step, before the screen was last built.
        self.spent = 0.0

    @property
    def finished(self) -> bool:
        return self.place >= len(self.exercise.steps)

    @property
    def step(self) -> ExerciseStep:
        return self.exercise.steps[min(self.place, len(self.exercise.steps) - 1)]

    @property
    def mistakes(self) -> list[Mark]:
        return [each for each in self.marks if not each.correct]

    def answer(self, response: Response, seconds: float) -> Mark | None:
        """Mark it and move on, unless there is feedback to read. A correct plain "go on" is not marked."""
        step, level = self.step, self.exercise.level
        if response == right_response(step) == d.Proceed():
            self.go_on()
            return None
        made = mark(step, self.place, response, seconds, level == "exam")
        self.marks.append(made)
        if level == "drill" or (level != "exam" and (step.attempt or not made.correct)):
            self.feedback = made
        else:
            self.go_on()
        return made

    def hand_in(self) -> None:
        """End it here, with the rest unanswered."""
        self.place, self.feedback = len(self.exercise.steps), None

    def go_on(self) -> None:
        self.place, self.feedback, self.spent = self.place + 1, None, 0.0
