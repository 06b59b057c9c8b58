"""A late candidate, an order set by hand, and a miscount that the table played on from."""

import pytest

from moderator_app.journal.log import log
from moderator_app.rules import engine
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.views import public_view
from moderator_app.storage.records.reader import record_from
from moderator_app.storage.records.writer import record_data
from moderator_app.text import render
from tests.support import known_game as known
from tests.support.known_game import GO, entry_of, known_game
from tests.support.table import refused

RUNNING = (*known.to_morning(), d.Seats((2, 5, 9)), d.Order(5, False))
MISCOUNT = d.Vote({seat: 2 if seat < 4 else 5 for seat in range(1, 13)}, stands=(2,))


def lines(game, public=False):
    return [render(line.text, "en") for line in log(game, public)]


def from_rounds(game):
    """As a reader that knows no journal plays it."""
    data = record_data(game)
    del data["journal"]
    return record_from(data).game()


@pytest.mark.parametrize(("seats", "order"), [((2, 4, 5, 9), (5, 4, 2, 9)), ((2, 9, 11), (2, 11, 9))])
def test_a_mended_sign_up_keeps_the_announced_order(seats, order):
    game = known_game((*RUNNING, d.Candidates(seats)))
    assert engine.prompt(game.state).speakers == order
    assert public_view(game.state).candidates == seats
    voters = engine.prompt(game.decide(GO).state).voters.targets
    assert set(voters) == set(range(1, 13)) - set(seats)


def test_a_sign_up_is_not_mended_to_nobody_for_one_who_withdrew_or_after_a_ballot():
    with refused("no_candidate"):
        known_game((*RUNNING, d.Candidates(())))
    with refused("withdrawn"):
        known_game((*RUNNING, d.Withdraw((9,)), d.Candidates((2, 5, 9))))
    with refused("sign_up_closed"):
        known_game((*RUNNING, GO, d.Vote({1: 2, 3: 5}), d.Candidates((2, 4))))


def test_a_mended_sign_up_is_in_the_records_rounds():
    game = known_game((*RUNNING, d.Candidates((2, 4, 5)), GO, d.Vote({9: 4})))
    assert from_rounds(game).state.sheriff == 4


@pytest.mark.parametrize(
    ("order", "line"),
    [(d.Order(5, False), "Speaking order, drawn"), (d.Order(5, False, by_hand=True), "Speaking order, chosen")],
)
def test_the_log_says_whether_an_order_was_drawn_or_chosen(order, line):
    assert lines(known_game((*RUNNING[:-1], order)))[-1] == f"{line}: seats 5, 2, 9."


def test_by_hand_any_living_seat_speaks_first():
    before = known.TO_SPEECHES[:-1]
    assert known_game((*before, d.Order(11, True, by_hand=True))).state.speakers[:3] == (11, 12, 1)
    with refused("order"):
        known_game((*known.TO_DAY_2, known.PASS, known.PASS, d.Order(2, True, by_hand=True)))


def test_a_corrected_ballot_can_leave_the_exile_standing():
    game = known_game(known.TO_DAY_2)
    after = game.correct(entry_of(game, known.EXILE_BALLOT), MISCOUNT, "miscounted")
    assert (after.state.players, after.timeline.dropped) == (game.state.players, ())
    assert after.result().ballots[-1].ballot.votes == MISCOUNT.votes
    assert after.result().seats[5].total < game.result().seats[5].total
    assert "Seat 2 was exiled on the count made at the time." in lines(after)
    assert [s.total for s in from_rounds(after).result().seats] == [s.total for s in after.result().seats]


def test_an_export_has_the_lowest_journal_version_that_holds_it():
    plain, mended = known_game(RUNNING), known_game((*RUNNING, d.Candidates((2, 5))))
    assert [record_data(game)["journal"]["version"] for game in (plain, mended)] == [1, 2]
    assert record_from(record_data(mended)).game().state == mended.state


def test_a_correction_is_logged_beside_what_it_changed_and_in_public_only_if_that_was():
    game = known_game(known.TO_DAY_2)
    game = game.correct(entry_of(game, d.act("protect", 5)), d.act("protect", 1), "misread")
    game = game.correct(entry_of(game, d.act("call", 2)), d.act("call", 3), "the witch told me")
    whole = lines(game)
    beside = whole[whole.index("Guard: Protect, seat 1.") : whole.index("Wolves: Knife, seat 9.")]
    assert beside[-1].startswith("Corrected (Night 1, Guard)")
    assert [line for line in lines(game, public=True) if line.startswith("Corrected")] == [
        "Corrected (Day 1, the sheriff's call): Call: seat 2 → Call: seat 3"
    ]
    assert sum(line.startswith("Corrected") for line in whole) == 2
