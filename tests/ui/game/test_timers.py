import time
from types import SimpleNamespace

import pytest

from moderator_app.judging import clock
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Seconds
from moderator_app.ui.game.timer_face import clock_text
from tests.support import known_game as known
from tests.support.judge import Judge
from tests.support.known_game import GO, PASS


@pytest.fixture
def wait(monkeypatch):
    """Holds the clock still, and moves it on."""
    now = [time.monotonic()]
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=lambda: now[0]))
    return lambda seconds: now.__setitem__(0, now[0] + seconds)


def face(judge):
    panel = judge.screen.panel
    return clock_text((panel.speaker.clock or panel.sky.clock).left)


def test_speeches_start_pause_extend_and_move_on(sit, wait):
    judge = sit(known.TO_SPEECHES)
    wait(9)
    assert face(judge) == "2:00"
    assert judge.screen.seats[6].look.turn
    judge.key("Space")
    wait(20)
    judge.key("P")
    wait(50)
    judge.key("X")
    assert face(judge) == "2:10"
    judge.key("Enter")
    assert [seat for seat, card in judge.screen.seats.items() if card.look.turn] == [7]
    judge.seat(5)
    judge.confirm()
    assert face(judge) == "2:30"


def test_a_timer_warns_and_decides_nothing(sit, wait, qtbot):
    judge = sit(known.TO_SPEECHES)
    judge.key("Space")
    assert not judge.view.clock.warning
    wait(110)
    qtbot.waitUntil(lambda: judge.shown("say") == "还有 30 秒。" and judge.view.clock.warning)
    wait(60)
    qtbot.waitUntil(lambda: face(judge) == "时间到")
    assert judge.view.clock.speaker == 6
    assert len(judge.game.entries) == len(known.TO_SPEECHES)


def test_a_timer_survives_reopening(sit, open_desk, wait):
    judge = sit(known.TO_SPEECHES)
    judge.key("Enter")
    judge.key("Enter")
    wait(45)
    again = Judge(open_desk())
    again.key("Enter")
    assert (face(again), again.screen.session.clock.speaker) == ("1:15", 7)


def test_a_night_step_is_as_long_for_the_dead_as_for_the_living(sit, wait):
    lengths = []
    for night in (known.TO_NIGHT_2, (*known.TO_DAY_2, PASS, PASS, d.Order(6, True), GO, PASS, d.Vote({}), GO)):
        judge = sit((*night, PASS, PASS))
        judge.enter(PASS)
        lengths.append((judge.play.prompt.question.step, judge.game.state.alive(7), face(judge)))
    assert lengths == [("hunter", True, "0:20"), ("hunter", False, "0:20")]


def test_times_can_be_set(desk, sit, wait):
    desk.change_settings(seconds=Seconds(speech=90))
    assert face(sit(known.TO_SPEECHES)) == "1:30"
