"""The two other shipped tables, line by line."""

import pytest

from moderator_app.rules.model import decisions as d
from moderator_app.scoring.paper import paper_points
from moderator_app.scoring.result import result_of
from moderator_app.storage.scoring_file import shipped_scoring
from tests.support.table import Table, refused


def total(t, name, table="open_league"):
    return result_of(t.state, shipped_scoring(table)).seats[t.seat(name) - 1].total


def by_skill(t, name):
    return result_of(t.state, shipped_scoring("open_league")).seats[t.seat(name) - 1].subtotal("play")


def test_the_result_and_the_three_awards():
    t = Table().night().declare("good")
    for prize, name in (("mvp", "v1"), ("svp", "wolf1"), ("scapegoat", "wolf2")):
        t.do(d.Award(prize, t.seat(name)))
    names = ("v1", "v2", "wolf1", "wolf2", "armored")
    assert [total(t, name) for name in names] == [7, 5, 1.5, -1, 0]
    assert [total(t, name, "club") for name in names] == [4, 3, 0, 0, 0]
    assert [total(t, name, "tournament") for name in names] == [7, 5, -2, -5, -5]


def test_the_scapegoat_is_a_loser_and_may_have_fouled():
    t = Table().night().declare("good")
    with refused("scapegoat_camp"):
        t.do(d.Award("scapegoat", t.seat("v1")))
    t.do(d.Foul(t.seat("wolf1"), "violation", -2, "")).do(d.Award("scapegoat", t.seat("wolf1")))
    assert total(t, "wolf1") == -3


def test_a_club_win_goes_by_the_camp_that_a_seat_wins_with():
    t = Table("classic_hybrid").night(model="wolf1").declare("wolves")
    assert [total(t, name, "club") for name in ("hybrid", "wolf1", "v1")] == [4, 4, 0]


def test_the_seer_scores_for_the_badge_and_a_wolf_out_on_day_1():
    def checked():
        return Table("classic_12").night(check="v1")

    assert total(checked().elect("seer"), "seer") == 0.5
    assert total(checked().exile("wolf1").night(check="v2").exile("wolf2"), "seer") == 0.5
    assert total(checked().self_destruct("wolf1"), "seer") == 0.5
    assert total(checked().exile("v1").night(check="v2").exile("wolf2"), "seer") == 0


def test_the_seer_loses_for_each_night_begun_alive_with_no_check():
    t = Table("classic_12").night().night(check="v1").night(knife="seer").night()
    assert total(t, "seer") == -1


@pytest.mark.parametrize(("target", "points"), [("wolf1", 1), ("v1", -1)])
def test_the_witch_and_the_hunter(target, points):
    assert total(Table().night(poison=target), "witch") == points
    assert total(Table().night(knife="hunter").shoot("hunter", target), "hunter") == points


def test_the_guards_gains_are_capped_and_a_guarded_and_saved_death_costs_him():
    t = Table()
    assert [by_skill(t.night(knife=name, protect=name), "guard") for name in ("v1", "v2", "v3")] == [0.5, 1, 1]
    assert total(Table().night(knife="v1", protect="v1", save="v1"), "guard") == -0.5
    assert total(Table().night(knife="wolf1", protect="wolf1", save="wolf1"), "guard") == 0


@pytest.mark.parametrize(
    ("nights", "points"),
    [
        ([{"dream": "v1", "knife": "v1"}], 0.5),
        ([{"dream": "v1", "poison": "v1"}], 0.5),
        ([{"dream": "wolf1", "poison": "wolf1"}], -0.5),
        ([{"dream": "v1", "knife": "v2"}], 0),
        ([{"dream": "wolf1"}, {"dream": "wolf1"}], 0.5),
        ([{"dream": "v1"}, {"dream": "v1", "knife": "v1"}], -0.5),
        ([{"dream": "wolf1", "knife": "dreamweaver"}], 0.5),
        ([{"dream": "v1", "knife": "v1"}, {"dream": "v2", "knife": "v2"}, {"dream": "wolf1"}, {"dream": "wolf1"}], 1),
    ],
)
def test_the_dreamweaver(nights, points):
    t = Table("nightmare_dreamweaver")
    for night in nights:
        t.night(**night)
    assert by_skill(t, "dreamweaver") == points


def test_the_demon_hunter():
    t = Table("blood_moon_demon_hunter").night().night(hunt="wolf1").night(hunt="wolf2").night(hunt="wolf3")
    assert by_skill(t, "demon_hunter") == 1
    assert by_skill(t.night(hunt="v1"), "demon_hunter") == 0


def test_votes_for_wolves_are_capped_and_every_other_vote_costs():
    t = Table("classic_12")
    for wolf in ("wolf1", "wolf2", "wolf3"):
        t.night().vote(**{wolf: "v1 seer wolf4"}, v4="v2", v3="v3")
    assert [total(t, name) for name in ("v1", "v2", "v3", "v4", "wolf4")] == [1, -1.5, -1.5, -1.5, 0]


def test_an_elected_wolf_needs_no_fake_claim():
    assert total(Table().night().elect("wolf1"), "wolf1") == 0.5


@pytest.mark.parametrize(
    ("night", "target", "points"),
    [({}, "guard", 0.5), ({}, "hunter", 0), ({"knife": "v1", "save": "v1"}, "witch", 0.5)],
)
def test_the_wolf_king_takes_a_key_god(night, target, points):
    t = Table("wolf_king_guard").night(**night).exile("king").shoot("king", target)
    assert total(t, "king") == points


def test_a_witch_with_no_potion_left_is_worth_nothing_and_a_poisoned_king_loses():
    t = Table("wolf_king_guard").night(knife="v1", save="v1").night(poison="wolf1").exile("king").shoot("king", "witch")
    assert total(t, "king") == 0
    assert total(Table("wolf_king_guard").night(poison="king"), "king") == -0.5


def test_the_nightmare():
    assert total(Table("nightmare_guard").night(fear="wolf1"), "nightmare") == -1
    t = Table("nightmare_guard").night(fear="witch").night(fear="seer", knife="v1", save="v1").night(poison="v2")
    assert total(t, "nightmare") == 0.5
    assert total(t.night(fear="witch"), "nightmare") == 0.5
    assert total(t.night(fear="guard").night().night(fear="guard"), "nightmare") == 1


@pytest.mark.parametrize(
    ("table", "role", "won", "prize", "points"),
    [
        ("tournament", "witch", False, "svp", (-5, 3)),
        ("tournament", "witch", False, "scapegoat", (-5, 0)),
        ("open_league", "werewolf", False, "scapegoat", (0, -1)),
        ("club", "werewolf", True, "mvp", (4, 1)),
        ("club", "seer", True, "", (3, 0)),
    ],
)
def test_points_from_paper(table, role, won, prize, points):
    prizes = {name: name == prize for name in ("mvp", "svp", "scapegoat")}
    found = paper_points(shipped_scoring(table), role=role, won=won, **prizes)
    assert found == dict(zip(("result", "award"), points, strict=True))
