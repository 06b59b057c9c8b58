import time

from PySide6.QtCore import Qt

from moderator_app.storage.database.practice import PracticeStore
from moderator_app.storage.database.running_event import running_event
from moderator_app.tournament.cut import make_cut
from moderator_app.ui import routes
from moderator_app.ui.course.screen import CourseScreen
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.words import tr, words
from tests.support.events import Laptop, drawn, night, on_paper, staged
from tests.support.practice import Pupil
from tests.support.window import click, finish_jobs, press, shown_text


def go_on(desk, qtbot):
    assert isinstance(desk.screen, CourseScreen)
    unit = desk.screen.coming[0]
    press(desk, Qt.Key.Key_Return)
    if unit.kind == "exam":
        assert "95%" in shown_text(desk)
        click(desk, "exam.begin")
    finish_jobs(desk, qtbot)
    return unit


def take_tour(desk):
    pupil, screen = Pupil(desk), desk.screen
    for stop in screen.stops:
        assert screen.stops[screen.place] is stop
        if stop.decision:
            pupil.enter(stop.decision)
        for key in {"undo": ["Ctrl+Z"], "cover": ["`", "`"], "discreet": ["D"]}.get(stop.task, []):
            pupil.key(key)
        assert (tr("course.stop_done") in shown_text(desk)) == (stop.task != "read")
        pupil.key("Enter")


def take_unit(desk, qtbot):
    unit = go_on(desk, qtbot)
    if unit.kind == "tour":
        take_tour(desk)
    elif unit.kind in ("guided", "drills", "exam"):
        Pupil(desk).work()
        press(desk, Qt.Key.Key_Return)
    else:
        for _ in range(80):
            if not isinstance(desk.screen, CourseScreen):
                press(desk, Qt.Key.Key_Return)
    assert unit not in desk.screen.coming
    return unit


def test_a_perfect_trainee_finishes_the_first_board_from_an_empty_folder(open_desk, qtbot):
    desk = open_desk("data", "zh")
    click(desk, "home.take_tour")
    take_tour(desk)
    kinds = [take_unit(desk, qtbot).kind for _ in range(6)]
    assert kinds == ["signs", "lesson", "night", "guided", "drills", "exam"]
    assert desk.screen.coming[0].kind == "trouble"
    coming = words(desk.screen.coming[0].title)
    desk.navigator.home()
    assert coming in [each.text() for each in desk.screen.findChildren(Elided)]


def test_the_tour_and_the_guided_game_go_on_where_they_were_left(desk, qtbot):
    def start(kind):
        desk.navigator.home()
        desk.go(routes.CourseRoute())
        desk.screen.start(next(unit for unit in desk.screen.units if unit.kind == kind))
        finish_jobs(desk, qtbot)
        return desk.screen

    start("tour").onward.click()
    assert start("tour").place == 1
    lesson = start("guided").lesson
    Pupil(desk).work(until=lambda step: len(lesson.marks) == 3)
    assert start("guided").lesson.place == lesson.place > 2
    assert desk.screen.session.game.state == lesson.step.game.state
    desk.screen.coach.hand_in()
    assert start("guided").lesson.place == 0
    PracticeStore(desk.database).clear()
    assert start("tour").place == 0


def test_a_wrong_entry_in_the_tour_is_set_up_again(desk):
    desk.go(routes.TourRoute(2))
    pupil = Pupil(desk)
    pupil.key("4")
    pupil.key("Enter")
    assert tr("course.stop_again") in shown_text(desk)
    assert (desk.screen.place, pupil.play.prompt.question.step) == (2, "guard")


def test_the_night_plays_by_itself_and_waits_while_it_is_paused(desk, qtbot):
    desk.go(routes.CourseRoute())
    desk.screen.start(next(unit for unit in desk.screen.units if unit.kind == "night"))
    finish_jobs(desk, qtbot)
    screen, ahead = desk.screen, [0]
    screen.session.now = lambda: time.monotonic() + ahead[0]

    def wait(minutes):
        for _ in range(minutes * 12):
            ahead[0] += 5
            screen.room.listen()
            screen.play_on()

    press(desk, Qt.Key.Key_Space)
    press(desk, "3")
    wait(2)
    assert (screen.place, screen.play.draft.picks) == (0, [])
    press(desk, Qt.Key.Key_Space)
    wait(10)
    assert screen.session.prompt.question.kind == "dawn"
    assert not PracticeStore(desk.database).finished_units()


def test_the_course_follows_an_events_rules_or_another_board(desk, qtbot):
    event = drawn(house_rules={"guard_and_antidote": "lives"}).event
    Laptop(desk.data_dir, event, desk.database)
    desk.go(routes.CourseRoute())
    desk.screen.events.select(event.id)
    qtbot.waitUntil(lambda: desk.screen.units[0].setup == event.format.setup(event.format.boards[0]))
    desk.screen.events.select("")
    qtbot.waitUntil(lambda: desk.screen.board.count() > 10)
    desk.screen.board.select("cupid")
    qtbot.waitUntil(lambda: {unit.setup.board.id for unit in desk.screen.units} == {"cupid"})


def test_the_demo_opens_in_its_own_window_and_leaves_the_users_data_alone(desk, qtbot):
    for _ in range(2):
        click(desk, "home.see_demo")
        finish_jobs(desk, qtbot)
        demo = desk.demo_desk
        assert demo.window.isVisible() and tr("tour.demo_hint") in shown_text(demo)
        demo.navigator.back()
        click(demo, "home.leave_demo")
        assert not demo.window.isVisible()
    assert not desk.store.summaries()


def test_home_offers_an_event_until_it_is_over(desk):
    def offered():
        desk.navigator.home()
        return running_event(desk.database) is not None

    laptop = Laptop(desk.data_dir, staged(24, {"groups": 2}, {}).event, desk.database)
    laptop.change(lambda ledger: on_paper(ledger, ledger.event.fixtures).event)
    assert offered()
    laptop.change(make_cut)
    click(desk, "home.open_event")
    assert desk.screen.current.id == laptop.id
    laptop.change(lambda ledger: on_paper(ledger, ledger.event.fixtures_in(1)).event)
    assert not offered()
    club = Laptop(desk.data_dir, night(5).event, desk.database)
    assert offered()
    with desk.database.transaction() as connection:
        connection.execute("UPDATE events SET updated = updated - 86400 WHERE id = ?", (club.id,))
    assert not offered()
