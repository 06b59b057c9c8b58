"""The coach: it shows the trainee each step, takes the answer, and stores the mark."""

import time

from PySide6.QtCore import QObject, Signal

from moderator_app.judging.coach import Coach
from moderator_app.judging.session import Session
from moderator_app.judging.veil import OPEN, Veil
from moderator_app.practice.grading import LET_PASS, OBJECTION, Mark, Response
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.chip import Chip
from moderator_app.rules.model.decisions import Decision
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.keys import keymap
from moderator_app.ui.kit.host import Host
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.practice.lesson import Lesson
from moderator_app.ui.routes import LessonRoute

# The judge sees the cards and his notes, and nothing that the app has worked out.
_NO_HELP = Veil(lines=True, answers=True, targets=True, chips=True, scores=True)
# Once he has answered, the app shows its lines and signs. Chips and lit seats would answer what is still to be asked.
_ANSWERED = Veil(targets=True, chips=True, scores=True)


def clock() -> float:
    return time.monotonic()


class PracticeCoach(QObject, Coach):
    changed = Signal()

    def __init__(
        self,
        host: Host,
        navigator: Navigator,
        folder: DataFolder,
        lesson: Lesson,
        session: Session | None,
    ) -> None:
        super().__init__()
        self.host, self.navigator, self.folder = host, navigator, folder
        self.lesson, self.session = lesson, session
        self.level = lesson.exercise.level
        self.picked: set[int] = set()
        # In an exam an option, or nobody, waits here to be confirmed, since one slip of a finger could fail it.
        self.held: tuple[int, ...] | None = None
        # Whether to show "right" for the last answer, which had no feedback to read.
        self.praised = False
        self._since = clock()

    def seconds(self) -> float:
        return self.lesson.spent + clock() - self._since

    def veil(self) -> Veil:
        if self.level == "guided":
            return OPEN
        return _NO_HELP if self.level in ("exam", "drill") or self.holds_input() else _ANSWERED

    def holds_input(self) -> bool:
        return self.lesson.feedback is not None or self.lesson.step.question is not None

    def asks_seats(self) -> bool:
        question = self.lesson.step.question
        return question is not None and not question.options and self.lesson.feedback is None

    def can_object(self) -> bool:
        return self.lesson.step.open_to_objection and self.lesson.feedback is None

    def marks(self) -> dict[int, Msg]:
        step = self.lesson.step
        if self.lesson.feedback and step.question and not step.question.options and not step.attempt:
            return dict.fromkeys(step.question.right, msg("practice.mark_right"))
        return dict.fromkeys(self.picked, msg("practice.mark_picked"))

    def chips(self) -> dict[int, Chip]:
        """What the table shows is a chip, so that it is never taken for what the judge has entered."""
        shown = self.lesson.step.scene.marks
        return {seat: Chip(msg("practice.shown", mark=mark), "badge") for seat, mark in shown.items()}

    def seat_pressed(self, seat: int) -> None:
        if self.asks_seats():
            self.picked, self.held = self.picked ^ {seat}, None
            self.changed.emit()

    def take_action(self, action: str) -> bool:
        """True if it was the coach's."""
        question, number = self.lesson.step.question, keymap.seat_of(action)
        if action == "objection":
            self.object()
        elif not self.holds_input():
            return False
        elif action == "confirm":
            self.confirm()
        elif action == "nobody":
            self.nobody()
        elif action == "erase":
            self.picked, self.held = set(), None
            self.changed.emit()
        elif number and question and question.options:
            self.choose(number - 1)
        else:
            return False
        return True

    def choose(self, place: int) -> None:
        question = self.lesson.step.question
        if question and place < len(question.options) and self.lesson.feedback is None:
            self._offer((place,))

    def nobody(self) -> None:
        if self.asks_seats():
            self._offer(())

    def _offer(self, answer: tuple[int, ...]) -> None:
        if self.level == "exam":
            self.picked, self.held = set(), answer
            self.changed.emit()
        else:
            self._answer(answer)

    def confirm(self) -> None:
        if self.lesson.feedback:
            self.lesson.go_on()
            self._moved()
        elif self.held is not None:
            self._answer(self.held)
        elif self.picked:
            self._answer(tuple(sorted(self.picked)))

    def object(self) -> None:
        if self.can_object():
            self._answer(OBJECTION)

    def decide(self, decision: Decision) -> None:
        """It is marked, and the game then goes on as the table played it."""
        self._answer(decision)

    def refused(self, reason: Msg) -> None:
        """The app has stopped an entry. If the table's move was illegal, the judge had let it pass."""
        by_the_rules = reason.key.startswith("refuse.") or reason.key == "form.reasons"
        if by_the_rules and self.lesson.step.attempt and not self.holds_input():
            self._answer(LET_PASS)

    def _answer(self, response: Response) -> None:
        if self.lesson.finished:
            return
        made = self.lesson.answer(response, self.seconds())
        self._moved(made)

    def hand_in(self) -> None:
        self.lesson.hand_in()
        self._moved()

    def _moved(self, made: Mark | None = None) -> None:
        lesson, session = self.lesson, self.session
        self.picked, self.held, self._since = set(), None, clock()
        self.praised = bool(made and made.correct and self.level != "exam")
        if made or lesson.finished:
            self.host.attempt(lambda: lesson.keep(PracticeStore(self.folder.database), made))
        game = lesson.step.game
        same_table = session and game and game.id == session.game.id
        if lesson.finished or not (same_table or lesson.feedback):
            self.navigator.swap(LessonRoute(lesson))
            return
        if session and game and game is not session.game:
            session.change(lambda _: game)
        self.changed.emit()
