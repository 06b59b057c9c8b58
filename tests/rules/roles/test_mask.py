import pytest

from tests.support.afterwards import corrected, exported, faulty_round, why_out, why_signed
from tests.support.table import Table, refused


def table():
    """After a quiet first night."""
    return Table("masquerade").night()


@pytest.mark.parametrize("move", ["ask", "mask"])
def test_he_has_no_skill_on_night_1(move):
    with refused("no_action"):
        Table("masquerade").night(**{move: "v1"})


@pytest.mark.parametrize(("name", "sign"), [("v1", "Dancing"), ("v4", "Not dancing"), ("mask", "Not dancing")])
def test_he_is_told_whether_a_player_is_dancing(name, sign):
    assert table().night(dance="v1 v2 v3", ask=name).signed("mask") == ["No knife", sign]


def test_last_nights_dancer_is_not_dancing():
    assert table().night(dance="v1 v2 v3").night(dance="v4 seer witch", ask="v1").signed("mask")[-1] == "Not dancing"


@pytest.mark.parametrize(
    ("three", "masked", "odd"),
    [
        ("v1 v2 v3", "v1", "v1"),
        ("v1 v2 wolf1", "wolf1", None),
        ("v1 v2 wolf1", "v1", "v2"),
        ("v1 v2 mask", "mask", None),
        ("dancer v1 v2", "dancer", "dancer"),
        ("v1 v2 wolf1", "v3", "wolf1"),
    ],
)
def test_the_masked_player_counts_as_the_other_camp_in_the_dance(three, masked, odd):
    assert table().night(dance=three, mask=masked).out == ({odd: "dance"} if odd else {})


def test_and_for_nothing_else_and_on_no_other_night():
    t = table().night(dance="v1 v2 v3", mask="v4", check="v4")
    assert (t.answer("seer"), t.night(dance="v4 seer witch").out) == ("good", {})
    assert table().night(dance="v1 v2 v3", mask="wolf1", poison="wolf1").points("witch") == {"poison": 2}


@pytest.mark.parametrize("move", ["ask", "mask"])
def test_neither_goes_to_one_player_two_nights_running(move):
    with refused("two_nights"):
        table().night(dance="v1 v2 v3", **{move: "v4"}).night(dance="v4 seer witch", **{move: "v4"})


def test_each_has_its_own_run():
    t = table().night(dance="v1 v2 v3", ask="v4", mask="seer").night(dance="v4 seer witch", ask="seer", mask="v4")
    assert t.out == {"v4": "dance"}


def test_he_is_immune_to_poison_but_not_to_the_packs_knife():
    t = Table("masquerade").night(poison="mask")
    assert (t.out, t.points("witch")) == ({}, {})
    assert Table("masquerade").night(knife="mask").out == {"mask": "knife"}


def test_x4_he_is_apart_shows_as_a_wolf_and_cannot_self_destruct():
    t = Table("masquerade").dusk().until("wake", step="wolves")
    assert t.named(t.prompt.actors) == "wolf1 wolf2 wolf3"
    assert t.steps(check="mask").answer("seer") == "wolves"
    with refused("cannot"):
        t.self_destruct("mask")


def test_x4_he_inherits_the_knife_in_stage_1_and_keeps_both_skills():
    t = table().remove("wolf1", "wolf2", "wolf3").night(dance="v1 v2 v3", ask="v1", mask="v1", knife="seer")
    assert (t.out["v1"], t.out["seer"], t.death("seer").stage) == ("dance", "knife", 1)
    assert t.signed("mask")[1] == "Dancing"


def test_a_masked_idiot_dies_in_the_dance():
    assert table().exile("idiot").night(dance="idiot v1 v2", mask="idiot").out == {"idiot": "dance"}


def test_records():
    t = table().night(dance="v1 v2 v3", ask="v4", mask="v1")
    assert exported(t)[1]["night"]["mask"] == {"ask": 4, "mask": 1}
    assert faulty_round(t, {"night": {"mask": {"ask": 1}}}) == 1


def test_a_corrected_mask_changes_who_dies():
    t = table().night(dance="v1 v2 v3", ask="v1", mask="v1")
    assert corrected(t, "mask", "v1", "v2").out == {"v2": "dance"}


def test_review_gives_the_mask_for_a_death_in_the_dance_and_never_the_question():
    t = table().night(dance="v1 v2 wolf1", ask="v1", mask="v1").night(dance="v3 v4 seer")
    assert why_out(t, "v2") == [
        "Dancer: Dance, seats 1, 2, 5.",
        "Mask: Mask, seat 1.",
        "Seat 2 died in the dance, being of another camp than seats 1, 5.",
    ]
    assert why_signed(t.night(dance="witch idiot dancer", ask="idiot"), "mask")[:2] == [
        "Dancer: Dance, seats 10, 12, 11.",
        "Mask: Ask, seat 12.",
    ]


def test_review_leaves_out_a_mask_on_one_who_was_not_dancing():
    t = table().night(dance="v1 v2 wolf1", mask="v3").dusk().steps(dance="v3 v4 seer")
    assert "Mask: Mask, seat 3." not in why_out(t, "wolf1")
