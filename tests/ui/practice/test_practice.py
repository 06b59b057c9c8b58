import pytest
from msgspec.structs import replace

from moderator_app.practice.exercise import simulated
from moderator_app.practice.grading import LONG_SECONDS, right_response
from moderator_app.practice.table import play_game
from moderator_app.practice.topics import reason_for
from moderator_app.rules.model import decisions as d
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.storage.events.store import EventStore, default_format
from moderator_app.storage.records.writer import write_record
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.tournament.event import Event
from moderator_app.ui.kit.rule_forms import HouseRulesForm
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.practice import coaching
from moderator_app.ui.practice.lesson import Lesson
from moderator_app.ui.routes import LessonRoute, PracticeRoute, RejudgeRoute
from tests.support.practice import EIGHTEEN, SIX, Pupil, rows, setup_of, start, wrong_response
from tests.support.random_play import new_game
from tests.support.window import click, finish_jobs, shown_text, top

_QUICK = ("mist_armor",)


@pytest.mark.parametrize(
    "board", [b if b in _QUICK else pytest.param(b, marks=pytest.mark.slow) for b in shipped_boards()]
)
def test_a_perfect_judge_scores_full_marks(desk, qtbot, board):
    lesson = start(desk, qtbot, "practice.exam", board).work()
    assert len(lesson.marks) == 40 and not lesson.mistakes and desk.screen.verdict.text() == tr("exam.passed")
    assert desk.screen.score.text() == "100%"
    assert [(each.board, each.finished, each.score) for each in PracticeStore(desk.database).sittings()] == [
        (board, True, 1)
    ]
    assert desk.store.summaries() == []


@pytest.mark.parametrize("board", [SIX, pytest.param(EIGHTEEN, marks=pytest.mark.slow)], ids=lambda board: board.id)
def test_a_custom_board_can_be_judged_by_clicks(desk, board):
    desk.go(LessonRoute(Lesson(simulated("quiz", setup_of(board, "claim"), default_scoring(), 1))))
    assert not Pupil(desk, mouse=True).work().mistakes
    assert desk.screen.score.text() == "100%"


def test_planted_errors_are_marked_and_nothing_else(desk, qtbot):
    pupil = start(desk, qtbot, "practice.quiz", seed=2)
    steps = pupil.lesson.exercise.steps
    assert any(step.attempt for step in steps)
    slips = {n: wrong_response(step) for n, step in enumerate(steps) if n % 5 == 0 or step.attempt}
    slips = {place: response for place, response in slips.items() if response is not None}
    lesson = pupil.work(lambda place, step: slips.get(place))
    assert [mark.place for mark in lesson.mistakes] == list(slips)
    assert {"illegal", "wake_first", "signs"} <= {mark.topic for mark in lesson.mistakes}
    listed = rows(desk.screen.mistakes)
    assert listed.count(tr("practice.wrong")) == len(slips)
    for mark in lesson.mistakes:
        assert all(words(part) in listed for part in (mark.right, mark.moment, *mark.rules))
    assert [answer.correct for answer in PracticeStore(desk.database).answers()].count(False) == len(slips)


def test_guided_gives_the_normal_prompt_with_its_reason(desk, qtbot):
    pupil = start(desk, qtbot, "practice.guided")
    pupil.work(until=lambda step: pupil.screen.play.prompt.question.step == "witch")
    screen = pupil.screen
    assert "女巫请睁眼" in screen.panel.beats.text("say") and screen.panel.beats.text("sign")
    assert tr("about.witch") == words(reason_for(screen.play.prompt))
    assert tr("why_step.witch") in rows(pupil.coach_panel.reading)
    assert tr("scene.wakes", step="witch", seats=screen.play.prompt.actors) in shown_text(desk)
    assert not any(step.question for step in pupil.lesson.exercise.steps)


def test_reaching_for_an_illegal_seat_is_a_miss(desk, qtbot):
    def illegal(step):
        return step.attempt and step.attempt.refusal.key == "refuse.two_nights"

    games = (simulated("guided", setup_of(), default_scoring(), seed) for seed in range(1, 50))
    pupil = start(desk, qtbot, "practice.guided", seed=next(g.seed for g in games if any(map(illegal, g.steps))))
    lesson = pupil.work(until=illegal)
    pupil.seat(*lesson.step.attempt.decision.moves[0].targets)
    assert [mark.topic for mark in lesson.mistakes] == ["illegal"]
    assert words(lesson.step.attempt.refusal) in rows(pupil.coach_panel.reading)
    pupil.go_on()
    assert pupil.refusal is None and not lesson.step.attempt


def test_the_quiz_shows_the_sign_only_after_the_answer(desk, qtbot):
    pupil = start(desk, qtbot, "practice.quiz")
    pupil.work(until=lambda step: step.question and step.question.ask.key == "quiz.sign")
    panel = pupil.screen.panel
    assert not panel.beats.blocks and not panel.steps.isVisible() and not pupil.screen.side.isVisible()
    pupil.respond(right_response(pupil.lesson.step))
    assert panel.beats.text("sign") and panel.beats.isVisible() and not panel.steps.isVisible()


def test_the_exam_gives_no_help_and_no_verdict(desk, qtbot):
    pupil = start(desk, qtbot, "practice.exam")

    def peek(step):
        screen = pupil.screen
        for key in ("D", "L", "Ctrl+Z", "O", "J"):
            pupil.key(key)
        assert top(desk) is screen and not screen.side.isVisible()
        assert {block.beat.kind for block in screen.panel.beats.blocks} <= {"enter"}
        assert not any(card.look.lit for card in screen.seats.values())
        assert tr("practice.right") not in shown_text(desk) and not pupil.coach_panel.reading.isVisible()
        return pupil.lesson.place == 8

    lesson = pupil.work(lambda place, step: wrong_response(step) if place == 1 else None, peek)
    assert len(lesson.mistakes) == 1


def test_a_right_answer_over_the_exams_time_does_not_count(desk, qtbot, monkeypatch):
    now = [0]
    monkeypatch.setattr(coaching, "clock", lambda: now[0])
    pupil = start(desk, qtbot, "practice.exam")
    lesson = pupil.work(until=lambda step: step.vital)
    now[0] += LONG_SECONDS - 1
    # Changing the language builds the screen again, and must not set the clock back.
    desk.change_settings(language="en")
    now[0] += 2
    pupil.respond(right_response(lesson.step))
    pupil.respond(right_response(lesson.step))
    assert [(mark.correct, mark.late, mark.seconds) for mark in lesson.marks[-2:]] == [
        (False, True, 61),
        (True, False, 0),
    ]
    assert not lesson.grade.failed


def test_an_exam_makes_the_judge_ready_and_the_marks_outlive_the_window(open_desk, qtbot):
    desk = open_desk(language="en")
    start(desk, qtbot, "practice.exam", "classic_6").work()
    click(desk, "practice.done")
    assert desk.screen.fitness.text() == tr("trainees.ready")
    desk = open_desk(language="en")
    desk.go(PracticeRoute(tab=1))
    page = desk.screen.progress
    assert page.summary.text() == f"Ready for: {shipped_boards()['classic_6'].name.en}"
    page.accuracy.draw_now()
    assert page.accuracy.view.getPlotItem().items[0].opts["width"] == [100] * len(page.records)
    click(desk, "practice.clear")
    click(desk, "practice.clear")
    assert desk.screen.progress.summary.text() == tr("practice.ready_for_none")


@pytest.mark.parametrize("key", ["topic.tie_break", "practice.mixed"])
def test_a_round_of_drills(desk, qtbot, key):
    desk.go(PracticeRoute())
    desk.screen.general.click()
    pupil = start(desk, qtbot, key, "classic_9")
    lesson = pupil.work(lambda place, step: wrong_response(step) if place == 3 else None)
    assert [mark.place for mark in lesson.mistakes] == [3]
    assert desk.screen.score.text() == "90%"
    click(desk, "practice.again")
    finish_jobs(desk, qtbot)
    assert pupil.lesson is not lesson and pupil.lesson.place == 0
    desk.navigator.back()
    assert desk.screen.board.value() == "classic_9"


def test_drills_follow_the_rules_of_a_stored_event(desk, qtbot):
    format = replace(default_format(desk.data_dir), house_rules={"guard_and_antidote": "lives"})
    event = Event(name="<b>Sample cup</b>", format=format)
    EventStore(desk.database).put(event)
    desk.go(PracticeRoute())
    desk.screen.events.select(event.id)
    assert tr("house.guard_and_antidote_lives") in shown_text(desk)
    pupil = start(desk, qtbot, "topic.guard_and_antidote", "awakened_wolf_king")
    for step in pupil.lesson.exercise.steps:
        assert "why.knife_saved_and_protected" in [line.key for line in step.question.why]


def test_house_rules_can_be_set_by_hand(desk, qtbot):
    desk.go(PracticeRoute())
    assert "broken_election" in desk.screen.drills
    desk.screen.rules_button.click()
    top(desk).findChild(HouseRulesForm).fields["sheriff"].select(False)
    click(desk, "ui.ok")
    assert "broken_election" not in desk.screen.drills
    assert not start(desk, qtbot, "practice.quiz").game.state.rules.sheriff


def test_a_stored_game_is_rejudged_and_left_as_it_was(desk):
    game = play_game(new_game("classic_9", names=("<b>x</b>",)), 4)
    desk.store.save(game)
    desk.go(PracticeRoute())
    click(desk, "practice.rejudge_stored")
    click(desk, "practice.rejudge")
    lesson = Pupil(desk).work()
    assert len(lesson.marks) > 20 and desk.screen.score.text() == "100%"
    assert [each.id for each in desk.store.summaries()] == [game.id]
    assert desk.store.load(game.id).entries == game.entries


def test_a_record_file_is_rejudged_without_being_imported(desk, qtbot, choose_file, tmp_path):
    path = tmp_path / "game.json"
    choose_file(path)
    path.write_text("{")
    start(desk, qtbot, "practice.rejudge_file")
    assert "game.json" in shown_text(desk)
    click(desk, "ui.close")
    write_record(play_game(new_game("classic_9"), 4), path)
    assert start(desk, qtbot, "practice.rejudge_file").lesson.exercise.level == "rejudge"
    assert desk.store.summaries() == []


def test_an_unknown_game_is_refused_and_the_screen_stays(desk):
    home = desk.screen
    desk.go(RejudgeRoute("no such game"))
    assert desk.screen is home


def test_in_a_rehearsal_the_judge_plays_every_seat_and_nothing_is_stored(desk, qtbot):
    judge = start(desk, qtbot, "practice.rehearse", "classic_9")
    judge.confirm()
    judge.enter(d.Proceed(), d.act("knife", 4))
    desk.change_settings(language="en")
    assert judge.game.state.tonight.effects[0].target == 4
    judge.key("Ctrl+Z")
    assert not judge.game.state.tonight.effects
    assert desk.store.summaries() == [] and PracticeStore(desk.database).answers() == []
