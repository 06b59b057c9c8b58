"""The coach's part of the centre column: the table, the question, and the feedback."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from moderator_app.practice.grading import seconds_allowed
from moderator_app.practice.question import MOST_OPTIONS
from moderator_app.practice.reasons import why_now
from moderator_app.ui.keys import keymap
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.widgets import column, label, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.practice.coaching import PracticeCoach
from moderator_app.ui.practice.feedback import feedback_rows

_TICK_MS = 250
# Options with more letters than this go two to a row, not three, if they are few enough to fit.
_SHORT, _FEW = 14, 6


def _show(widget: QLabel, text: str) -> None:
    widget.setText(text)
    widget.setVisible(bool(text))


def _wide(button: KeyButton) -> KeyButton:
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return button


class CoachPanel(QWidget):
    def __init__(self, coach: PracticeCoach) -> None:
        super().__init__()
        self.coach = coach
        coach.setParent(self)
        self.status, self.praise, self.time = label(kind="muted"), label(kind="good"), label(kind="accent")
        self.failed, self.worth, self.new_table = label(kind="error"), label(kind="muted"), label(kind="accent")
        self.scene = label(kind="large", wrap=True)
        self.scene.setAccessibleName(tr("practice.table"))
        self.scene.setStyleSheet(f"background: {theme.color('raised').name()}; border-radius: 8px; padding: 8px;")
        self.ask = label(wrap=True)
        self.ask.setStyleSheet(f"font-size: {theme.px(25)}px; padding: 10px 0;")
        self.hint = label(kind="muted", wrap=True)
        self.reading = LineList(tr("practice.explanation"), size=14 if coach.level == "guided" else 16)
        self.options = [_wide(KeyButton(15, 42)) for _ in range(MOST_OPTIONS)]
        self._grid, self._shape = QGridLayout(), (0, 0)
        self._grid.setSpacing(5)
        self.objection = KeyButton(14, 32)
        self.objection.set_words(tr("quiz.objection"), keymap.current().label("objection"))
        self.nobody, self.confirm = _wide(KeyButton(16, 46)), _wide(KeyButton(16, 46, primary=True))
        for place, option in enumerate(self.options):
            option.setParent(self)
            option.hide()
            option.clicked.connect(partial(self._choose, place))
        self.objection.clicked.connect(coach.object)
        self.nobody.clicked.connect(coach.nobody)
        self.confirm.clicked.connect(coach.confirm)
        top = row(self.status, self.praise, self.failed, None, self.time, self.objection)
        top.addStrut(theme.px(32))
        self._above, self._below = QWidget(), QWidget()
        buttons = row((self.nobody, 1), (self.confirm, 1), gap=5)
        weight = row(self.new_table, self.worth, None)
        rest = ((self.reading, 1), self.hint, self._grid, buttons, (self._below, 2))
        self.setLayout(column(top, (self._above, 1), self.scene, self.ask, weight, *rest, gap=6))
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)
        if coach.level == "exam":
            self._ticker.start()
        coach.changed.connect(self.refresh)
        self.refresh()

    def _choose(self, place: int, checked: bool = False) -> None:
        self.coach.choose(place)

    def _tick(self) -> None:
        left = seconds_allowed(self.coach.lesson.step) - self.coach.seconds()
        self.time.setText(tr("practice.seconds_left", count=int(-(-left // 1))) if left > 0 else tr("practice.time_up"))

    def _status(self) -> str:
        lesson, level = self.coach.lesson, self.coach.level
        if grade := lesson.grade:
            count = len(lesson.exercise.steps)
            return tr("exam.place", place=lesson.place + 1, count=count, earned=grade.earned, total=grade.total)
        right = len(lesson.marks) - len(lesson.mistakes)
        if level == "drill":
            return tr("practice.drill_place", place=lesson.place + 1, count=len(lesson.exercise.steps), right=right)
        return tr("practice.tally", right=right, count=len(lesson.marks))

    def _show_exam(self) -> None:
        lesson = self.coach.lesson
        step, grade = lesson.step, lesson.grade
        before = lesson.exercise.steps[lesson.place - 1].game if lesson.place else None
        fresh = grade and step.game and not (before and before.id == step.game.id)
        _show(self.new_table, tr("exam.new_table") if fresh else "")
        _show(self.worth, tr("exam.worth_vital" if step.vital else "exam.worth", count=step.points) if grade else "")
        _show(self.failed, tr("exam.cannot_pass") if grade and grade.failed else "")

    def refresh(self) -> None:
        coach, lesson = self.coach, self.coach.lesson
        step, feedback, held = lesson.step, lesson.feedback, coach.holds_input()
        question = None if feedback else step.question
        self.status.setText(self._status())
        self.praise.setText(tr("practice.right") if coach.praised and not feedback else "")
        if coach.level == "exam":
            self._tick()
        self._show_exam()
        self.objection.setVisible(coach.can_object())
        _show(self.scene, "" if feedback else "\n".join(map(words, step.scene.lines)))
        _show(self.ask, words(question.ask) if question else "")
        confirms = coach.level == "exam" and question is not None
        first = tr("exam.pick_option") if confirms and not lesson.place else ""
        _show(self.hint, tr("practice.pick_seats") if coach.asks_seats() else first)
        rows: list[Row] = feedback_rows(feedback) if feedback else []
        if not held and coach.level == "guided" and coach.session:
            rows = [
                Row(tr("practice.why", rule=why_now(coach.session.prompt, coach.session.game.state)), color="accent")
            ]
        self.reading.set_rows(rows)
        self.reading.verticalScrollBar().setValue(0)
        self.reading.setVisible(bool(rows))
        self.reading.setMaximumHeight(theme.px(4000 if held else 88))
        for space in (self._above, self._below):
            space.setVisible(held and not rows)
        self._show_options([words(option) for option in question.options] if question else [])
        self.nobody.setVisible(coach.asks_seats())
        self.nobody.set_words(tr("form.nobody"), keymap.current().label("nobody"), coach.held == ())
        self.confirm.setVisible(coach.asks_seats() or confirms or feedback is not None)
        self.confirm.setEnabled(bool(feedback or coach.picked) or coach.held is not None)
        self.confirm.set_words(tr("form.go_on" if feedback else "form.confirm"), keymap.current().label("confirm"))

    def _show_options(self, texts: list[str]) -> None:
        wide = max((len(text.encode("gb18030", "replace")) for text in texts), default=0) > _SHORT
        across = max(1, min(len(texts), 2 if (wide and len(texts) <= _FEW) or len(texts) == 4 else 3))
        if self._shape != (len(texts), across):
            self._shape = len(texts), across
            for place, button in enumerate(self.options):
                self._grid.removeWidget(button)
                if place < len(texts):
                    self._grid.addWidget(button, *divmod(place, across))
                button.setVisible(place < len(texts))
            for x in range(3):
                self._grid.setColumnStretch(x, int(x < across))
        for place, text in enumerate(texts):
            self.options[place].set_words(text, keymap.current().seat_label(place + 1), self.coach.held == (place,))
