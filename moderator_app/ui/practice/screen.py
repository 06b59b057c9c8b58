"""The ways into practice."""

from typing import Any

from moderator_app.journal.game import Game
from moderator_app.practice.exercise import rejudged
from moderator_app.ui.desk import Desk
from moderator_app.ui.game.screen import GameScreen
from moderator_app.ui.game.session import Session
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.words import tr
from moderator_app.ui.practice.coached import CoachedGame, QuestionScreen
from moderator_app.ui.practice.coaching import Lesson
from moderator_app.ui.practice.menu import Choices, MenuScreen
from moderator_app.ui.practice.results import ResultsScreen


class Rehearsal(GameScreen):
    """The judge plays every seat. The game lives in memory only."""

    def __init__(self, desk: Desk, game: Game) -> None:
        super().__init__(desk, Session(desk, game, stored=False))
        self.title.setText(f"{tr('practice.rehearse')} · {self.title.text()}")

    def params(self) -> dict[str, Any]:
        return {"rehearsal": self.session.game}


def build(
    desk: Desk,
    lesson: Lesson | None = None,
    rejudge: str = "",
    rehearsal: Game | None = None,
    choices: Choices | None = None,
    tab: int = 0,
) -> Screen:
    """`rejudge` is the id of a stored game. With no argument it is the menu."""
    if rehearsal:
        return Rehearsal(desk, rehearsal)
    if lesson is None and rejudge:
        lesson = Lesson(rejudged(desk.store.load(rejudge)))
    if lesson is None:
        return MenuScreen(desk, choices, tab)
    if lesson.finished:
        return ResultsScreen(desk, lesson)
    game = lesson.step.game
    return CoachedGame(desk, lesson, game) if game else QuestionScreen(desk, lesson)
