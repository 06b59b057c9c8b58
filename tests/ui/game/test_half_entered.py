"""What the judge has begun to enter is not lost, and a draw is not drawn again."""

from moderator_app.rules.model import decisions as d
from moderator_app.ui.routes import GameRoute
from tests.support import known_game as known
from tests.support.known_game import GO
from tests.support.random_play import new_game
from tests.support.window import click, shown_text, top


def cards(judge):
    return [card.look.role for card in judge.screen.seats.values()]


def begin_ballot(sit):
    judge = sit(known.TO_EXILE_BALLOT)
    judge.seat(2, 1, 4, 6)
    return judge


def test_a_ballot_outlives_a_change_of_language_and_leaving_the_screen(desk, sit):
    judge = begin_ballot(sit)
    desk.change_settings(language="en")
    desk.navigator.back()
    judge.key("Enter")
    judge.seat(7)
    assert judge.play.form.votes == {1: 2, 4: 2, 6: 2, 7: 2}


def test_a_ballot_outlives_a_disqualification_less_that_players_vote(sit):
    judge = begin_ballot(sit)
    judge.screen.session.decide(d.Disqualify(4))
    assert judge.play.form.votes == {1: 2, 6: 2}


def test_undo_takes_back_the_last_pick_before_any_decision(sit):
    judge = begin_ballot(sit)
    judge.key("Ctrl+Z")
    assert (judge.play.form.votes, len(judge.game.entries)) == ({1: 2, 4: 2}, len(known.TO_EXILE_BALLOT))
    for _ in range(4):
        judge.key("Ctrl+Z")
    assert judge.play.prompt.question.kind == "call"


def test_undo_in_a_lap_takes_back_one_card(sit):
    judge = sit(new_game("mist_armor", "lap").decide(GO))
    judge.fill(d.Deal(known.CARDS[:11]))
    judge.key("Ctrl+Z")
    assert list(judge.play.form.entered.values()) == list(known.CARDS[:10])


def test_a_random_deal_changes_with_a_redeal_and_with_nothing_else(desk, sit):
    judge = sit(new_game("mist_armor", "random"))
    dealt = cards(judge)
    judge.screen.session.decide(d.Foul(1, "late", -1))
    desk.navigator.swap(GameRoute(judge.game.id))
    assert cards(judge) == dealt
    judge.screen.session.decide(d.Redeal())
    assert cards(judge) != dealt


def test_a_correction_outlives_a_change_of_language_and_is_not_replaced_by_a_foul(desk, sit):
    judge = sit((*known.TO_EXILE_BALLOT, known.EXILE_BALLOT))
    judge.key("C")
    judge.key("Enter")
    desk.change_settings(language="en")
    assert judge.play.correcting.entry.decision == known.EXILE_BALLOT
    judge.key("F")
    top(desk).seat.select(4)
    click(desk, "conduct.record")
    assert "A correction is under way" in shown_text(desk)


def test_an_undone_ballot_comes_back_to_be_mended(sit):
    judge = sit((*known.TO_EXILE_BALLOT, known.EXILE_BALLOT))
    judge.key("Ctrl+Z")
    judge.seat(5, 1)
    judge.confirm()
    assert judge.game.timeline.moments[-1].entry.decision == d.Vote(known.EXILE_BALLOT.votes | {1: 5})
