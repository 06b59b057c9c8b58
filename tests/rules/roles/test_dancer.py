import pytest

from tests.support.afterwards import corrected, exported, faulty_round, why_out
from tests.support.table import Table, refused


def table():
    """After a quiet first night."""
    return Table("masquerade").night()


def test_from_night_2_he_must_name_three_living_players():
    with refused("no_action"):
        Table("masquerade").night(dance="v1 v2 v3")
    with refused("required"):
        table().night()
    for three in ("v1 v2", "v1 v2 v2"):
        with refused("picks"):
            table().night(dance=three)
    with refused("out"):
        table().remove("v1").night(dance="v1 v2 v3")


def test_each_dances_once_a_game_and_so_does_he():
    for again in ("v1", "dancer"):
        with refused("danced_before"):
            table().night(dance="dancer v1 v2").night(dance=f"{again} v3 v4")


def test_with_fewer_than_three_left_there_is_no_dance():
    t = table().remove("idiot").night(dance="v1 v2 v3").night(dance="wolf1 wolf2 wolf3").night(dance="v4 seer witch")
    assert t.night().out == {"idiot": "removed"}


@pytest.mark.parametrize(
    ("three", "odd"),
    [
        ("v1 seer witch", None),
        ("wolf1 wolf2 mask", None),
        ("v1 idiot wolf1", "wolf1"),
        ("v1 seer mask", "mask"),
        ("idiot wolf1 mask", "idiot"),
        ("dancer wolf1 wolf2", "dancer"),
    ],
)
def test_the_odd_one_out_dies(three, odd):
    assert table().night(dance=three).out == ({odd: "dance"} if odd else {})


def test_it_goes_by_the_camp_and_three_camps_have_no_odd_one():
    cards = {"villager": 4, "hybrid": 1, "werewolf": 3, "dancer": 1, "cupid": 1}
    t = Table(cards).night(model="wolf1", link="v4 wolf3")
    assert t.night(dance="v1 v2 hybrid").night(dance="v3 wolf1 cupid").out == {"hybrid": "dance"}


def test_the_dance_stands_whoever_dies_that_night():
    assert table().night(dance="v1 v2 wolf1", knife="dancer").out == {"wolf1": "dance", "dancer": "knife"}
    t = table().night(dance="v1 v2 wolf1", knife="v1", poison="v2")
    assert t.out == {"v1": "knife", "v2": "poison", "wolf1": "dance"}


def test_the_antidote_does_not_save_the_odd_one():
    assert table().night(dance="v1 wolf1 wolf2", knife="v1", save="v1").out == {"v1": "dance"}


@pytest.mark.parametrize("name", ["dancer", "v1", "v2"])
def test_when_he_dances_all_three_are_safe_from_the_knife(name):
    assert table().night(dance="dancer v1 v2", knife=name).out == {}


def test_that_is_for_one_night_and_not_from_poison():
    t = table().night(dance="dancer v1 v2", poison="v2").night(dance="v3 v4 seer", knife="v1")
    assert t.out == {"v2": "poison", "v1": "knife"}


def test_the_witch_still_sees_the_knife_and_her_antidote_does_no_harm():
    t = table().night(dance="dancer v1 v2", knife="v1", save="v1")
    assert (t.out, t.signed("witch")) == ({}, Table("masquerade").night(knife="v1").signed("witch"))


def test_he_is_immune_to_poison_from_night_1_and_good_to_the_seer():
    t = Table("masquerade").night(poison="dancer", check="dancer")
    assert (t.out, t.points("witch"), t.answer("seer")) == ({}, {}, "good")


def test_records():
    rounds = exported(table().night(dance="v1 v2 wolf1"))
    assert rounds[1]["night"] == {"dancer": {"dance": [1, 2, 5]}}
    assert faulty_round(table(), rounds[0], {"night": {}}) == 2


def test_a_corrected_dance_changes_who_dies():
    t = table().night(dance="v1 v2 wolf1")
    assert corrected(t, "dance", "v1 v2 wolf1", "v1 wolf1 wolf2").out == {"v1": "dance"}


def test_review_gives_the_dance_only_where_it_killed():
    t = table().night(dance="dancer wolf1 wolf2", knife="dancer", poison="dancer")
    assert why_out(t, "dancer") == [
        "Dancer: Dance, seats 11, 5, 6.",
        "Seat 11 died in the dance, being of another camp than seats 5, 6.",
    ]
    t = table().night(dance="v1 v2 v3", knife="v1")
    assert why_out(t, "v1") == ["Wolves: Knife, seat 1.", "Seat 1 died by the knife."]


def test_review_of_a_poisoning_leaves_out_a_knife_that_the_dance_stopped():
    t = table().night(dance="dancer v1 v2", knife="v1", poison="v1")
    assert why_out(t, "v1") == ["Witch: Poison, seat 1.", "Seat 1 was poisoned by seat 10."]
