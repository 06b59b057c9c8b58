"""Night actions: N1 to N7, and N11 to N13."""

import pytest

from tests.support.table import Table, refused

CAN_SHOOT, CANNOT_SHOOT = "Can shoot", "Cannot shoot"


def holder(t):
    return t.named(t.dusk().until("wake", step="wolves").prompt.actors)


def test_targets_are_those_alive_at_nightfall():
    with refused("out"):
        Table().night(knife="v1").night(knife="v1")


def test_a_player_who_is_to_die_tonight_still_acts_and_a_dead_one_does_not():
    t = Table().night(knife="psychic", check="wolf1")
    assert t.answer("psychic") == "werewolf"
    with refused("out"):
        t.night(check="wolf2")


def test_n1_the_knife_takes_anyone_or_nobody():
    assert Table().night(knife="wolf1").out == {"wolf1": "knife"}
    assert Table().night().out == {}


@pytest.mark.parametrize(
    ("board", "gone", "holds"),
    [
        ("mist_armor", "wolf1", "wolf2"),
        ("mist_armor", "wolf1 wolf2", "mechanical"),
        ("mist_armor", "wolf1 wolf2 mechanical", "armored"),
        ("gargoyle_gravekeeper", "wolf1 wolf2 wolf3", "gargoyle"),
        ("awakened_wolf_king", "wolf1 wolf2 wolf3", "king"),
    ],
)
def test_n1_the_knife_is_inherited_in_order(board, gone, holds):
    t = Table(board).night().remove(*gone.split())
    assert holder(t) == holds
    assert "Knife" in t.chips(holds)
    assert t.steps(knife="v1").out["v1"] == "knife"


def test_n1_the_gargoyle_is_told_of_the_knife_as_things_stood_at_nightfall():
    t = Table("gargoyle_gravekeeper").night().remove("wolf1", "wolf2").night(poison="wolf3")
    assert t.signed("gargoyle") == ["No knife"]
    assert t.night().signed("gargoyle") == ["Holds the knife"]


def test_n2_the_guard_protects_himself_but_nobody_two_nights_running():
    t = Table().night(protect="guard", knife="guard")
    assert t.out == {}
    with refused("two_nights"):
        t.night(protect="guard")
    assert t.night().night(protect="guard", knife="guard").out == {}


def test_n2_passing_is_advised_on_night_1_only():
    t = Table().dusk().until("wake", step="guard")
    assert t.cues == ["cue.guard_first_night"]
    assert t.dusk().cues == []


def test_n3_each_potion_is_used_once():
    t = Table().night(knife="v1", save="v1").night(poison="v2")
    with refused("spent"):
        t.night(knife="v1", save="v1")
    with refused("spent"):
        t.night(poison="v3")


def test_n3_one_potion_a_night():
    with refused("one_a_night"):
        Table().night(knife="v1", save="v1", poison="v2")


def test_n3_the_witch_sees_the_victim_only_while_she_has_the_antidote():
    t = Table()
    assert t.night().signed("witch") == ["Nobody was knifed"]
    assert t.night(knife="v1", save="v1").signed("witch") == ["Seat 1 was knifed"]
    assert t.night(knife="v2").signed("witch") == ["No antidote to use: show no number"]


def test_n3_she_saves_only_the_victim_and_never_poisons_herself():
    with refused("not_victim"):
        Table().night(knife="v1", save="v2")
    with refused("not_self"):
        Table().night(poison="witch")


@pytest.mark.parametrize(("rule", "nights"), [("never", []), ("first_night", [1]), ("always", [1, 2])])
@pytest.mark.parametrize("night", [1, 2])
def test_n3_witch_self_save(rule, nights, night):
    t = Table(witch_self_save=rule)
    if night == 2:
        t.night()
    if night in nights:
        assert t.night(knife="witch", save="witch").out == {}
    else:
        with refused("self_save"):
            t.night(knife="witch", save="witch")


def test_n4_the_seer_learns_the_camp_of_another_player_and_may_repeat():
    t = Table("classic_9")
    assert [t.night(check=name).answer("seer") for name in ("witch", "wolf1", "wolf1")] == ["good", "wolves", "wolves"]
    with refused("not_self"):
        t.night(check="seer")


def test_n5_the_psychic_learns_the_role_and_never_repeats():
    t = Table().night(check="witch")
    assert t.answer("psychic") == "witch"
    with refused("checked_before"):
        t.night(check="v1").night(check="witch")


def test_n5_the_gargoyle_checks_from_night_1_repeats_and_goes_on_with_the_knife():
    t = Table({"gargoyle": 1, "werewolf": 1, "hunter": 1, "villager": 3}).night(check="hunter")
    assert t.answer("gargoyle") == "hunter"
    t.remove("wolf1").night(check="hunter", knife="v1")
    assert (t.signed("gargoyle")[-1], t.out["v1"]) == ("Seat 3: Hunter", "knife")


def test_n6_the_gravekeeper_is_told_of_yesterdays_exile():
    t = Table("gargoyle_gravekeeper")
    assert t.night().signed("gravekeeper") == []
    assert t.exile("gargoyle").night().answer("gravekeeper") == "wolves"
    assert t.exile("hunter").shoot("hunter", "wolf1").night().answer("gravekeeper") == "good"
    assert t.self_destruct("wolf2").night().signed("gravekeeper") == ["Nobody was exiled"]


def test_n6_the_gravekeeper_sees_through_a_disguise():
    t = Table({"mechanical_wolf": 1, "werewolf": 1, "gravekeeper": 1, "villager": 3}).night(mechanical_learn="v1")
    assert t.exile("mechanical").night().answer("gravekeeper") == "wolves"


def test_n7_the_hunter_is_signed_no_gun_only_when_poisoned():
    assert Table().night().signed("hunter") == [CAN_SHOOT]
    assert Table().night(knife="hunter").signed("hunter") == [CAN_SHOOT]
    assert Table().night(poison="hunter").signed("hunter") == [CANNOT_SHOOT]


def test_n7_the_judge_is_warned_when_a_learner_changes_the_answer():
    poisoned = Table().night(mechanical_learn="witch").dusk().steps(mechanical_poison="hunter")
    assert (poisoned.signed("hunter"), poisoned.cues[-1]) == ([CAN_SHOOT], "cue.gun_now_no")
    shielded = Table().night(mechanical_learn="guard").dusk().steps(poison="hunter", mechanical_shield="hunter")
    assert (shielded.signed("hunter"), shielded.cues[-1]) == ([CANNOT_SHOOT], "cue.gun_now_yes")


def test_n7_there_is_no_warning_for_a_gun_that_the_judge_took():
    t = Table().overrule("take_skill", "hunter", "gun").dusk().steps()
    assert (t.signed("hunter"), t.cues) == ([CANNOT_SHOOT], ["cue.peaceful", "why.empty_knife"])


def merchant(**house_rules):
    return Table("awakened_wolf_king", **house_rules)


def test_n11_the_merchant_gives_once_on_any_night_to_another_player():
    with refused("not_self"):
        merchant().night(give_check="merchant")
    t = merchant().night().night(give_check="v1")
    assert t.signed("v1") == ["Skill ready: Check"]
    with refused("spent"):
        t.night(give_poison="v2")


def test_n11_a_wolf_gets_nothing_and_nothing_saves_the_merchant():
    t = merchant().night(give_poison="wolf1", protect="merchant")
    assert (t.out, t.signed("wolf1")) == ({"merchant": "trade"}, [])
    assert merchant().night(give_poison="wolf1", knife="merchant", save="merchant").out == {"merchant": "trade"}
    with refused("no_action"):
        t.night(lucky_poison="v1")


def test_n11_merchant_dies_false():
    assert merchant(merchant_dies=False).night(give_poison="wolf1").out == {}


def test_n12_the_gift_is_used_once_that_night_or_later():
    assert merchant().night(give_check="v1", lucky_check="king").answer("v1") == "wolves"
    t = merchant().night(give_protect="v1").night(knife="v1", lucky_protect="v1")
    assert t.out == {}
    with refused("spent"):
        t.night(lucky_protect="v2")


def test_n12_the_gift_is_used_beside_ones_own_skill():
    t = merchant().night(give_poison="witch", poison="wolf1", lucky_poison="wolf2")
    assert t.out == {"wolf1": "poison", "wolf2": "poison"}


def test_n12_the_lucky_one_has_only_the_skill_given_and_does_not_poison_himself():
    with refused("no_action"):
        merchant().night(give_check="v1", lucky_poison="wolf1")
    with refused("not_self"):
        merchant().night(give_poison="v1", lucky_poison="v1")


def test_n13_the_king_passes_one_claw_to_a_teammate():
    for target, reason in (("v1", "not_wolf"), ("king", "not_self")):
        with refused(reason):
            merchant().night(pass_claw=target)
    t = merchant().night(knife="v1", pass_claw="wolf1")
    assert "Claw ●" in t.chips("wolf1")
    assert "Claw ●" in t.chips("king")
    with refused("claw_passes"):
        t.night(pass_claw="wolf2")


def test_n13_claw_passes_2_is_one_a_teammate():
    t = merchant(claw_passes=2).night(pass_claw="wolf1")
    with refused("has_claw"):
        t.night(pass_claw="wolf1")
    assert "Claw ○" in t.night(pass_claw="wolf2").chips("king")


def test_n13_a_passed_claw_is_not_passed_on():
    with refused("out"):
        merchant(claw_passes=2).night(pass_claw="wolf1").remove("king").night(pass_claw="wolf2")


def test_n13_a_wolf_apart_is_not_passed_a_claw():
    with refused("not_wolf"):
        Table({"awakened_wolf_king": 1, "hidden_wolf": 1, "villager": 4}).night(pass_claw="hidden")
