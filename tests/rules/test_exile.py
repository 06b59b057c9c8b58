"""The vote, and what follows a death: D5 to D11."""

import pytest

from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Seconds
from tests.support.table import Table, refused


def sheriff(name="psychic", **house_rules):
    return Table(**house_rules).night().elect(name)


def claws(**house_rules):
    return Table("awakened_wolf_king", **house_rules)


def test_d5_the_most_votes_exile_and_no_votes_exile_nobody():
    assert Table().night().vote(v1="v1 v2", wolf1="v3").out == {"v1": "exile"}
    t = Table().night().vote()
    assert (t.out, t.asked.kind) == ({}, "dusk")


@pytest.mark.parametrize("votes", [{"v1": "v2"}, {"v2": "v1"}])
def test_d5_the_dead_neither_vote_nor_are_voted_for(votes):
    with refused("out"):
        Table().night(knife="v1").vote(**votes)


@pytest.mark.parametrize(
    ("rule", "call", "heavy"),
    [
        ("when_called", "wolf1", True),
        ("when_called", None, False),
        ("when_called", "v1", False),
        ("always", None, True),
    ],
)
def test_d5_sheriff_weight(rule, call, heavy):
    t = sheriff(sheriff_weight=rule).vote(call, wolf1="psychic", v1="wolf1")
    assert t.out == ({"wolf1": "exile"} if heavy else {})


def test_d5_a_call_covers_one_ballot():
    t = sheriff().vote("wolf1", wolf1="psychic", v1="v3 v4", v2="wolf1 wolf2").vote(v1="psychic", v2="v3")
    assert (t.out, t.asked.kind) == ({}, "dusk")


def test_d5_a_tied_sheriff_calls_one_of_the_tied():
    t = sheriff().vote(psychic="v1", wolf1="v2")
    with refused("not_tied"):
        t.vote("v1")
    assert t.vote("wolf1", wolf1="v1").out == {"wolf1": "exile"}


def test_d5_in_the_pk_the_others_choose_between_the_tied():
    t = Table().night().vote(v1="v3", v2="v4")
    assert t.prompt.speakers == (2, 1)
    with refused("tied"):
        t.vote(v1="v2")
    with refused("not_tied"):
        t.vote(v3="v4")
    assert t.vote(v2="v3").out == {"v2": "exile"}


def test_d5_with_nobody_left_to_vote_no_pk_is_held():
    t = Table().night()
    t.vote(**{name: name for name in t.names})
    assert (t.out, t.asked.kind) == ({}, "dusk")


@pytest.mark.parametrize(
    "death",
    [
        lambda: Table().night(knife="hunter"),
        lambda: Table().night(knife="hunter", protect="hunter", save="hunter"),
        lambda: Table().night().exile("hunter"),
        lambda: Table().night(mechanical_learn="hunter").exile("mechanical").shoot("mechanical", "hunter"),
        lambda: (
            Table({"awakened_wolf_king": 1, "werewolf": 2, "hunter": 1, "seer": 1, "villager": 3})
            .night()
            .exile("king")
            .shoot("king", "hunter")
        ),
    ],
    ids=["knife", "guard and antidote", "exile", "shot", "claw"],
)
def test_d6_the_hunter_shoots(death):
    assert death().shoot("hunter", "wolf1").out["wolf1"] == "shot"


def test_d6_never_when_poisoned():
    with refused("disarmed"):
        Table().night(knife="hunter", poison="hunter").shoot("hunter", "wolf1")


def test_d6_he_takes_one_living_player():
    t = Table().night(knife="hunter", poison="v1")
    with refused("out"):
        t.shoot("hunter", "v1")
    with refused("not_now"):
        t.shoot("hunter", "v2").shoot("hunter", "v3")


def test_d7_exiled_the_king_uses_both_claws_if_he_holds_both():
    t = claws().night().exile("king").shoot("king", "v1").shoot("king", "v2")
    assert t.out == {"king": "exile", "v1": "claw", "v2": "claw"}
    with refused("spent"):
        claws().night(pass_claw="wolf1").exile("king").shoot("king", "v1").shoot("king", "v2")


def test_d7_claws_unless_exiled():
    with refused("one_shot"):
        claws().night(knife="king").shoot("king", "v1").shoot("king", "v2")
    assert claws(claws_unless_exiled="all").night(knife="king").shoot("king", "v1").shoot("king", "v2").out["v2"]


def test_d7_a_passed_claw_works_and_a_poisoned_one_does_not():
    assert claws().night(pass_claw="wolf1").exile("wolf1").shoot("wolf1", "v1").out["v1"] == "claw"
    with refused("disarmed"):
        claws().night(poison="king").shoot("king", "v1")


def test_d8_those_who_died_together_go_in_seat_order_and_victims_join_the_back():
    t = Table().night(mechanical_learn="hunter").night(knife="mechanical", poison="guard").shoot("mechanical", "v1")
    assert t.rest_of_day()[:2] == ["skill guard", "skill v1"]


def test_d8_each_fires_all_his_shots_before_his_victims():
    t = claws().night().exile("king").shoot("king", "v1")
    assert t.rest_of_day()[:2] == ["skill king", "skill v1"]


def test_d9_the_badge_goes_to_a_living_player_once_the_queue_is_empty():
    t = sheriff("hunter").exile("hunter").shoot("hunter", "v1")
    with refused("out"):
        t.badge("v1")
    assert t.badge("v2").sheriff == "v2"
    assert t.night(knife="v2").badge(None).sheriff is None


def test_d10_last_words():
    assert Table().night(knife="hunter", poison="v1").shoot("hunter", "v2").last_words() == ["v1", "hunter"]
    assert Table().night().night(knife="v1").last_words() == []
    assert Table().night().exile("hunter").shoot("hunter", "v1").last_words() == ["hunter", "v1"]


def speakers(t, order):
    return t.until("order").do(order).prompt.speakers


def test_d11_speeches_start_beside_the_one_dead_player():
    t = Table().night(knife="v3").elect("psychic")
    with refused("order"):
        speakers(t, d.Order(10, rising=True))
    assert speakers(t, d.Order(2, rising=False)) == (2, 1, 12, 11, 10, 9, 8, 7, 6, 5, 4)


@pytest.mark.parametrize(("turn", "place"), [("first", 0), ("turn", 5), ("last", 10)])
def test_d11_the_sheriff_speaks_first_in_turn_or_last(turn, place):
    assert speakers(Table().night(knife="v3").elect("psychic"), d.Order(4, True, turn)).index(9) == place


@pytest.mark.parametrize("night", [{}, {"knife": "v1", "poison": "v2"}])
def test_d11_otherwise_they_start_beside_the_sheriff(night):
    t = Table().night(**night).elect("psychic").until("order")
    assert {order.first for order in t.prompt.orders} == {8, 10}


def test_d11_with_no_sheriff_what_is_open_is_drawn():
    one_dead, none = Table().night(knife="v3").until("order").prompt, Table().night().until("order").prompt
    assert (one_dead.drawn, len(one_dead.orders), none.drawn, len(none.orders)) == (True, 2, True, 24)


def test_d11_default_times():
    seconds = Seconds()
    assert (seconds.speech, seconds.sheriff, seconds.wolves, seconds.night) == (120, 150, 60, 20)
