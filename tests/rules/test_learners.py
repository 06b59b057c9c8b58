"""The mechanical and the armored wolf: N8 to N10."""

import pytest

from tests.support.table import Table, refused


def learned(name, **house_rules):
    return Table(**house_rules).night(mechanical_learn=name)


def test_n8_a_learner_is_told_the_card_and_shows_as_it_from_night_1():
    t = Table().night(mechanical_learn="witch", check="mechanical")
    assert (t.signed("mechanical"), t.answer("psychic")) == (["Learned: Witch (seat 10)"], "witch")


def test_n8_unlearned_he_shows_as_himself_and_cannot_learn_later():
    t = Table().night(check="armored")
    assert (t.signed("armored"), t.answer("psychic")) == (["Learned nothing"], "armored_wolf")
    with refused("no_action"):
        t.night(armored_learn="v1")


def test_n8_he_learns_another_player():
    with refused("not_self"):
        learned("mechanical")


def test_n8_a_villager_teaches_nothing():
    assert learned("v1").night().signed("mechanical") == ["No knife", "No skill to use"]


def test_n8_a_learned_check_starts_on_night_2_with_its_own_list():
    with refused("no_action"):
        Table().night(mechanical_learn="psychic", mechanical_check="witch")
    t = Table().night(mechanical_learn="psychic", check="witch").night(mechanical_check="witch")
    assert t.answer("mechanical") == "witch"
    with refused("checked_before"):
        t.night(mechanical_check="witch")


def test_n8_a_learned_poison_is_used_once_and_not_on_himself():
    t = learned("witch")
    with refused("not_self"):
        t.night(mechanical_poison="mechanical")
    assert t.night(mechanical_poison="v1").out == {"v1": "poison"}
    with refused("spent"):
        t.night(mechanical_poison="v2")


DEATHS = {
    "night_1": lambda t: t.night(mechanical_learn="hunter", knife="mechanical"),
    "day_1": lambda t: t.night(mechanical_learn="hunter").exile("mechanical"),
    "night_2": lambda t: t.night(mechanical_learn="hunter").night(knife="mechanical"),
}


@pytest.mark.parametrize("rule", DEATHS)
@pytest.mark.parametrize("death", DEATHS)
def test_n8_learned_gun_from(rule, death):
    t = DEATHS[death](Table(learned_gun_from=rule))
    if list(DEATHS).index(death) >= list(DEATHS).index(rule):
        assert t.shoot("mechanical", "v1").out["v1"] == "shot"
    else:
        with refused("too_soon"):
            t.shoot("mechanical", "v1")


def test_n8_armored_learns_mechanical_double_knife():
    t = Table().night(mechanical_learn="witch", armored_learn="mechanical", check="armored")
    assert t.answer("psychic") == "mechanical_wolf"
    assert "Double knife ●" in t.chips("armored")


@pytest.mark.parametrize(
    ("lesson", "shows_as", "skill"),
    [
        ("witch", "witch", "Poison ●"),
        ("wolf1", "mechanical_wolf", "Double knife ●"),
        ("", "mechanical_wolf", "Double knife ●"),
    ],
)
def test_n8_armored_learns_mechanical_copies(lesson, shows_as, skill):
    first = {"mechanical_learn": lesson} if lesson else {}
    t = Table(armored_learns_mechanical="copies").night(**first, armored_learn="mechanical", check="armored")
    assert t.answer("psychic") == shows_as
    assert skill in t.chips("armored")


@pytest.mark.parametrize("blow", ["knife", "poison"])
def test_n9_the_shield_stops_a_knife_or_poison_and_is_then_spent(blow):
    t = learned("guard").night(mechanical_shield="v1", **{blow: "v1"})
    assert t.out == {}
    with refused("spent"):
        t.night(mechanical_shield="v2")


def test_n9_an_idle_shield_is_kept_but_must_move():
    t = learned("guard").night(mechanical_shield="v1", knife="v2")
    with refused("two_nights"):
        t.night(mechanical_shield="v1")
    assert "mechanical" not in t.night(mechanical_shield="mechanical", knife="mechanical").out


def test_n9_the_shield_stops_a_learned_poison():
    t = Table().night(mechanical_learn="guard", armored_learn="witch")
    assert t.night(mechanical_shield="v1", armored_poison="v1").out == {}


def test_n9_the_shield_is_spent_even_if_its_target_dies():
    t = learned("guard").night(mechanical_shield="v1", knife="v1", save="v1")
    assert t.out == {"v1": "knife"}
    assert "Shield ○" in t.chips("mechanical")


def test_n10_there_is_no_second_knife_while_the_pack_lives():
    with refused("no_knife"):
        learned("wolf1").night(knife="v1", mechanical_second_knife="v2")


def test_n10_both_knives_are_made_on_his_first_night_with_the_knife_and_only_then():
    t = learned("wolf1").remove("wolf1", "wolf2")
    for one in ("knife", "mechanical_second_knife"):
        with refused("required"):
            t.night(**{one: "v1"})
    t.night(knife="v1", mechanical_second_knife="v2")
    assert (t.out["v1"], t.out["v2"], t.signed("witch")) == ("knife", "knife", ["Seat 1 was knifed"])
    with refused("spent"):
        t.night(knife="v3", mechanical_second_knife="guard")
    assert t.night().winner is None
