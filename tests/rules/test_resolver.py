"""Settling the night: S1 to S5."""

import pytest

from tests.support.table import Table


def double_knife(**house_rules):
    return Table(**house_rules).night(mechanical_learn="wolf1", armored_learn="guard").remove("wolf1", "wolf2")


@pytest.mark.parametrize(("help", "out"), [({}, {"v1": "knife"}), ({"protect": "v1"}, {}), ({"save": "v1"}, {})])
def test_s1_the_knife_kills_unless_protected_or_saved(help, out):
    assert Table().night(knife="v1", **help).out == out


@pytest.mark.parametrize(("rule", "out"), [("dies", {"v1": "knife"}), ("lives", {})])
def test_s1_guard_and_antidote_covers_the_lucky_protect_too(rule, out):
    assert Table(guard_and_antidote=rule).night(knife="v1", protect="v1", save="v1").out == out
    lucky = Table("awakened_wolf_king", guard_and_antidote=rule)
    assert lucky.night(give_protect="v2", knife="v1", lucky_protect="v1", save="v1").out == out


@pytest.mark.parametrize(("rule", "out"), [("dies", {"v1": "knife"}), ("lives", {})])
def test_s1_shield_and_antidote(rule, out):
    t = Table(shield_and_antidote=rule).night(mechanical_learn="guard")
    assert t.night(knife="v1", mechanical_shield="v1", save="v1").out == out


@pytest.mark.parametrize("guard", ["dies", "lives"])
@pytest.mark.parametrize("shield", ["dies", "lives"])
def test_s1_under_guard_and_shield_he_dies_if_either_rule_says_so(guard, shield):
    t = Table(guard_and_antidote=guard, shield_and_antidote=shield).night(mechanical_learn="guard")
    t.night(knife="v1", protect="v1", mechanical_shield="v1", save="v1")
    assert ("v1" in t.out) == ("dies" in (guard, shield))


def test_s1_two_protections_are_as_one():
    t = Table("awakened_wolf_king").night(give_protect="v2", knife="v1", protect="v1", lucky_protect="v1")
    assert t.out == {}


@pytest.mark.parametrize("cover", ["protect", "armored_shield"])
def test_s2_protection_stops_a_second_knife(cover):
    assert "v2" not in double_knife().night(knife="v1", mechanical_second_knife="v2", **{cover: "v2"}).out


@pytest.mark.parametrize("cover", ["protect", "armored_shield", "save"])
def test_s2_nothing_stops_both_knives(cover):
    t = double_knife(inherited_knife="stage_1").night(knife="v1", mechanical_second_knife="v1", **{cover: "v1"})
    assert (t.out["v1"], t.death("v1").stage) == ("knife", 3)


def test_s3_a_guard_does_not_stop_poison():
    assert Table().night(protect="v1", poison="v1").out == {"v1": "poison"}


def test_s3_knifed_and_poisoned_he_dies_of_poison_in_the_knifes_stage():
    t = Table().night(knife="v1", poison="v1")
    assert (t.out, t.death("v1").stage) == ({"v1": "poison"}, 1)


def test_s3_any_other_cause_outranks_the_trade():
    assert Table("awakened_wolf_king").night(give_check="king", knife="merchant").out == {"merchant": "knife"}


def test_s4_deaths_fall_in_three_stages():
    t = Table().night(mechanical_learn="witch").night(knife="v1", poison="v2", mechanical_poison="v3")
    assert [t.death(name).stage for name in ("v1", "v2", "v3")] == [1, 2, 3]
    assert Table("awakened_wolf_king").night(give_check="king").death("merchant").stage == 2
    assert Table("awakened_wolf_king").night(give_poison="v1", lucky_poison="v2").death("v2").stage == 2


def last_villager_and_last_wolf(board, wolves, **house_rules):
    return Table(board, **house_rules).night().remove("v2", "v3", "v4", *wolves.split())


def test_s5_the_wolves_knife_wins_before_the_witchs_poison():
    t = last_villager_and_last_wolf("gargoyle_gravekeeper", "wolf1 wolf2 wolf3").night(knife="v1", poison="gargoyle")
    assert (t.winner, t.out["gargoyle"], t.points("witch", "poison")) == ("wolves", "poison", 2)


@pytest.mark.parametrize(
    ("house_rules", "winner"),
    [({}, "good"), ({"inherited_knife": "stage_1"}, "wolves"), ({"night_victory": "wolves_first"}, "wolves")],
)
def test_s4_s5_a_learners_knife_comes_after_the_poison_unless_a_house_rule_says_otherwise(house_rules, winner):
    t = last_villager_and_last_wolf("mist_armor", "wolf1 wolf2 armored", **house_rules)
    t.night(knife="v1", poison="mechanical")
    assert (t.winner, t.out["v1"], t.signed("witch")) == (winner, "knife", ["Seat 1 was knifed"])


def test_s5_a_decided_game_ends_at_dawn_with_the_deaths_announced():
    t = Table().night().remove("v2", "v3", "v4").dusk().steps(knife="v1")
    assert (t.winner, t.cues[-1]) == (None, "cue.decided")
    assert [line.key for line in t.until("end").prompt.say] == ["say.dawn", "say.died", "say.end"]
