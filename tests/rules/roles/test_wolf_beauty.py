import pytest

from tests.support.table import Table, refused

WITH_GUNS = {"villager": 3, "werewolf": 2, "wolf_beauty": 1, "witch": 1, "hunter": 1, "magician": 1}


def table():
    return Table("wolf_beauty_knight")


def test_she_charms_another_player_and_nobody_two_nights_running():
    with refused("not_self"):
        table().night(charm="beauty")
    t = table().night(charm="v1")
    assert "Charms 1" in t.chips("beauty")
    with refused("two_nights"):
        t.night(charm="v1")


def test_the_last_one_charmed_dies_with_her_even_if_she_passed_since():
    t = table().night(charm="v1").night(charm="v2").night().exile("beauty")
    assert t.out == {"beauty": "exile", "v2": "charm"}
    assert t.last_words() == ["beauty", "v2"]


def test_by_night_he_dies_protected_or_not_in_her_stage():
    t = table().night(charm="v1", protect="v1", poison="beauty")
    assert (t.out, t.death("v1").stage) == ({"beauty": "poison", "v1": "charm"}, 2)
    t = Table(WITH_GUNS).night(swap="beauty v2", knife="v2", charm="v1")
    assert (t.out, t.death("v1").stage) == ({"beauty": "knife", "v1": "charm"}, 1)


def test_he_dies_with_her_when_she_is_shot():
    assert Table(WITH_GUNS).night(charm="v1", knife="hunter").shoot("hunter", "beauty").out["v1"] == "charm"


def test_not_when_she_dies_by_duel_or_removal():
    assert table().night(charm="v1").duel("beauty").out == {"beauty": "duel"}
    assert table().night(charm="v1").remove("beauty").out == {"beauty": "removed"}


@pytest.mark.parametrize(
    "death",
    [
        lambda t: t.night(charm="hunter").exile("beauty"),
        lambda t: t.night(charm="hunter", knife="hunter", poison="beauty"),
    ],
    ids=["by day", "knifed too"],
)
def test_he_has_no_gun(death):
    with refused("disarmed"):
        death(Table(WITH_GUNS)).shoot("hunter", "wolf1")


def test_one_who_is_already_out_does_not_die_again():
    assert table().night(charm="v1", knife="v1").exile("beauty").out == {"v1": "knife", "beauty": "exile"}


def test_the_two_deaths_share_one_victory_check_which_the_wolves_win():
    def last_of_each():
        return table().night(charm="v1").remove("wolf1", "wolf2", "wolf3", "v2", "v3", "v4")

    assert last_of_each().exile("beauty").winner == "wolves"
    assert last_of_each().night(poison="beauty").winner == "wolves"


def test_she_cannot_self_destruct_or_be_named_for_the_knife():
    with refused("cannot"):
        table().night().self_destruct("beauty")
    with refused("unknifeable"):
        table().night(knife="beauty")


def test_she_holds_the_knife_as_one_of_the_pack():
    assert table().night().remove("wolf1", "wolf2", "wolf3").night(knife="v1").out["v1"] == "knife"
