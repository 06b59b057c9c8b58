import pytest

from tests.support.afterwards import corrected, exported, faulty_round, why_out
from tests.support.table import Table, refused


def table():
    """After a quiet first night."""
    return Table("blood_moon_demon_hunter").night()


def test_he_hunts_another_player_from_night_2():
    with refused("no_action"):
        Table("blood_moon_demon_hunter").night(hunt="wolf1")
    with refused("not_self"):
        table().night(hunt="demon_hunter")
    assert table().night().out == {}


@pytest.mark.parametrize("wolf", ["wolf1", "blood_moon"])
def test_a_wolf_dies(wolf):
    t = table().night(hunt=wolf)
    assert (t.out, t.death(wolf).stage) == ({wolf: "hunt"}, 2)


@pytest.mark.parametrize("name", ["v1", "seer", "witch", "idiot"])
def test_against_anyone_else_he_dies(name):
    assert table().night(hunt=name).out == {"demon_hunter": "hunt"}


def test_it_goes_by_the_true_card():
    t = Table({"villager": 2, "hybrid": 1, "werewolf": 1, "hidden_wolf": 1, "demon_hunter": 1, "seer": 1})
    t.night(model="wolf1").night(hunt="hidden").night(hunt="hybrid")
    assert t.out == {"hidden": "hunt", "demon_hunter": "hunt"}


def test_he_may_repeat_a_hunt():
    t = Table({"villager": 3, "werewolf": 2, "demon_hunter": 1, "dreamweaver": 1}).night(dream="v1")
    assert t.night(dream="wolf1", hunt="wolf1").night(dream="v1", hunt="wolf1").out == {"wolf1": "hunt"}


def test_he_is_told_nothing():
    assert table().night(hunt="wolf1").signed("demon_hunter") == table().night(hunt="v1").signed("demon_hunter")


def test_poison_is_spent_on_him_for_nothing():
    t = table().night(poison="demon_hunter")
    assert (t.out, t.points("witch", "poison")) == ({}, 0)
    with refused("spent"):
        t.night(poison="v1")


def test_knifed_he_still_hunts_and_is_good_to_the_seer():
    t = table().night(knife="demon_hunter", hunt="wolf1", check="demon_hunter")
    assert (t.out, t.answer("seer")) == ({"demon_hunter": "knife", "wolf1": "hunt"}, "good")


def test_the_antidote_stops_the_knife_but_not_his_own_mistake():
    assert table().night(knife="demon_hunter", save="demon_hunter").out == {}
    assert table().night(knife="demon_hunter", save="demon_hunter", hunt="v1").out == {"demon_hunter": "hunt"}


def test_records():
    t = table().night(hunt="wolf1")
    assert exported(t)[1]["night"] == {"demon_hunter": {"hunt": 5}}
    assert faulty_round(t, {"night": {"demon_hunter": {"hunt": 5}}}) == 1


def test_a_corrected_hunt_changes_who_dies():
    assert corrected(table().night(hunt="wolf1"), "hunt", "wolf1", "v1").out == {"demon_hunter": "hunt"}


def test_review_gives_the_hunt_and_not_the_check():
    assert why_out(table().night(hunt="wolf1", check="wolf1"), "wolf1") == [
        "Demon Hunter: Hunt, seat 5.",
        "Seat 5, a wolf, was hunted down by the demon hunter, seat 11.",
    ]


@pytest.mark.parametrize("failed", [{}, {"poison": "demon_hunter"}, {"knife": "demon_hunter", "save": "demon_hunter"}])
def test_review_of_his_mistake_leaves_out_the_blows_that_failed(failed):
    assert why_out(table().night(hunt="v1", **failed), "demon_hunter") == [
        "Seat 1 is Villager.",
        "Demon Hunter: Hunt, seat 1.",
        "The demon hunter, seat 11, died for hunting seat 1, who is no wolf.",
    ]


def test_review_of_his_death_by_the_knife_leaves_out_the_poison():
    t = table().night(knife="demon_hunter", poison="demon_hunter")
    assert why_out(t, "demon_hunter") == ["Wolves: Knife, seat 11.", "Seat 11 died by the knife."]
