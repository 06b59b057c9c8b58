"""The judge sets the game by hand."""

from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.views import public_view
from tests.support.table import Table, refused


def test_an_overruling_needs_a_reason_and_must_change_something():
    with refused("reason"):
        Table().do(d.Overrule("put_out", " ", 1))
    with refused("pick_seat"):
        Table().overrule("put_out")
    with refused("not_out"):
        Table().overrule("bring_back", "v1")
    with refused("no_change"):
        Table().overrule("give_skill", "guard", "protect")
    with refused("no_such_skill"):
        Table().overrule("take_skill", "v1", "gun")


def test_put_out_by_day_he_has_no_skill_but_passes_the_badge():
    t = Table().night().elect("hunter").until("speeches").overrule("put_out", "hunter")
    assert t.out == {"hunter": "overruled"}
    assert t.badge("v1").asked.kind == "speeches"


def test_put_out_by_night_he_is_announced_with_the_nights_dead():
    t = Table().dusk().overrule("put_out", "v2")
    assert (public_view(t.state).out, [line.key for line in t.prompt.say][:1]) == ({}, ["say.open"])
    assert "Last night we lost seats 1, 2, in no particular order." in t.steps(knife="v1").until("dusk").heard


def test_brought_back_before_the_announcement_he_was_never_out():
    t = Table().night(knife="v1").overrule("bring_back", "v1").until("dusk")
    assert "Last night was peaceful." in t.heard
    assert not any("back in" in line for line in t.heard)


def test_what_is_ruled_by_night_is_said_at_dawn():
    t = Table().night().exile("v1").dusk().overrule("bring_back", "v1").overrule("badge", "v1")
    assert [line.key for line in t.prompt.say] == ["say.open", "line.guard"]
    said = t.until("announce").prompt.say
    assert [line.key for line in said] == ["say.dawn", "say.brought_back", "say.badge_passed"]


def test_a_skill_is_given_back_or_taken():
    t = Table().night(poison="v1").overrule("give_skill", "witch", "poison")
    assert t.night(poison="v2").out == {"v1": "poison", "v2": "poison"}
    with refused("spent"):
        t.overrule("take_skill", "guard", "protect").night(protect="v3")


def test_a_badge_given_by_hand_ends_the_election():
    t = Table().night().run("v1 v2").overrule("badge", "v3")
    assert (t.sheriff, t.asked.kind, public_view(t.state).candidates) == ("v3", "announce", ())
    assert t.overrule("badge").sheriff is None


def test_an_overruling_can_end_the_game():
    assert Table().night().remove("v1", "v2", "v3").overrule("put_out", "v4").winner == "wolves"


def test_after_the_end_it_can_take_the_ending_and_its_awards_away():
    t = Table().night().exile("psychic", "witch", "guard", "hunter")
    t.do(d.Award("mvp", t.seat("wolf1"))).overrule("bring_back", "guard")
    assert (t.winner, t.state.mvp, t.points("wolf1", "result")) == (None, None, 0)
    assert [line.key for line in t.prompt.say] == ["say.brought_back", "say.play_on", "say.skill"]
    assert t.shoot("hunter", "wolf1").out["wolf1"] == "shot"


def test_a_game_that_ended_at_dawn_goes_on_with_the_guns_and_no_second_announcement():
    t = Table().night().remove("psychic", "witch", "guard").night(knife="hunter").overrule("bring_back", "guard")
    t.heard.clear()
    assert t.rest_of_day() == ["skill hunter", "order", "speeches", "exile_vote"]
    assert not any("Last night" in line for line in t.heard)


def test_a_sheriff_whose_removal_ended_the_game_does_not_keep_the_badge():
    t = Table().night().elect("v4").until("speeches").remove("v1", "v2", "v3", "v4").overrule("bring_back", "v1")
    assert t.asked.kind == "badge"


def test_an_overruling_that_does_not_bear_on_the_nights_stages_leaves_their_winner():
    t = Table().night().remove("v2", "v3", "v4", "wolf1", "wolf2", "armored").night(knife="v1", poison="mechanical")
    assert t.winner == "good"
    assert t.overrule("put_out", "guard").winner == "good"


def test_a_declared_ending_stands():
    assert Table().night().exile("v1").declare("wolves").overrule("bring_back", "v1").winner == "wolves"


def test_points_already_earned_stay():
    assert Table().night(poison="wolf1").overrule("bring_back", "wolf1").points("witch") == {"poison": 2}
