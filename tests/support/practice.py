"""Setups for practice, and a pupil who works through an exercise in the real window."""

from PySide6.QtWidgets import QApplication

from moderator_app.practice.grading import OBJECTION, right_response
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Board, BoardName, Setup
from moderator_app.storage.boards import shipped_boards
from moderator_app.ui.practice.menu import MenuScreen
from moderator_app.ui.routes import PracticeRoute
from tests.support.judge import Judge
from tests.support.window import click, finish_jobs

SIX = Board(
    "six",
    BoardName(en="Six"),
    ("wolves", "witch", "seer"),
    ("wolves", "witch", "seer"),
    {"villager": 2, "werewolf": 2, "seer": 1, "witch": 1},
)
_EIGHTEEN_ORDER = ("magician", "miracle_merchant", "dreamweaver", "guard", "wolves", "wolf_beauty", "witch", "lucky")
EIGHTEEN = Board(
    "eighteen",
    BoardName(en="<b>Eighteen</b>"),
    (
        *_EIGHTEEN_ORDER[:1],
        *("mechanical_wolf_learn", "hidden_wolf"),
        *_EIGHTEEN_ORDER[1:],
        *("hunter", "lap", "mechanical_wolf_told", "seer", "idiot_seat", "knight_seat"),
    ),
    (*_EIGHTEEN_ORDER, "hidden_wolf", "hunter", "mechanical_wolf", "seer"),
    {"villager": 3}
    | dict.fromkeys(("werewolf", "white_wolf_king", "awakened_wolf_king", "wolf_beauty", "hidden_wolf"), 1)
    | dict.fromkeys(("mechanical_wolf", "seer", "witch", "hunter", "guard", "magician", "dreamweaver"), 1)
    | dict.fromkeys(("idiot", "knight", "miracle_merchant"), 1),
)


def setup_of(board="mist_armor", deal="random", rules=None):
    board = shipped_boards()[board] if isinstance(board, str) else board
    return Setup(board, rules or board.house_rules, deal)


class Pupil(Judge):
    """He gives each response by the keys, or by clicks."""

    @property
    def lesson(self):
        return self.desk.screen.lesson

    @property
    def coach_panel(self):
        return self.desk.screen.coach_panel

    def click(self, widget):
        QApplication.processEvents()
        super().click(widget)

    def go_on(self):
        self.click(self.coach_panel.confirm) if self.mouse else self.key("Enter")

    def respond(self, response):
        panel, question = self.coach_panel, self.lesson.step.question
        coach = panel.coach
        if response == OBJECTION:
            self.click(panel.objection) if self.mouse else self.key("I")
        elif question is None:
            self.fill(response)
            self.confirm()
        elif question.options:
            option = panel.options[response[0]]
            self.click(option) if self.mouse else self.key(option.key)
        elif response:
            self.seat(*response)
            self.go_on()
        else:
            self.click(panel.nobody) if self.mouse else self.key("Space")
        if coach.held is not None:
            self.go_on()

    def work(self, slip=lambda place, step: None, until=lambda step: False):
        """Answer every step rightly, except where `slip` gives another response."""
        lesson = self.lesson
        while not lesson.finished and not until(lesson.step):
            place, wrong = lesson.place, slip(lesson.place, lesson.step)
            self.respond(right_response(lesson.step) if wrong is None else wrong)
            if lesson.feedback:
                self.go_on()
            assert lesson.place == place + 1, lesson.step
        return lesson


def start(desk, qtbot, key, board="mist_armor", seed=1, deal="random"):
    """From the menu, as a person does."""
    if not isinstance(desk.screen, MenuScreen):
        desk.go(PracticeRoute())
    desk.screen.board.select(board)
    desk.screen.deal.select(deal)
    desk.screen.seed.setValue(seed)
    click(desk, key)
    if key == "practice.exam":
        click(desk, "exam.begin")
    finish_jobs(desk, qtbot)
    return Pupil(desk)


def rows(lines):
    return "\n".join(row.text for row in lines.rows)


def wrong_response(step):
    if step.attempt:
        return step.question.right if step.question else step.decision
    if step.question and step.question.options:
        return ((step.question.right[0] + 1) % len(step.question.options),)
    if step.question:
        return tuple(sorted(set(step.question.right) ^ {1}))
    if isinstance(step.decision, d.Vote) and any(step.decision.votes.values()):
        return d.Vote(dict.fromkeys(step.decision.votes))
    return OBJECTION if step.open_to_objection else None
