import pytest

from tests.support.table import Table, refused


def table():
    return Table("white_wolf_king_guard")


def test_self_destructing_he_takes_one_player_who_has_no_last_words():
    t = table().night().self_destruct("white").shoot("white", "seer")
    assert (t.out, t.rest_of_day()) == ({"white": "self_destruct", "seer": "shot"}, ["skill seer"])


@pytest.mark.parametrize(
    "death",
    [lambda t: t.night(knife="white"), lambda t: t.night(poison="white"), lambda t: t.night().exile("white")],
    ids=["knife", "poison", "exile"],
)
def test_no_other_death_lets_him(death):
    with refused("disarmed"):
        death(table()).shoot("white", "seer")


def test_not_as_the_last_wolf():
    t = table().night().remove("wolf1", "wolf2", "wolf3").self_destruct("white")
    assert (t.winner, t.asked.kind) == ("good", "end")


def test_a_hunter_taken_may_shoot():
    t = table().night().self_destruct("white").shoot("white", "hunter").shoot("hunter", "wolf1")
    assert t.out["wolf1"] == "shot"


def test_in_the_election_the_nights_dead_are_announced_before_he_picks():
    t = table().night(knife="v1").run("seer v2").self_destruct("white")
    with refused("out"):
        t.shoot("white", "v1")
    assert t.shoot("white", "seer").night().until("announce").sheriff == "v2"


def test_he_does_not_score_as_a_wolf_king():
    assert table().night().self_destruct("white").shoot("white", "witch").points("white") == {}
