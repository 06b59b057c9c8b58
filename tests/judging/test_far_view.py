"""The view from across the room."""

import pytest

from moderator_app.judging import inputs as i
from moderator_app.judging.far_view import far_view
from moderator_app.rules.model import decisions as d
from moderator_app.text import render
from tests.support.driver import Driver
from tests.support.known_game import TO_SPEECHES, TO_WOLVES, to_morning
from tests.support.listener import Listener
from tests.support.random_play import new_game

TO_PSYCHIC = to_morning()[:-2]


def far(decisions):
    judge = Driver(decisions)
    judge.send(i.Far())
    judge.send(i.Browse(-1))
    return judge


def lines(judge):
    return [render(line, "zh") for line in far_view(judge.play).lines]


def test_an_exact_role_is_shown_by_its_card_and_goes_before_the_next_eyes_open():
    judge = far(TO_PSYCHIC)
    assert lines(judge) == ["通灵师请睁眼。"] and far_view(judge.play).answer is None
    judge.seat(6)
    view = far_view(judge.play)
    assert view.role == "witch" and "女巫" in render(view.answer, "zh")
    judge.send(i.Browse(1))
    assert lines(judge) == ["通灵师请闭眼。"] and far_view(judge.play).answer is None
    judge.send(i.Browse(-1))
    judge.confirm()
    view = far_view(judge.play)
    assert (view.answer, view.role, view.picked) == (None, "", None)


def test_by_day_it_shows_the_speaker_and_his_clock():
    judge = far(TO_SPEECHES)
    judge.confirm()
    judge.time += 10
    clock = far_view(judge.play).clock
    assert (clock.speaker, clock.running) == (6, True)


@pytest.mark.parametrize("deal", ["lap", "random"])
def test_cards_being_entered_are_never_on_it(deal):
    shown = []
    for role in ("witch", "werewolf"):
        judge = Driver(new_game("mist_armor", deal))
        if deal == "lap":
            judge.confirm()
        judge.card(role)
        shown.append(far_view(judge.play))
    assert shown[0] == shown[1]


def test_the_second_screen_by_day_is_the_same_whether_or_not_the_laptop_is_veiled():
    judge = Driver((*TO_SPEECHES, d.Proceed()))
    before = far_view(judge.play)
    judge.send(i.Discreet(), after=0)
    assert far_view(judge.play) == before


@pytest.mark.parametrize("leaving", [i.Far(), i.Discreet()])
def test_leaving_it_shows_no_secret_to_a_table_that_still_faces_the_laptop(leaving):
    judge = far(TO_SPEECHES)
    judge.send(leaving)
    assert not judge.play.discretion.far and not any(seat.role for seat in judge.view.seats)


def test_it_outlasts_a_reopening():
    assert far(TO_SPEECHES).reopened().play.discretion.far


def secrets(judge):
    view = far_view(judge.play)
    return view.picked or view.answer


def test_a_pick_waits_until_the_voice_has_called_its_role():
    judge = Listener(TO_WOLVES[:-1], patient=False)
    judge.enter(TO_WOLVES[-1])
    judge.seat(9)
    while "狼人请睁眼" not in "".join(judge.heard()):
        assert secrets(judge) is None
        judge.wait(0.25)
    assert render(secrets(judge), "zh") == "刀 9 号"


def test_after_undo_or_reopening_nothing_secret_shows_until_the_judge_has_looked_round():
    judge = far(TO_PSYCHIC)
    judge.seat(6)
    assert secrets(judge.reopened()) is None
    judge.send(i.Browse(-1))
    assert secrets(judge)
    judge.confirm()
    judge.send(i.Undo())
    judge.seat(3)
    assert secrets(judge) is None


def test_a_judge_with_a_pad_is_told_the_keys_of_the_order_and_why_he_was_refused():
    judge = far(TO_SPEECHES[:-1])
    judge.confirm()
    view = far_view(judge.play)
    assert [button.key for button in view.keys] == list("QWERT") and render(view.hint, "zh") == judge.refusal
