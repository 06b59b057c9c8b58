"""The real game screen under a coach, and a plain one for a question that has no game."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from moderator_app.journal.game import Game
from moderator_app.judging.session import Session
from moderator_app.practice.scenes import notes
from moderator_app.rules.departures import departures
from moderator_app.rules.model.board import Setup
from moderator_app.storage.database.practice import TraineeStore
from moderator_app.ui.choosing.rule_set_bar import rule_line
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.game.screen import GameScreen
from moderator_app.ui.game.services import GameServices
from moderator_app.ui.keys.reader import KeyReader, Press, key_name
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import card, label, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.practice.coach_panel import CoachPanel
from moderator_app.ui.practice.coaching import PracticeCoach
from moderator_app.ui.practice.lesson import Lesson
from moderator_app.ui.records import game_title
from moderator_app.ui.routes import LessonRoute, Route
from moderator_app.ui.settings.menu import add_item

# The table's game is fixed by its seed, so nothing that would change it is offered.
_GUIDED_COMMANDS = ("look_up", "pause", "extend", "next_tab")
_RULES_IN_SIGHT = 4


def lesson_title(lesson: Lesson, game: Game | None) -> str:
    exercise = lesson.exercise
    seed = tr("practice.game_number", seed=str(exercise.seed)) if exercise.level in ("guided", "quiz", "exam") else ""
    return " · ".join(filter(None, (tr(f"practice.{exercise.level}"), game_title(game) if game else "", seed)))


def _house_rules(setup: Setup) -> LineList:
    """Answers turn on them, so they stay in sight above the notes. It is hidden under the default rules."""
    shown = LineList(tr("exam.house_rules"))
    rows = [Row(rule_line(name, value), color="accent") for name, value in departures(setup).items()]
    shown.set_rows(rows)
    shown.setFixedHeight(theme.px(44 * min(len(rows), _RULES_IN_SIGHT)))
    if not rows:
        shown.hide()
    return shown


class CoachedGame(GameScreen):
    _built = False

    def __init__(self, services: GameServices, lesson: Lesson, game: Game) -> None:
        session = Session(game, settings=lambda: services.preferences.settings)
        coach = PracticeCoach(services.host, services.navigator, services.folder, lesson, session)
        panel = CoachPanel(coach)
        super().__init__(services, session, coach, panel)
        self.lesson, self.coach, self.coach_panel = lesson, coach, panel
        # On a shared laptop, nobody should sit an exam in another's name by mistake.
        name = TraineeStore(services.folder.database).chosen().name
        self.title.setText(" · ".join(filter(None, (name, lesson_title(lesson, game)))))
        kept = {"guided": _GUIDED_COMMANDS, "exam": ()}.get(coach.level, ("look_up",))
        self.commands = [command for command in self.commands if command.name in kept]
        for name, button in self.buttons.items():
            button.setVisible(name in kept)
        self.peek_button.hide()
        # Without the app's help a judge has his own notes, in place of the scores and the log.
        self.notes = LineList(tr("practice.notes"))
        self.house_rules = _house_rules(game.state.setup)
        self._paper = card(label(tr("practice.notes"), "heading"), self.house_rules, (self.notes, 1), margin=8)
        self.table.addWidget(self._paper)
        self._paper.setVisible(coach.level != "guided")
        self._shown = (lesson.place, lesson.feedback)
        self._built = True
        coach.changed.connect(self.controls.changed)
        self.refresh()

    def side_shown(self) -> bool:
        return self.coach.level == "guided"

    def beside_table(self) -> int:
        return self.side.maximumWidth() + self.table.spacing()

    def refresh(self) -> None:
        if self._built and self._shown != (self.lesson.place, self.lesson.feedback):
            # Nothing that was half entered belongs to the next step.
            self._shown = self.lesson.place, self.lesson.feedback
            self.play.start_afresh()
        super().refresh()
        if self._built and self.coach.level != "guided":
            rows = [
                Row(words(line), heading=line is when, color="accent" if line is when else "text")
                for when, lines in notes(self.play.state, brief=self.coach.level == "exam")
                for line in (when, *lines)
            ]
            self.notes.set_rows(rows, follow=True)

    def take_press(self, press: Press) -> None:
        if press.action in ("scroll_up", "scroll_down") and self._paper.isVisible():
            bar = self.notes.verticalScrollBar()
            bar.setValue(bar.value() + bar.pageStep() * (1 if press.action == "scroll_down" else -1))
        elif press.action == "undo":
            self.host.notify(tr("practice.no_undo"))
        elif not self.coach.take_action(press.action):
            super().take_press(press)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._paper.setFixedWidth(self.side.maximumWidth())

    def lets_go(self, go: Callable[[], object]) -> bool:
        grade = self.lesson.grade
        if grade is None:
            return True
        if not self.host.sheets:
            sheet, left = Sheet(self.host, tr("exam.abandon")), len(self.lesson.exercise.steps) - self.lesson.place
            question = tr("exam.abandon_failed") if grade.failed else tr("exam.abandon_question", count=left)
            sheet.body.addWidget(label(question, wrap=True))
            # No action is the primary one, so that a stray Enter carries on.
            sheet.add_action(tr("exam.abandon"), go, "danger")
            if grade.failed:
                sheet.add_action(tr("exam.hand_in"), self.coach.hand_in, "")
            sheet.close_button.setText(tr("exam.stay"))
            self.host.open(sheet)
        return False

    def route(self) -> Route:
        self.lesson.spent = self.coach.seconds()
        return LessonRoute(self.lesson)

    def extend_menu(self, menu: QMenu) -> None:
        add_item(menu, tr("ui.back"), self.navigator.back, "Alt+←")


class QuestionScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder, lesson: Lesson) -> None:
        super().__init__(lesson_title(lesson, None))
        self.lesson, self.coach = lesson, PracticeCoach(host, navigator, folder, lesson, None)
        self.coach_panel = CoachPanel(self.coach)
        self._reader = KeyReader()
        frame = card(self.coach_panel)
        frame.setMaximumWidth(theme.px(760))
        self.body.addLayout(row(None, (frame, 100), None))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or not self.coach.take_action(self._reader.read(key_name(event)).action):
            super().keyPressEvent(event)
