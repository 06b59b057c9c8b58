import pytest

from tests.support.afterwards import corrected, exported, faulty_round, why_out
from tests.support.table import Table, refused


def table():
    return Table("pure_white_night")


def test_he_wakes_with_the_pack_and_then_alone():
    t = table().dusk().until("wake", step="wolves")
    assert t.named(t.prompt.actors) == "wolf1 wolf2 wolf3 wolf_witch"
    assert t.named(t.until("wake", step="wolf_witch").prompt.actors) == "wolf_witch"


@pytest.mark.parametrize("name", ["v1", "witch", "hunter", "guard"])
def test_he_is_told_the_exact_role_may_repeat_and_harms_nobody_else(name):
    t = table().night(wolf_witch_check=name).night(wolf_witch_check=name)
    assert (t.answer("wolf_witch"), t.out) == ("villager" if name == "v1" else name, {})


def test_he_checks_no_wolf_of_the_pack():
    with refused("teammate"):
        table().night(wolf_witch_check="wolf1")
    with refused("not_self"):
        table().night(wolf_witch_check="wolf_witch")


def test_a_wolf_apart_is_not_refused_since_that_would_give_him_away():
    t = Table({"villager": 3, "wolf_witch": 1, "hidden_wolf": 1, "seer": 1}).night(wolf_witch_check="hidden")
    assert t.answer("wolf_witch") == "villager"


def test_the_pure_white_dies_of_it_from_night_2():
    t = table().night(wolf_witch_check="pure_white")
    assert (t.answer("wolf_witch"), t.out) == ("pure_white", {})
    assert (t.night(wolf_witch_check="pure_white").out, t.death("pure_white").stage) == ({"pure_white": "gaze"}, 2)


@pytest.mark.parametrize("help", [{"protect": "pure_white"}, {"knife": "pure_white", "save": "pure_white"}], ids=str)
def test_neither_guard_nor_witch_saves_her(help):
    assert table().night().night(wolf_witch_check="pure_white", **help).out == {"pure_white": "gaze"}


def test_each_can_kill_the_other_in_one_night():
    t = table().night().night(wolf_witch_check="pure_white", pure_white_check="wolf_witch")
    assert (t.out, t.answer("pure_white")) == ({"wolf_witch": "gaze", "pure_white": "gaze"}, "wolf_witch")


def test_the_last_of_each_dying_together_is_a_win_for_the_wolves():
    t = table().night().remove("wolf1", "wolf2", "wolf3", "witch", "hunter", "guard")
    assert t.night(wolf_witch_check="pure_white", pure_white_check="wolf_witch").winner == "wolves"


def test_poisoned_he_still_checks_and_once_shot_he_does_not():
    t = table().night().night(wolf_witch_check="pure_white", poison="wolf_witch")
    assert t.out == {"wolf_witch": "poison", "pure_white": "gaze"}
    with refused("out"):
        table().night(knife="hunter").shoot("hunter", "wolf_witch").night(wolf_witch_check="v1")


def test_records():
    t = table().night(wolf_witch_check="v1", pure_white_check="v2")
    assert exported(t)[0]["night"] == {"wolf_witch": {"check": 1}, "pure_white": {"check": 2}}
    assert faulty_round(t, {"night": {"wolf_witch": {"check": 5}}}) == 1


def test_a_corrected_check_kills_her():
    t = table().night().night(wolf_witch_check="v1")
    assert corrected(t, "check", "v1", "pure_white").out == {"pure_white": "gaze"}


def test_review_gives_his_check_only_where_it_killed():
    t = table().night().night(wolf_witch_check="pure_white", protect="pure_white", knife="pure_white")
    assert why_out(t, "pure_white") == [
        "Wolf Witch: Check, seat 9.",
        "The pure white, seat 9, died of being checked by the wolf witch, seat 8.",
    ]
    t = table().night().night(wolf_witch_check="v1", knife="v1")
    assert why_out(t, "v1") == ["Wolves: Knife, seat 1.", "Seat 1 died by the knife."]
