import pytest

from moderator_app.judging import finishing
from moderator_app.rules.model import decisions as d
from moderator_app.storage.scoring_file import shipped_scoring
from tests.support import known_game as known
from tests.support.driver import Driver
from tests.support.table import refused

WOLF_ELECTED = (*known.TO_SHERIFF_BALLOT, d.Vote({1: 2}), d.Declare("wolves", "forfeit"))


def test_a_winner_then_a_loser_then_confirming_gives_both_their_awards():
    judge = Driver(known.CONCEDED)
    before = {player.seat: player.total for player in judge.view.ending.players}
    judge.seat(5, 10)
    judge.session.change(lambda game: finishing.confirm(game, "Sample judge", None))
    ending = judge.view.ending
    assert (ending.mvp, ending.svp, judge.game.status) == (5, 10, "confirmed")
    assert {p.seat: p.total - before[p.seat] for p in ending.players if p.total != before[p.seat]} == {5: 2, 10: 3}


def test_a_locked_result_takes_no_award():
    judge = Driver(known.known_game(known.CONCEDED).confirm("Sample judge"))
    judge.seat(10)
    assert ("锁定" in judge.refusal, judge.view.ending.svp) == (True, None)


@pytest.mark.parametrize("answer", [True, False])
def test_confirming_asks_about_an_elected_wolfs_fake_claim(answer):
    game = known.known_game(WOLF_ELECTED)
    with pytest.raises(Exception, match="answer_fake_claim"):
        finishing.confirm(game, "Sample judge", None)
    lines = finishing.confirm(game, "Sample judge", answer).result().seats[1].lines
    assert ("fake_claim" in {line.rule for line in lines}) == answer


def test_confirming_asks_only_for_what_the_table_scores():
    game = known.known_game((*WOLF_ELECTED, d.Award("mvp", 2))).rescore(shipped_scoring("club"), False, "agreed")
    assert not finishing.summary(game).lacks_awards
    assert finishing.confirm(game, "Sample judge", None).status == "confirmed"


def test_a_scapegoat_is_corrected_to_another_scapegoat():
    blamed = d.Award("scapegoat", 2)
    judge = Driver((*known.CONCEDED, blamed))
    judge.play.begin_correction(known.entry_of(judge.game, blamed))
    judge.seat(3)
    assert judge.request.decision == d.Award("scapegoat", 3)


def test_an_unfinished_game_cannot_be_confirmed():
    with refused("unfinished"):
        finishing.summary(known.known_game(known.TO_DAY_2))
