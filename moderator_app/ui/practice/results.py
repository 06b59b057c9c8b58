"""The end of an exercise: the score, each topic, and every mistake."""

from PySide6.QtWidgets import QLayout

from moderator_app.practice.exam import Grade
from moderator_app.practice.grading import Mark
from moderator_app.practice.progress import is_ready
from moderator_app.rules.model.board import Setup
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, card, column, label, row
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.practice.coached import lesson_title
from moderator_app.ui.practice.feedback import feedback_rows
from moderator_app.ui.practice.lesson import Lesson
from moderator_app.ui.practice.progress_page import percent
from moderator_app.ui.routes import LessonRoute, Route


def _exam_lines(grade: Grade, setup: Setup, store: PracticeStore) -> list[str]:
    lines = [tr("exam.points", earned=grade.earned, total=grade.total, needed=grade.needed)]
    if grade.fatal:
        lines.append(tr("exam.fatal", count=len(grade.fatal)))
    if grade.passed:
        ready = is_ready(store.sittings(), setup)
        lines.append(tr("exam.ready", board=setup.board.name.get(language())) if ready else tr("exam.seen_before"))
    return lines


class ResultsScreen(Screen):
    def __init__(self, database: Database, lesson: Lesson) -> None:
        exercise, marks, mistakes = lesson.exercise, lesson.marks, lesson.mistakes
        super().__init__(lesson_title(lesson, None if exercise.level == "drill" else lesson.step.game))
        self.lesson = lesson
        right = len(marks) - len(mistakes)
        grade = lesson.grade
        share = grade.share if grade else right / len(marks) if marks else None
        self.score = label("" if share is None else percent(share), "display")
        self.verdict = label(kind="title")
        summary = [tr("practice.tally", right=right, count=len(exercise.steps if grade else marks))]
        if grade and exercise.setup:
            self.verdict.setText(tr("exam.passed" if grade.passed else "exam.failed"))
            self.verdict.setStyleSheet(f"color: {theme.color('help' if grade.passed else 'harm').name()};")
            summary += _exam_lines(grade, exercise.setup, PracticeStore(database))
        by_topic: dict[str, list[Mark]] = {}
        for mark in marks:
            by_topic.setdefault(mark.topic, []).append(mark)
        self.topics = table(tr("practice.topic"), [tr(f"practice.{name}") for name in ("topic", "correct", "time")], 0)
        fill_table(self.topics, [self._cells(topic, given) for topic, given in by_topic.items()])
        self.mistakes = LineList(tr("practice.mistakes"), size=14)
        fatal = grade.fatal if grade else ()
        gravest_first = sorted(mistakes, key=lambda mark: mark not in fatal)
        rows = [line for mark in gravest_first for line in feedback_rows(mark, mark in fatal)]
        self.mistakes.set_rows(rows or [Row(tr("practice.no_mistakes"), color="help")])
        told = label("\n".join(summary), wrap=True)
        left = card(row(self.score, None, self.verdict), told, (self.topics, 1), self._buttons(grade))
        right_side = card(label(tr("practice.mistakes"), "heading"), (self.mistakes, 1))
        self.body.addLayout(row((column(left), 2), (right_side, 3), gap=12))

    def _buttons(self, grade: Grade | None) -> QLayout:
        lesson, failed = self.lesson, grade is not None and not grade.passed
        onward = bool(lesson.unit) and not failed
        # After a pass there is nothing to gain by another exam.
        repeats = lesson.again is not None and not onward and (failed or grade is None)
        leave = tr("exam.continue_course" if onward else "practice.done")
        self.primary = button(leave, self.back_asked.emit, "" if repeats else "primary")
        buttons = row(self.primary)
        if lesson.again:
            again = button(tr("exam.again" if grade else "practice.again"), lesson.again, "primary" if repeats else "")
            buttons.insertWidget(int(repeats), again)
            self.primary = again if repeats else self.primary
        return buttons

    def _cells(self, topic: str, marks: list[Mark]) -> list[str]:
        seconds = round(sum(mark.seconds for mark in marks) / len(marks), 1)
        right = sum(mark.correct for mark in marks)
        return [tr(f"topic.{topic}"), f"{right} / {len(marks)}", tr("practice.seconds", count=seconds)]

    def enter(self) -> None:
        # A stray Enter must not sweep away the mistakes of a failed exam.
        if (grade := self.lesson.grade) is None or grade.passed:
            self.primary.setFocus()

    def route(self) -> Route:
        return LessonRoute(self.lesson)
