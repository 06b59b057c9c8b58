import pytest

from tests.support.table import Table, refused


def table():
    return Table("wolf_king_dreamweaver")


def test_he_must_pick_another_player_each_night():
    with refused("required"):
        table().night()
    with refused("not_self"):
        table().night(dream="dreamweaver")


@pytest.mark.parametrize("blow", ["knife", "poison"])
def test_the_dreamer_is_safe_from_knife_and_poison(blow):
    assert table().night(dream="v1", **{blow: "v1"}).out == {}


def test_picked_two_nights_running_he_dies_in_stage_2():
    t = table().night(dream="v1")
    assert "Last dream 1" in t.chips("dreamweaver")
    t.night(dream="v1")
    assert (t.out, t.death("v1").stage) == ({"v1": "dream"}, 2)
    assert table().night(dream="v1").night(dream="v2").night(dream="v1").out == {}


@pytest.mark.parametrize("blow", ["knife", "poison"])
def test_he_dies_in_stage_2_if_the_dreamweaver_dies_that_night(blow):
    t = table().night(dream="v1", **{blow: "dreamweaver"})
    assert (t.out, t.death("v1").stage) == ({"dreamweaver": blow, "v1": "dream"}, 2)


def test_he_lives_if_the_dreamweaver_is_saved_or_goes_out_by_day():
    assert table().night(dream="v1", knife="dreamweaver", save="dreamweaver").out == {}
    assert table().night(dream="v1").exile("dreamweaver").out == {"dreamweaver": "exile"}


@pytest.mark.parametrize("name", ["hunter", "king"])
def test_the_dream_leaves_no_gun_and_the_nightly_sign_allows_for_it(name):
    t = table().night(dream=name, knife="dreamweaver")
    assert t.signed(name)[-1] == "Cannot shoot"
    with refused("disarmed"):
        t.shoot(name, "v1")


def test_a_dreamer_whom_poison_cannot_reach_is_signed_a_gun():
    assert table().night(dream="hunter", poison="hunter").signed("hunter") == ["Can shoot"]


def test_no_antidote_helps():
    assert table().night(dream="v1").night(dream="v1", knife="v1", save="v1").out == {"v1": "dream"}


def test_the_dream_outranks_other_causes():
    t = Table({"dreamweaver": 1, "miracle_merchant": 1, "seer": 1, "werewolf": 2, "villager": 3})
    assert t.night(dream="merchant").night(dream="merchant", give_check="wolf1").out == {"merchant": "dream"}


def test_the_dream_is_not_protection_for_s1():
    assert table().night(dream="v1", knife="v1", save="v1").out == {}


def test_a_poison_that_it_stops_scores_nothing():
    assert table().night(dream="wolf1").night(dream="wolf1", poison="wolf1").points("witch") == {}


def test_the_knife_on_the_last_god_wins_before_his_dreamer_the_last_wolf_dies():
    t = table().night(dream="v1").remove("seer", "witch", "hunter", "wolf1", "wolf2", "wolf3")
    assert t.night(dream="king", knife="dreamweaver").winner == "wolves"


def test_disqualified_he_need_not_pick():
    assert table().dusk().remove("dreamweaver").steps().until("run").out == {"dreamweaver": "removed"}
