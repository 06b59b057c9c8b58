"""The veil is lifted only on purpose, and nothing shows through it."""

import pytest

from moderator_app.judging import corrections
from moderator_app.judging import inputs as i
from moderator_app.rules.message import Refusal
from moderator_app.rules.model import decisions as d
from moderator_app.text import render
from tests.support import known_game as known
from tests.support.driver import Driver
from tests.support.known_game import GO, PASS, entry_of


def discreet(game, **settings):
    judge = Driver(game, **settings)
    judge.send(i.Discreet())
    return judge


def roles(judge):
    return [seat.role for seat in judge.view.seats if seat.role]


def test_a_self_destruct_and_an_enter_too_many_show_no_role():
    judge = discreet(known.TO_SPEECHES)
    for given in (i.Choose("B"), i.Seat(2), i.Confirm(), i.Nobody(), i.Confirm(), i.Confirm(), i.Confirm()):
        judge.send(given)
        assert roles(judge) == []
    assert (judge.view.night, judge.play.prompt.question.step) == (True, "guard")
    judge.send(i.Discreet())
    assert len(roles(judge)) == 12


def test_while_eyes_are_open_the_key_that_lowers_the_veil_does_not_lift_it():
    judge = discreet(known.TO_SPEECHES)
    judge.send(i.Discreet())
    assert (roles(judge), "Shift+D" in judge.refusal) == ([], True)
    judge.send(i.Discreet(firmly=True))
    assert len(roles(judge)) == 12


def test_it_returns_at_dawn_after_undo_and_after_reopening_and_an_ending_never_lifts_it():
    judge = discreet(known.TO_NIGHT_2[:-1])
    judge.confirm()
    judge.send(i.Discreet())
    judge.send(i.Undo())
    assert roles(judge) == []
    judge.confirm()
    judge.send(i.Discreet())
    judge.reopened().enter(*known.TO_DAY_2[len(known.TO_NIGHT_2) :])
    assert roles(judge) == []
    judge.play.submit(d.Declare("good", "forfeit"))
    assert (roles(judge), judge.view.ending, judge.view.scores) == ([], None, None)


def test_a_setting_lowers_it_at_every_dawn():
    judge = Driver(known.to_morning()[:-1], discreet_at_dawn=True)
    judge.confirm()
    assert roles(judge) == []


def test_it_does_not_show_who_has_a_gun():
    judge = discreet((*known.TO_DAY_2, PASS))
    judge.seat(1)
    assert (judge.refusal, judge.beats("enter")) == (None, ["带走 1 号"])
    judge.confirm()
    assert judge.refusal.startswith("不能这样录入")
    judge.enter(PASS)
    assert judge.play.prompt.form == "order"


def test_its_banner_gives_no_reason_for_asking_again():
    game = known.known_game((*known.TO_DAY_2, d.act("shoot", 1), PASS))
    judge = Driver(game.correct(entry_of(game, d.act("poison", 11)), d.act("poison", 7), "misread"))
    assert "毒杀" in render(judge.view.banner, "zh")
    judge.send(i.Discreet())
    assert render(judge.view.banner, "zh") == "更正后这一步要重新录入。"


def test_lowered_during_a_secret_correction_it_shows_the_table_as_it_is_now():
    judge, plain = Driver(known.TO_SPEECHES), discreet(known.TO_SPEECHES)
    judge.play.begin_correction(entry_of(judge.game, d.act("knife", 9)))
    judge.send(i.Discreet())
    view = judge.view
    assert render(view.banner, "zh") == "正在更正。按 Esc 放弃。"
    assert (view.night, [seat.mark for seat in view.seats]) == (False, [None] * 12)
    assert [seat.chips for seat in view.seats] == [seat.chips for seat in plain.view.seats]


def test_only_public_entries_can_be_corrected_under_it():
    judge = discreet((*known.TO_SPEECHES, GO, d.Foul(6, "warning", 0, "the witch")))
    offered = [render(each.question, "zh") for each in corrections.correctable(judge.game, True)]
    assert offered and all(question.startswith("第 1 天") for question in offered)
    with pytest.raises(Refusal, match="leave_discreet"):
        judge.play.begin_correction(entry_of(judge.game, d.act("knife", 9)))
