"""Entries that are interrupted, taken back or made in another order."""

from moderator_app.judging import finishing
from moderator_app.judging import inputs as i
from moderator_app.rules.model import decisions as d
from moderator_app.text import render
from tests.support.driver import Driver
from tests.support.known_game import EXILE_BALLOT, GO, TO_EXILE_BALLOT, TO_SPEECHES, known_game, to_morning
from tests.support.random_play import new_game


def at_hustings():
    """Seat 2 has the floor, and 5, 7 and 9 are to come."""
    judge = Driver(to_morning())
    judge.enter(d.Seats((2, 5, 7, 9)), d.Order(2, True))
    return judge


def test_the_veil_comes_back_at_dawn_though_it_was_first_lowered_by_night():
    judge = Driver(to_morning()[:-1])
    for given in (i.Discreet(), i.Discreet(), i.Confirm()):
        judge.send(given)
    assert not judge.game.state.night and judge.view.discreet


def test_a_seat_chosen_to_speak_next_does_not_withdraw_with_another():
    judge = at_hustings()
    judge.seat(5)
    judge.enter(d.Withdraw((7,)))
    assert judge.last == d.Withdraw((7,))


def test_undoing_the_speakers_withdrawal_gives_him_his_floor_and_his_time():
    judge = at_hustings()
    judge.time += 20
    judge.enter(d.Withdraw((2,)))
    left = judge.session.clock.reading.turns[-1].left
    judge.send(i.Undo())
    assert (judge.view.clock.speaker, judge.view.clock.left) == (2, left)


def test_a_half_entered_withdrawal_outlasts_a_self_destruct():
    judge = at_hustings()
    judge.choose("Q")
    judge.seat(7)
    judge.choose("B")
    judge.send(i.Cancel())
    assert judge.view.seats[6].mark
    judge.choose("B")
    judge.seat(11)
    judge.confirm()
    assert [type(entry.decision) for entry in judge.game.entries[-2:]] == [d.Withdraw, d.Interject]


def test_after_a_foul_its_line_is_the_current_one():
    judge = at_hustings()
    judge.enter(d.Withdraw((7,)))
    judge.play.submit(d.Foul(3, "warning", 0, ""))
    assert judge.beats("say", "now") == ["3 号玩家，记警告一次。"]


def test_all_the_rest_leaves_the_votes_on_show_alone():
    judge = Driver((*TO_EXILE_BALLOT, d.Vote(EXILE_BALLOT.votes | {12: None})))
    judge.send(i.Undo())
    judge.seat(5)
    judge.choose("A")
    judge.nobody()
    judge.confirm()
    assert judge.last.votes == EXILE_BALLOT.votes | {12: 5}


def test_a_vote_for_oneself_is_pointed_out():
    judge = Driver(TO_EXILE_BALLOT)
    judge.seat(4)
    judge.choose("A")
    assert "4 号投给了自己" in judge.notice


def test_a_double_click_on_a_card_enters_one_and_a_quick_second_key_two():
    for given, cards in ((i.Choose("1"), 1), (i.Seat(1, by_key=True), 2)):
        judge = Driver(new_game("mist_armor", "lap").decide(GO))
        judge.send(given)
        judge.send(given, after=0.2)
        assert len(judge.play.form.entered) == cards


def test_too_few_wolves_are_pointed_out():
    judge = Driver(new_game("classic_12", "claim").decide(GO))
    judge.seat(2, 8)
    assert judge.notice == "还差 2 人。"


def test_the_order_names_the_real_first_speaker_where_the_sheriff_is_taken_out():
    judge = Driver(TO_SPEECHES[:-1])
    judge.seat(5)
    first = judge.play.form.outcome().speakers[0]
    assert first != 5 and judge.beats("say")[-2].startswith(f"{first} 号开始")


def test_the_result_recalls_that_the_psychic_did_not_run():
    game = known_game((*to_morning(), d.Seats(()), GO, d.Declare("good", "concession")))
    assert "没有上警" in render(finishing.summary(game).lines[-1], "zh")
