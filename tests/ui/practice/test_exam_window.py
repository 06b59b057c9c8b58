from functools import partial

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from moderator_app.practice.exam import exam_paper
from moderator_app.practice.exercise import simulated
from moderator_app.practice.grading import right_response
from moderator_app.practice.progress import is_ready, rules_key
from moderator_app.storage.database.practice import KeptAnswer, KeptGrade, PracticeStore, TraineeStore
from moderator_app.storage.events.store import EventStore, default_format
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.tournament.event import Event
from moderator_app.ui.kit.words import tr
from moderator_app.ui.practice.lesson import Lesson
from moderator_app.ui.practice.menu import MenuScreen
from moderator_app.ui.practice.starting import start_exam, syllabus_for
from moderator_app.ui.routes import EventRoute, LessonRoute, PracticeRoute, ReadinessRoute
from tests.support.practice import Pupil, rows, setup_of, start, wrong_response
from tests.support.window import click, finish_jobs, press, shown_text, top


def on_a_death(step):
    return step.question.ask.key == "quiz.died"


def keep_pass(desk, setup):
    store = PracticeStore(desk.database)
    store.add(sitting := f"{store.trainee} {setup.board.id}", "exam", setup.board.id, 99, KeptAnswer("deaths", True, 1))
    store.grade(sitting, KeptGrade(rules_key(setup), 1, True))


def ready(desk, board="mist_armor"):
    return is_ready(PracticeStore(desk.database).sittings(), setup_of(board))


def begin_unit(desk, qtbot, board):
    start_exam(desk.window, desk.navigator, syllabus_for(setup_of(board), None, desk.folder), 1, unit="its exam")
    finish_jobs(desk, qtbot)
    return Pupil(desk)


@pytest.fixture
def event(desk):
    format = replace(default_format(desk.data_dir), house_rules={"guard_and_antidote": "lives"})
    EventStore(desk.database).put(event := Event(name="Sample cup", format=format))
    return event


def test_one_wrong_death_fails_the_exam_whatever_the_score(desk, qtbot):
    keep_pass(desk, setup_of())
    pupil = begin_unit(desk, qtbot, "mist_armor")
    lesson = pupil.work(until=on_a_death)
    pupil.respond(wrong_response(lesson.step))
    pupil.work()
    results = desk.screen
    assert len(lesson.mistakes) == 1 and results.score.text() == "97%"
    assert results.verdict.text() == tr("exam.failed") and tr("exam.fatal_mark") in rows(results.mistakes)
    assert results.primary.text() == tr("exam.again")
    assert not ready(desk) and PracticeStore(desk.database).finished_units() == set()
    results.primary.click()
    finish_jobs(desk, qtbot)
    assert (pupil.lesson.place, pupil.lesson.unit) == (0, "its exam")


def test_a_pass_finishes_its_unit_and_leads_back_to_the_course(desk, qtbot):
    course = type(desk.screen)
    begin_unit(desk, qtbot, "classic_6").work()
    assert ready(desk, "classic_6") and PracticeStore(desk.database).finished_units() == {"its exam"}
    assert desk.screen.primary.text() == tr("exam.continue_course")
    desk.screen.primary.click()
    assert isinstance(desk.screen, course)


def test_any_other_lesson_finishes_its_unit_by_ending(desk):
    exercise = simulated("quiz", setup_of("classic_6"), default_scoring(), 1)
    desk.go(LessonRoute(Lesson(replace(exercise, steps=exercise.steps[:2]), unit="first night")))
    Pupil(desk).work()
    assert PracticeStore(desk.database).finished_units() == {"first night"}


def test_it_shows_its_length_and_score_and_a_doubled_key_answers_nothing(desk, qtbot):
    pupil = start(desk, qtbot, "practice.exam", "classic_6")
    lesson = pupil.work(until=lambda step: pupil.lesson.place and not step.question.options)
    place, grade = lesson.place, lesson.grade
    for key in ("Enter", "Space", "Space"):
        pupil.key(key)
    assert lesson.place == place and pupil.coach_panel.nobody.on and grade.earned
    assert tr("exam.place", place=place + 1, count=40, earned=grade.earned, total=grade.total) in shown_text(desk)
    pupil.respond(right_response(lesson.step))
    assert not lesson.mistakes


def test_it_asks_before_it_is_abandoned_and_then_does_not_count(desk, qtbot):
    keep_pass(desk, setup_of("classic_6"))
    pupil = start(desk, qtbot, "practice.exam", "classic_6")
    exam = desk.screen
    pupil.respond(right_response(pupil.lesson.step))
    close = partial(QApplication.sendEvent, desk.window.windowHandle(), QCloseEvent())
    for leave in (exam.back_button.click, desk.navigator.back, close):
        leave()
        assert tr("exam.abandon_question", count=39) in shown_text(desk)
        press(desk, Qt.Key.Key_Return)
        assert top(desk) is exam and desk.window.isVisible()
    desk.navigator.back()
    click(desk, "exam.abandon")
    assert isinstance(desk.screen, MenuScreen) and ready(desk, "classic_6")


@pytest.mark.parametrize(("way", "shown"), [("exam.abandon", "trainees.failed"), ("exam.hand_in", "exam.failed")])
def test_leaving_does_not_hide_a_failure(desk, qtbot, way, shown):
    keep_pass(desk, setup_of("classic_6"))
    pupil = start(desk, qtbot, "practice.exam", "classic_6")
    pupil.respond(wrong_response(pupil.work(until=lambda step: step.vital).step))
    desk.navigator.back()
    click(desk, way)
    assert tr(shown) in shown_text(desk) and not ready(desk, "classic_6")


def test_trainees_are_added_chosen_renamed_and_removed_from_the_bar(desk):
    def name(ask, text):
        ask()
        top(desk).findChild(QLineEdit).setText(text)
        click(desk, "ui.ok")

    keep_pass(desk, setup_of())
    desk.go(PracticeRoute(board="mist_armor"))
    name(desk.screen.trainees.ask_add, "<b>小雪</b>")
    assert desk.screen.fitness.text() == tr("trainees.untested")
    desk.screen.trainees.names.setCurrentIndex(0)
    assert desk.screen.fitness.text() == tr("trainees.ready")
    name(desk.screen.trainees.ask_rename, "<b>小雪</b>")
    assert tr("trainees.name_taken", name="<b>小雪</b>") in shown_text(desk)
    click(desk, "ui.cancel")
    name(desk.screen.trainees.ask_rename, "立冬")
    assert desk.screen.trainees.names.currentText() == "立冬" and ready(desk)
    desk.screen.trainees.ask_remove()
    click(desk, "trainees.remove")
    assert desk.screen.trainees.names.currentText() == "<b>小雪</b>" and not ready(desk)


def test_the_organiser_sees_who_is_ready_under_the_events_rules(desk, qtbot, event):
    trainees, board = TraineeStore(desk.database), setup_of().board
    usual = trainees.add("立冬")
    keep_pass(desk, setup_of())
    trainees.add("小雪")
    keep_pass(desk, event.format.setup(board))
    desk.go(EventRoute(event.id))
    next(item for item in desk.menu().actions() if item.text() == tr("trainees.page")).trigger()
    page, x = desk.screen, list(event.format.boards).index(board) + 1
    cells = [page.grid.item(y, x).text().splitlines()[0] for y in (0, 1)]
    assert cells == [tr("trainees.other_rules"), tr("trainees.ready")]
    assert "小雪" in rows(page.summary) and "立冬" not in rows(page.summary)
    page.grid.setCurrentCell(0, x)
    page.examine.click()
    click(desk, "exam.begin")
    finish_jobs(desk, qtbot)
    assert trainees.chosen() == usual and desk.screen.lesson.exercise.setup == event.format.setup(board)
    assert tr("house.guard_and_antidote_lives") in rows(desk.screen.house_rules)
    assert desk.screen.house_rules.isVisible()


def test_the_menu_and_the_page_follow_the_event_that_is_picked(desk, event):
    keep_pass(desk, setup_of())
    desk.go(PracticeRoute(board="mist_armor"))
    desk.screen.events.select(event.id)
    assert desk.screen.fitness.text() == tr("trainees.other_rules")
    assert desk.screen.progress.summary.text() == tr("practice.ready_for_none")
    click(desk, "trainees.page")
    assert desk.screen.route() == ReadinessRoute(event.id) and tr("trainees.unnamed") not in rows(desk.screen.summary)
    desk.screen.events.select("")
    assert tr("trainees.unnamed") in rows(desk.screen.summary)


def test_the_fullest_questions_fit_a_small_laptop(open_desk):
    desk = open_desk(language="en")
    desk.window.resize(1366, 690)
    paper = exam_paper(setup_of(), default_scoring(), 1)
    for step in sorted(paper.steps, key=lambda step: len(step.question.options) + len(step.scene.lines))[-3:]:
        desk.navigator.swap(LessonRoute(Lesson(replace(paper, steps=(step,)))))
        QApplication.processEvents()
        panel = desk.screen.coach_panel
        assert panel.height() >= panel.layout().heightForWidth(panel.width()) and desk.window.height() == 690


def test_the_manual_stays_shut_during_an_exam(desk, qtbot):
    pupil = begin_unit(desk, qtbot, "classic_6")
    pupil.key("F1")
    assert not desk.window.sheets and desk.window.toast_label.text() == tr("exam.closed_book")
    desk.screen.coach.hand_in()
    press(desk, Qt.Key.Key_F1)
    assert desk.window.sheets
