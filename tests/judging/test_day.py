"""The day follows the table: speakers, candidates, ballots and fouls."""

import pytest

from moderator_app.judging import corrections
from moderator_app.judging import inputs as i
from moderator_app.judging.view import BallotRow
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Seconds
from moderator_app.storage.settings import Settings
from moderator_app.text import render
from tests.support import known_game as known
from tests.support.driver import Driver
from tests.support.known_game import GO, PASS, entry_of

TO_ORDER = known.TO_SPEECHES[:-1]


def speaking():
    """Seat 6 has the floor, and the sheriff, seat 5, speaks last."""
    judge = Driver(TO_ORDER)
    judge.enter(known.TO_SPEECHES[-1])
    return judge


def hustings():
    judge = Driver((*known.to_morning(), d.Seats((2, 5, 9))))
    judge.enter(d.Order(5, True))
    return judge


def words(buttons):
    return [render(button.text, "zh") for button in buttons]


@pytest.mark.parametrize(
    ("before", "clockwise", "ways", "line"),
    [
        (TO_ORDER, True, ["警左 · 6 号起", "警右 · 4 号起"], "6 号开始，顺时针发言。"),
        (TO_ORDER, False, ["警左 · 4 号起", "警右 · 6 号起"], "4 号开始，顺时针发言。"),
        (
            (*known.to_morning(PASS), d.Seats((5,)), GO, GO, PASS, GO),
            *(True, ["死左 · 10 号起", "死右 · 8 号起"], "10 号开始，顺时针发言。"),
        ),
    ],
)
def test_the_order_is_offered_and_announced_as_judges_say_it(before, clockwise, ways, line):
    judge = Driver(before, seats_clockwise=clockwise)
    assert words(judge.view.options[:2]) == ways
    judge.choose("Q")
    assert judge.beats("say", "now") == [line]


def test_a_drawn_order_is_logged_as_drawn_unless_the_judge_changes_it():
    judge = Driver((*known.to_morning(), d.Seats((2, 5, 9))))
    judge.confirm()
    drawn = judge.last
    judge.send(i.Undo())
    judge.choose("Q")
    judge.confirm()
    assert (drawn.by_hand, judge.last) == (False, d.Order(drawn.first, not drawn.rising, by_hand=True))


def test_any_living_seat_can_speak_first():
    judge = Driver(TO_ORDER)
    judge.seat(11)
    judge.confirm()
    assert (judge.last, judge.view.clock.speaker) == (d.Order(11, True, "last", by_hand=True), 11)


def test_the_main_button_calls_each_speaker_and_ends_only_after_the_last():
    judge, called = speaking(), []
    while judge.play.prompt.question.kind == "speeches":
        called += judge.beats("say", "now")
        judge.confirm()
    assert called == [f"请 {seat} 号发言。" for seat in (6, 7, 8, 9, 10, 11, 12, 1, 2, 3, 4, 5)]


def test_any_seat_can_speak_next_and_the_rest_are_not_forgotten():
    judge = speaking()
    judge.seat(9)
    assert (judge.view.clock.speaker, words([judge.view.confirm])) == (6, ["下一位：9 号"])
    judge.confirm()
    assert (judge.view.clock.speaker, judge.view.clock.waiting[:3]) == (9, (7, 8, 10))
    assert ("✓已发言" in judge.chips(6), "✓已发言" in judge.chips(7)) == (True, False)
    assert judge.reopened().view.clock.waiting[:3] == (7, 8, 10)


def test_ending_early_says_how_many_have_not_spoken():
    judge = speaking()
    judge.option("form.end_early")
    assert judge.beats("enter")[0].startswith("还有 11 人没有发言")
    judge.send(i.Cancel())
    judge.confirm()
    assert judge.view.clock.speaker == 7
    judge.option("form.end_early")
    judge.confirm()
    assert judge.play.prompt.question.kind == "call"


def test_undo_gives_the_floor_back_with_the_time_that_was_left():
    judge = speaking()
    judge.send(i.Confirm(), after=50)
    judge.send(i.Undo())
    assert (judge.view.clock.speaker, judge.view.clock.left) == (6, 70)
    judge.send(i.Undo())
    assert judge.play.prompt.question.kind == "order"


def test_the_lines_for_time_come_by_themselves_and_decide_nothing():
    judge = speaking()
    judge.time += 91
    assert (judge.beats("say"), judge.view.clock.warning) == (["还有 30 秒。"], True)
    judge.time += 600
    assert (judge.beats("say"), judge.view.clock.speaker) == (["时间到。"], 6)


def test_a_changed_time_applies_from_the_next_speaker():
    judge = speaking()
    judge.settings = Settings(seconds=Seconds(speech=45))
    assert judge.view.clock.left == 120
    judge.confirm()
    assert judge.view.clock.left == 45


def test_a_foul_is_acknowledged_said_marked_and_stops_the_clock():
    judge = speaking()
    judge.time += 20
    judge.play.submit(d.Foul(3, "warning", -1))
    judge.time += 60
    assert judge.notice == "已记录：3 号警告，−1 分"
    assert judge.beats("say", "now") == ["3 号玩家，记警告一次，扣 1 分。"]
    assert "⚠警告" in judge.chips(3)
    assert (judge.view.clock.left, judge.view.clock.running) == (100, False)
    judge.confirm()
    assert (judge.view.clock.speaker, judge.view.clock.running, judge.beats("say")) == (6, True, ["请 6 号发言。"])


def test_withdrawals_are_called_for_after_the_last_speech():
    judge = hustings()
    for _ in range(3):
        assert not any("退水" in line for line in judge.beats("say"))
        judge.confirm()
    assert judge.beats("say") == ["要退水的玩家请放手。三、二、一。"]
    judge.enter(d.Withdraw((9,)))
    assert (judge.beats("say"), judge.chips(9)) == (["9 号退水。"], ["已退水"])
    assert [seat.seat for seat in judge.view.seats if "可投票" not in judge.chips(seat.seat)] == [2, 5, 9]
    judge.confirm()
    assert judge.play.prompt.question.kind == "sheriff_vote"


def test_a_speaker_who_withdraws_leaves_the_floor_to_the_next():
    judge = hustings()
    judge.seat(5)
    judge.option("action.withdraw")
    judge.confirm()
    assert (judge.last, judge.view.clock.speaker, judge.view.clock.begun) == (d.Withdraw((5,)), 9, False)


@pytest.mark.parametrize("spoken", [0, 3])
def test_a_late_candidate_gets_his_turn_in_the_announced_order(spoken):
    judge = hustings()
    for _ in range(spoken):
        judge.confirm()
    judge.option("form.mend_sign_up")
    judge.seat(7)
    judge.confirm()
    assert (judge.last, judge.play.prompt.speakers) == (d.Candidates((2, 5, 7, 9)), (5, 7, 9, 2))
    judge.confirm()
    assert (judge.view.clock.speaker, judge.view.clock.running) == (7, True)


def test_a_picked_withdrawal_is_not_lost_to_a_self_destruct():
    judge = hustings()
    judge.option("form.end_early")
    judge.confirm()
    judge.seat(9)
    judge.enter(d.Interject("self_destruct", 2))
    made = [moment.entry.decision for moment in judge.game.timeline.moments[-2:]]
    assert made == [d.Withdraw((9,)), d.Interject("self_destruct", 2)]


def test_a_ballot_has_a_row_for_each_target_and_says_what_the_next_seat_is():
    judge = Driver(known.TO_EXILE_BALLOT)
    assert judge.beats("enter") == ["下一个座位：被投的人"]
    judge.seat(2, 5, 6)
    assert judge.beats("enter") == ["下一个座位：投给 2 号的人"]
    judge.nobody()
    judge.seat(5, 2)
    assert judge.view.ballot == (
        BallotRow(2, (5, 6), 2.5, leads=True),
        BallotRow(5, (2,), 1, open=True),
        BallotRow(None, (1, 3, 4, 7, 8, 9, 10, 11, 12)),
    )


def test_escape_clears_a_ballot_and_undo_brings_it_back():
    judge = Driver(known.TO_EXILE_BALLOT)
    judge.seat(2, 5, 6)
    rows = judge.view.ballot
    judge.send(i.Cancel())
    assert [row.target for row in judge.view.ballot] == [None]
    judge.send(i.Undo())
    assert judge.view.ballot == rows


def test_a_target_with_no_voter_is_not_dropped_silently():
    judge = Driver(known.TO_EXILE_BALLOT)
    judge.seat(2, 5)
    judge.nobody()
    judge.seat(7)
    judge.confirm()
    assert "还没有人投给 7 号" in judge.refusal


@pytest.mark.parametrize(
    ("before", "decision"),
    [
        (known.TO_EXILE_BALLOT, known.EXILE_BALLOT),
        (known.TO_SHERIFF_BALLOT, known.SHERIFF_BALLOT),
        (known.to_morning(), d.Seats((2, 5, 9))),
    ],
)
@pytest.mark.parametrize("typed_again", [True, False])
def test_what_is_undone_comes_back_whole_and_the_same_keys_give_it_again(before, decision, typed_again):
    judge = Driver((*before, decision))
    judge.send(i.Undo())
    if typed_again:
        judge.fill(decision)
    judge.confirm()
    assert (judge.last, len(judge.game.entries)) == (decision, len(before) + 3)


def test_an_undone_ballot_can_be_mended_or_typed_anew():
    judge = Driver((*known.TO_EXILE_BALLOT, known.EXILE_BALLOT))
    judge.send(i.Undo())
    judge.seat(5, 1)
    judge.option("form.make_abstain")
    judge.seat(12)
    judge.confirm()
    assert judge.last == d.Vote(known.EXILE_BALLOT.votes | {1: 5, 12: None})
    judge.send(i.Undo())
    judge.fill(anew := d.Vote({seat: 3 if seat < 3 else 4 for seat in range(1, 13)}))
    judge.confirm()
    assert "仍是原来的票" in judge.refusal
    judge.option("form.move_kept")
    judge.confirm()
    assert judge.last == anew


def test_half_a_ballot_outlives_a_foul_a_correction_and_leaving_the_table():
    judge = Driver(known.TO_EXILE_BALLOT)
    judge.seat(2, 1, 4, 6)
    judge.play.submit(d.Foul(1, "late"))
    judge.play.begin_correction(entry_of(judge.game, d.act("protect", 5)))
    judge.reopened().seat(1)
    judge.confirm()
    judge.play.accept(judge.request, "misread")
    judge.reopened().seat(7)
    assert judge.view.ballot[0].voters == (1, 4, 6, 7)


def test_votes_for_a_target_who_is_removed_go_to_nobody_else_and_the_judge_is_told():
    judge = Driver(known.TO_EXILE_BALLOT)
    judge.seat(4, 1, 6)
    judge.nobody()
    judge.seat(2, 7, 4)
    judge.play.submit(d.Disqualify(4))
    assert [(row.target, row.voters) for row in judge.view.ballot[:-1]] == [(2, (7,))]
    assert "已不成立" in judge.notice


def test_a_recount_offers_to_let_the_exile_stand_also_in_the_discreet_view():
    judge = Driver(known.TO_DAY_2)
    judge.send(i.Discreet())
    judge.play.begin_correction(entry_of(judge.game, known.EXILE_BALLOT))
    judge.seat(5, 1, 4, 6, 7)
    judge.confirm()
    recount = corrections.recount(judge.game, judge.request)
    assert (recount.advised, recount.standing.decision.stands) == (True, (2,))
    players = judge.game.state.players
    judge.play.accept(recount.standing, "miscounted")
    assert (judge.game.state.players, judge.play.prompt.question.round) == (players, 2)
