import pytest

from tests.support.afterwards import corrected, exported, why_out, why_signed
from tests.support.table import Table, refused


def table():
    return Table("pure_white_night")


@pytest.mark.parametrize(
    ("name", "role"),
    [
        ("v1", "villager"),
        ("wolf1", "werewolf"),
        *((role, role) for role in ("wolf_witch", "witch", "hunter", "guard")),
    ],
)
def test_she_is_told_the_exact_role_and_kills_nobody_on_night_1(name, role):
    t = table().night(pure_white_check=name)
    assert (t.answer("pure_white"), t.out) == (role, {})


def test_she_checks_another_player():
    with refused("not_self"):
        table().night(pure_white_check="pure_white")


@pytest.mark.parametrize("wolf", ["wolf1", "wolf_witch"])
def test_from_night_2_a_wolf_dies_of_it_and_she_may_repeat_a_check(wolf):
    t = table().night(pure_white_check=wolf).night(pure_white_check=wolf)
    assert (t.out, t.death(wolf).stage) == ({wolf: "gaze"}, 2)


def test_a_good_player_comes_to_no_harm():
    assert table().night().night(pure_white_check="hunter").out == {}


def test_a_wolf_dies_whatever_he_shows_as():
    t = Table({"villager": 3, "werewolf": 1, "hidden_wolf": 1, "pure_white": 1}).night().night(check="hidden")
    assert (t.answer("pure_white"), t.out) == ("villager", {"hidden": "gaze"})


@pytest.mark.parametrize("help", [{"protect": "wolf1"}, {"knife": "wolf1", "save": "wolf1"}], ids=str)
def test_neither_guard_nor_witch_saves_him(help):
    assert table().night().night(pure_white_check="wolf1", **help).out == {"wolf1": "gaze"}


def test_knifed_or_poisoned_she_still_kills():
    for blow in ("knife", "poison"):
        t = table().night().night(pure_white_check="wolf1", **{blow: "pure_white"})
        assert t.out == {"wolf1": "gaze", "pure_white": blow}


def test_she_scores_as_the_seer():
    t = table().night().run("pure_white wolf1").sheriff_vote(pure_white="v1").vote(wolf1="pure_white")
    assert t.points("pure_white") == {"badge": 0.5, "push": 2}
    assert t.points("v1", "sheriff_vote") == 1


def test_records():
    assert exported(table().night().night(pure_white_check="wolf1"))[1]["night"] == {"pure_white": {"check": 5}}


def test_a_corrected_check_spares_the_wolf():
    t = corrected(table().night().night(pure_white_check="wolf1"), "check", "wolf1", "v1")
    assert (t.out, t.answer("pure_white")) == ({}, "villager")


def test_review_gives_her_check_only_where_it_killed():
    t = table().night(pure_white_check="wolf1").night(pure_white_check="wolf1", protect="wolf1")
    assert why_out(t, "wolf1") == [
        "Pure White: Check, seat 5.",
        "Seat 5, a wolf, died of being checked by the pure white, seat 9.",
    ]
    assert why_signed(t, "pure_white")[:2] == ["Seat 5 is Werewolf.", "Pure White: Check, seat 5."]
    t = table().night(pure_white_check="wolf1", poison="wolf1")
    assert why_out(t, "wolf1") == ["Witch: Poison, seat 5.", "Seat 5 was poisoned by seat 10."]
