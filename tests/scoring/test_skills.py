"""Points for skills."""

import pytest

from tests.support.table import Table


def king():
    return Table("awakened_wolf_king")


def test_poison_on_a_wolf_is_worth_more_if_she_had_saved_him():
    assert Table().night(poison="wolf1").points("witch") == {"poison": 2}
    assert Table().night(knife="wolf1", save="wolf1").night(poison="wolf1").points("witch") == {"poison": 3}


def test_poison_on_a_good_player_costs_less_on_night_1():
    assert Table().night(poison="v1").points("witch") == {"poison": -0.5}
    assert Table().night().night(poison="v1").points("witch", "poison") == -1


def test_poison_goes_by_the_true_role():
    assert Table().night(mechanical_learn="v1", poison="mechanical").points("witch") == {"poison": 2}


def test_poison_scores_beside_a_knife_but_not_against_a_shield():
    assert Table().night(knife="wolf1", poison="wolf1").points("witch") == {"poison": 2}
    t = Table().night(mechanical_learn="guard").night(poison="wolf1", mechanical_shield="wolf1")
    assert t.points("witch", "poison") == 0


@pytest.mark.parametrize(("target", "points"), [("wolf1", 2), ("v1", -1)])
def test_shot(target, points):
    assert Table().night(knife="hunter").shoot("hunter", target).points("hunter") == {"shot": points}


def test_protect_scores_each_night_and_more_for_the_witch_on_night_1():
    t = Table().night(knife="witch", protect="witch")
    assert t.points("guard", "protect") == 3
    assert t.night(knife="v1", protect="v1").night(knife="witch", protect="witch").points("guard", "protect") == 7


@pytest.mark.parametrize(
    ("night", "points"),
    [
        ({"knife": "v2", "protect": "v1"}, 0),
        ({"knife": "wolf1", "protect": "wolf1"}, 0),
        ({"knife": "v1", "protect": "v1", "save": "v1"}, 0),
        ({"knife": "v1", "protect": "v1", "poison": "v1"}, 2),
    ],
    ids=["not knifed", "a wolf", "killed by guard and antidote", "killed by poison only"],
)
def test_protect_needs_a_good_target_who_was_knifed_and_not_killed_by_it(night, points):
    assert Table().night(**night).points("guard", "protect") == points


@pytest.mark.parametrize(("target", "points"), [("v1", 2), ("wolf1", -2)])
def test_gift(target, points):
    assert king().night(give_check=target).points("merchant") == {"gift": points}


@pytest.mark.parametrize(("target", "points"), [("wolf1", 2), ("v2", -1)])
def test_lucky_poison(target, points):
    assert king().night(give_poison="v1", lucky_poison=target).points("v1") == {"lucky": points}


def test_a_lucky_protect_has_one_value_and_scores_beside_the_guards():
    t = king().night(give_protect="v1", knife="witch", lucky_protect="witch", protect="witch")
    assert (t.points("v1"), t.points("guard")) == ({"lucky": 2}, {"protect": 3})


def test_claw_scores_for_each_listed_god():
    assert king().night().exile("king").shoot("king", "witch").shoot("king", "guard").points("king") == {"claw": 2}
    assert king().night().exile("king").shoot("king", "seer").shoot("king", "v1").points("king") == {}


def test_a_passed_claw_scores_for_nobody():
    t = king().night(pass_claw="wolf1").exile("wolf1").shoot("wolf1", "witch")
    assert (t.points("wolf1"), t.points("king")) == ({}, {})


@pytest.mark.parametrize(
    ("board", "target"),
    [("wolf_king_guard", "hunter"), ("wolf_king_magician", "magician"), ("wolf_king_dreamweaver", "dreamweaver")],
)
def test_the_wolf_kings_gun_scores_as_a_claw(board, target):
    t = Table(board).night(**({"dream": "v1"} if target == "dreamweaver" else {}))
    assert t.exile("king").shoot("king", target).points("king") == {"claw": 1}


def test_king_poisoned():
    assert king().night(poison="king").points("king") == {"king_poisoned": -1}
    assert king().night(poison="king").run("v1 v2").self_destruct("king").points("king") == {"king_poisoned": -1}
    dreamt = Table("wolf_king_dreamweaver").night(dream="king").night(dream="king")
    assert dreamt.points("king") == {"king_poisoned": -1}
    assert king().night(knife="king").points("king") == {}


@pytest.mark.parametrize(("target", "points"), [("v1", 1), ("guard", 2), ("wolf1", 0)])
def test_learned_kill(target, points):
    poisoned = Table().night(armored_learn="witch").night(armored_poison=target)
    shot = Table().night(armored_learn="hunter").exile("armored").shoot("armored", target)
    assert poisoned.points("armored", "learned_kill") == shot.points("armored", "learned_kill") == points


@pytest.mark.parametrize(
    ("night", "points"),
    [({}, 0), ({"knife": "v1"}, 1), ({"poison": "v1"}, 2), ({"knife": "v1", "poison": "v1"}, 3)],
)
def test_learned_shield(night, points):
    t = Table().night(armored_learn="guard").night(armored_shield="v1", **night)
    assert t.points("armored", "learned_shield") == points


def test_a_shield_that_stopped_poison_scores_even_if_a_knife_killed():
    t = Table().night(armored_learn="guard", mechanical_learn="witch")
    t.night(armored_shield="v1", knife="v1", save="v1", mechanical_poison="v1")
    assert (t.out, t.points("armored")) == ({"v1": "knife"}, {"learned_shield": 2})
