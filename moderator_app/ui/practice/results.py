"""The end of an exercise: the score, each topic, and every mistake."""

from moderator_app.practice.grading import Mark
from moderator_app.practice.progress import EXAMS_TO_PASS, PASS_MARK, readiness
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, card, column, label, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.practice.coached import lesson_title
from moderator_app.ui.practice.feedback import feedback_rows
from moderator_app.ui.practice.lesson import Lesson
from moderator_app.ui.practice.progress_page import percent, verdict
from moderator_app.ui.routes import LessonRoute, Route


class ResultsScreen(Screen):
    def __init__(self, database: Database, lesson: Lesson) -> None:
        exercise, marks, mistakes = lesson.exercise, lesson.marks, lesson.mistakes
        super().__init__(lesson_title(lesson, None if exercise.level == "drill" else lesson.step.game))
        self.lesson = lesson
        right = len(marks) - len(mistakes)
        self.score = label(percent(right / len(marks)) if marks else "", "display")
        summary = [tr("practice.tally", right=right, count=len(marks))]
        if exercise.level == "exam":
            summary.append(verdict(readiness(PracticeStore(database).sittings(), exercise.board)))
            summary.append(tr("practice.ready_rule", count=EXAMS_TO_PASS, mark=percent(PASS_MARK)))
        by_topic: dict[str, list[Mark]] = {}
        for mark in marks:
            by_topic.setdefault(mark.topic, []).append(mark)
        self.topics = table(tr("practice.topic"), [tr(f"practice.{name}") for name in ("topic", "correct", "time")], 0)
        fill_table(self.topics, [self._cells(topic, given) for topic, given in by_topic.items()])
        self.mistakes = LineList(tr("practice.mistakes"), size=14)
        rows = [line for mark in mistakes for line in feedback_rows(mark)]
        self.mistakes.set_rows(rows or [Row(tr("practice.no_mistakes"), color="help")])
        buttons = row(button(tr("practice.done"), self.back_asked.emit))
        if again := lesson.again:
            buttons.addWidget(button(tr("practice.again"), again, "primary"))
        left = card(self.score, label("\n".join(summary), wrap=True), (self.topics, 1), buttons)
        right_side = card(label(tr("practice.mistakes"), "heading"), (self.mistakes, 1))
        self.body.addLayout(row((column(left), 2), (right_side, 3), gap=12))

    def _cells(self, topic: str, marks: list[Mark]) -> list[str]:
        seconds = round(sum(mark.seconds for mark in marks) / len(marks), 1)
        right = sum(mark.correct for mark in marks)
        return [tr(f"topic.{topic}"), f"{right} / {len(marks)}", tr("practice.seconds", count=seconds)]

    def route(self) -> Route:
        return LessonRoute(self.lesson)
