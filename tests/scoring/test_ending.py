"""Points that need a winner, and those that the judge enters."""

import pytest
from msgspec.structs import replace

from moderator_app.rules.model import decisions as d
from moderator_app.scoring.result import result_of
from moderator_app.storage.scoring_file import default_scoring
from tests.support.table import Table, refused


def test_result():
    t = Table().night()
    assert t.points("v1") == {}
    t.declare("good")
    assert (t.points("v1"), t.points("wolf1")) == ({"result": 5}, {"result": -5})


def test_gargoyle_must_be_alive_at_the_end_of_a_wolf_win():
    def points(t):
        return t.points("gargoyle", "gargoyle")

    assert points(Table("gargoyle_gravekeeper").night().declare("wolves", "vote_lock")) == 1
    assert points(Table("gargoyle_gravekeeper").night().declare("good")) == 0
    t = Table("gargoyle_gravekeeper").night().remove("v2", "v3", "v4").night(knife="v1", poison="gargoyle")
    assert (t.winner, points(t)) == ("wolves", 0)


@pytest.mark.parametrize(
    ("knives", "points"),
    [("v1 v2", 1), ("witch guard", 1), ("v1 guard", 0), ("v1 -", 0), ("- v1", 0), ("wolf2 v1", 0), ("wolf2", 0)],
)
def test_clean_knives(knives, points):
    t = Table()
    for target in knives.split():
        t.night(**({} if target == "-" else {"knife": target}))
    assert t.remove("armored").declare("wolves").points("armored", "clean_knives") == points


def test_clean_knives_needs_a_win():
    assert Table().night(knife="v1").declare("good").points("wolf1", "clean_knives") == 0


def test_clean_knives_counts_failed_and_second_knives():
    failed = Table().night(knife="witch", protect="witch").night(knife="v1")
    second = Table().night(knife="v1", mechanical_learn="wolf1").remove("wolf1", "wolf2")
    second.night(knife="v2", mechanical_second_knife="guard")
    assert [t.declare("wolves").points("wolf1", "clean_knives") for t in (failed, second)] == [0, 0]


def test_clean_knives_ignores_nights_after_a_marked_vote_lock():
    t = Table().night(knife="v1").do(d.VoteLock()).night(knife="guard").declare("wolves")
    assert t.points("wolf1", "clean_knives") == 1


def test_mvp_and_svp_go_to_a_winner_and_a_loser_of_a_finished_game():
    t = Table().night()
    with refused("not_over"):
        t.do(d.Award("mvp", 1))
    t.declare("good")
    with refused("mvp_camp"):
        t.do(d.Award("mvp", t.seat("wolf1")))
    with refused("svp_camp"):
        t.do(d.Award("svp", t.seat("v1")))
    t.do(d.Award("mvp", t.seat("v2"))).do(d.Award("mvp", t.seat("v1"))).do(d.Award("svp", t.seat("wolf1")))
    assert (t.points("v1", "mvp"), t.points("v2", "mvp"), t.points("wolf1", "svp")) == (2, 0, 3)


@pytest.mark.parametrize(
    ("kind", "points", "bars"),
    [
        ("late", -1, False),
        ("network", -1, False),
        ("warning", -1, False),
        ("violation", 0, False),
        ("violation", -1, True),
        ("disqualified", 0, True),
    ],
)
def test_which_fouls_bar_an_award(kind, points, bars):
    t = Table().night().declare("good").do(d.Award("mvp", 1)).do(d.Foul(1, kind, points))
    assert (t.points("v1", "foul"), t.points("v1", "mvp")) == (points, 0 if bars else 2)
    if bars:
        with refused("barred"):
            t.do(d.Award("mvp", 1))


def test_fouls_and_adjustments_are_what_the_judge_enters():
    t = Table().do(d.Foul(1, "late", -1)).do(d.Foul(1, "late", -1)).do(d.Adjust(1, 0.5, "helped"))
    assert t.points("v1") == {"foul": -2, "adjustment": 0.5}


def test_values_come_from_the_scoring_table():
    table = default_scoring()
    table = replace(table, points=replace(table.points, win=3, poison_wolf=0.25))
    t = Table().night(poison="wolf1").declare("good")
    assert result_of(t.state, table).seats[t.seat("witch") - 1].total == 3.25


def test_a_result_sorts_points_into_columns_and_counts_votes():
    t = Table().night(poison="wolf1").vote(wolf2="witch").do(d.Foul(10, "late", -1)).declare("good")
    witch = result_of(t.do(d.Award("mvp", 10)).state, default_scoring()).seats[t.seat("witch") - 1]
    assert [witch.subtotal(column) for column in ("result", "vote", "play", "award", "foul")] == [5, 1, 2, 2, -1]
    assert (witch.total, witch.won, witch.fouls, witch.votes, witch.votes_for_wolves) == (9, True, ("late",), 1, 1)
