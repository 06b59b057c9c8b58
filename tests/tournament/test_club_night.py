from collections import Counter

import pytest

from moderator_app.rules.message import Refusal
from moderator_app.storage.boards import shipped_boards
from moderator_app.tournament import club
from moderator_app.tournament.event_check import check_event
from moderator_app.tournament.roster import check_in
from tests.support.events import id_of, night, on_paper, then

NINE = shipped_boards()["classic_9"]


def seated(ledger, board=NINE):
    return then(ledger, club.add_game, board, [each.player.id for each in club.queue(ledger)[: board.seats]], 1)


def played(ledger, board=NINE):
    ledger = seated(ledger, board)
    return on_paper(ledger, ledger.event.fixtures[-1:])


def waiting(ledger):
    return [each.player.name for each in club.queue(ledger)]


def test_over_an_evening_games_are_shared_evenly_and_nobody_waits_twice_running():
    ledger, out = night(14), set()
    for _ in range(7):
        ledger = played(ledger)
        assert out <= set(ledger.event.fixtures[-1].seats)
        out = ledger.event.names.keys() - ledger.event.fixtures[-1].seats
    assert {each.games for each in club.queue(ledger)} == {4, 5}
    assert max(Counter(pair for f in ledger.event.fixtures for pair in enumerate(f.seats)).values()) == 1
    check_event(ledger.event)


def test_a_newcomer_is_behind_those_who_waited_and_before_those_who_have_just_played():
    ledger = then(played(night(11)), club.arrive, [("P12", None)])
    ledger = then(ledger, check_in, [id_of(ledger, "P1")], False)
    assert waiting(ledger)[:4] == ["P10", "P11", "P12", "P2"]
    back = then(ledger, club.arrive, [(" ｐ1", None)])
    assert (len(back.event.players), "P1" in waiting(back), "P1" in waiting(ledger)) == (12, True, False)


def test_a_game_that_was_never_begun_gives_way_to_the_next():
    ledger = seated(seated(played(night(14))), shipped_boards()["mist_armor"])
    assert [(fixture.number, len(fixture.seats)) for fixture in ledger.event.fixtures] == [(1, 9), (2, 12)]
    assert len(club.call_off(ledger, ledger.event.fixtures[1]).fixtures) == 1
    with pytest.raises(Refusal):
        club.call_off(ledger, ledger.event.fixtures[0])


def test_only_one_who_has_no_game_can_be_struck_off():
    ledger = played(night(10))
    assert len(club.strike_off(ledger, id_of(ledger, "P10")).players) == 9
    with pytest.raises(Refusal):
        club.strike_off(ledger, id_of(ledger, "P1"))
