"""The election and the self-destruct: D1 to D4."""

import pytest

from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.views import public_view
from tests.support.table import Table, refused


def running(names="psychic wolf1 v1", **house_rules):
    return Table(**house_rules).night().run(names)


def tied(**house_rules):
    return running(**house_rules).sheriff_vote(psychic="v2", wolf1="v3")


def test_the_day_goes_in_order():
    t = Table().night(knife="v1").elect("v1")
    assert t.rest_of_day() == ["announce", "skill v1", "last_words v1", "badge v1", "order", "speeches", "exile_vote"]
    t = Table().night().elect("v1").exile("v1")
    assert t.rest_of_day() == ["skill v1", "last_words v1", "badge v1"]


def test_deaths_are_announced_in_seat_order_with_no_cause():
    t = Table().night(knife="v3", poison="v1").until("dusk")
    assert "Last night we lost seats 1, 3, in no particular order." in t.heard


@pytest.mark.parametrize(("sheriff", "first"), [(True, "run"), (False, "announce")])
def test_d1_sheriff(sheriff, first):
    assert Table(sheriff=sheriff).night().asked.kind == first


def test_d1_the_nights_dead_run_and_vote_in_secret():
    t = Table().night(knife="v1", poison="v2").run("v1 psychic")
    assert public_view(t.state).out == {}
    assert t.sheriff_vote(v1="v2").sheriff == "v1"


def test_d1_the_judge_is_warned_if_the_psychic_does_not_run():
    assert "cue.did_not_run" in Table().night().do(d.Seats((1, 2))).cues
    assert "cue.did_not_run" not in Table().night().do(d.Seats((1, 9))).cues


def test_d1_only_those_who_never_ran_vote_and_only_for_those_standing():
    t = running().withdraw("v1")
    with refused("ran"):
        t.sheriff_vote(psychic="v1")
    with refused("not_standing"):
        t.sheriff_vote(v1="v2")
    assert t.sheriff_vote(psychic="v2 v3", wolf1="v4").sheriff == "psychic"


def test_d1_one_candidate_standing_is_elected_with_no_ballot():
    t = running().withdraw("wolf1 v1").do(d.Proceed())
    assert (t.sheriff, t.asked.kind) == ("psychic", "announce")


@pytest.mark.parametrize(
    "election",
    [
        lambda: running(""),
        lambda: running().withdraw("psychic wolf1 v1").do(d.Proceed()),
        lambda: running(" ".join(Table().names)).do(d.Proceed()),
        lambda: running().sheriff_vote(),
    ],
    ids=["nobody runs", "none standing", "no voter", "all abstain"],
)
def test_d1_there_is_no_sheriff(election):
    t = election()
    assert (t.sheriff, t.asked.kind) == (None, "announce")


def test_d1_the_order_is_drawn_and_a_pk_reverses_it():
    t = Table().night().do(d.Seats((1, 5, 9)))
    assert t.prompt.drawn
    assert t.do(d.Order(5, rising=False)).prompt.speakers == (5, 1, 9)
    assert t.sheriff_vote(psychic="v2", wolf1="v3").prompt.speakers == (9, 5)


def test_d2_a_tie_goes_to_a_second_ballot_and_a_second_tie_leaves_no_sheriff():
    assert tied().sheriff_vote(psychic="v2").sheriff == "psychic"
    t = tied().sheriff_vote(psychic="v2", wolf1="v3")
    assert (t.sheriff, t.asked.kind) == (None, "announce")


@pytest.mark.parametrize(("rule", "votes"), [("all_but_tied", True), ("never_ran", False)])
def test_d2_sheriff_pk_voters(rule, votes):
    voters = tied(sheriff_pk_voters=rule).until("sheriff_vote").voters.split()
    assert ("v1" in voters, "wolf1" in voters, "v2" in voters) == (votes, False, True)


def test_d2_one_of_the_tied_who_withdraws_has_no_vote():
    t = running().sheriff_vote(psychic="v2", wolf1="v3", v1="v4").withdraw("v1")
    with refused("tied"):
        t.sheriff_vote(psychic="v1")


@pytest.mark.parametrize(
    "speeches",
    [running, tied, lambda: running(""), lambda: running("").vote(v1="v2", v2="v1")],
    ids=["election", "election PK", "exile", "exile PK"],
)
def test_d3_a_self_destruct_ends_the_day_with_no_last_words(speeches):
    t = speeches().self_destruct("wolf2")
    assert t.out == {"wolf2": "self_destruct"}
    assert [asked for asked in t.rest_of_day() if asked != "announce"] == ["skill wolf2"]


@pytest.mark.parametrize("kind", ["run", "announce", "last_words", "exile_vote", "dusk"])
def test_d3_it_is_allowed_only_during_speeches(kind):
    t = Table().night(knife="v1").until(kind)
    with refused("wrong_moment"):
        t.do(d.Interject("self_destruct", t.seat("wolf1")))


@pytest.mark.parametrize(
    ("board", "name"),
    [
        ("mist_armor", "v1"),
        ("mist_armor", "mechanical"),
        ("mist_armor", "armored"),
        ("gargoyle_gravekeeper", "gargoyle"),
    ],
)
def test_d3_only_a_pack_wolf_self_destructs(board, name):
    with refused("cannot"):
        Table(board).night().self_destruct(name)


def test_d3_he_has_no_claw():
    with refused("disarmed"):
        Table("awakened_wolf_king").night().self_destruct("king").shoot("king", "v1")


def test_d3_the_nights_deaths_are_announced_and_resolved_before_nightfall():
    t = Table().night(knife="hunter").run("v1 v2").self_destruct("wolf1").shoot("hunter", "wolf2")
    assert t.rest_of_day() == ["skill wolf2", "last_words hunter"]


def test_d3_a_wolf_already_dead_goes_out_by_self_destruct_and_the_poison_still_scores():
    t = Table().night(poison="wolf1").run("v1 v2").self_destruct("wolf1")
    assert (t.out, t.last_words(), t.points("witch")) == ({"wolf1": "self_destruct"}, [], {"poison": 2})
    assert "We lost nobody else last night." in t.heard


def test_d4_the_election_resumes_before_the_deaths_with_those_still_in():
    t = Table().night(knife="v1").run("v1 v2 v3 psychic wolf1").withdraw("v2").self_destruct("wolf1")
    t.night(knife="v3")
    assert (t.asked.kind, t.prompt.speakers) == ("hustings", ())
    assert t.named(t.prompt.choices[0].targets) == "v3 psychic"
    assert t.sheriff_vote(v3="v4").sheriff == "v3"
    assert t.asked.kind == "announce"


def test_d4_it_resumes_at_the_pk():
    t = tied().self_destruct("wolf2").night().sheriff_vote(psychic="v1", wolf1="v2")
    assert (t.sheriff, t.asked.kind) == (None, "announce")


def test_d4_with_none_standing_it_is_over_at_dawn():
    assert running("wolf1").self_destruct("wolf1").night().asked.kind == "announce"


@pytest.mark.parametrize(("rule", "wolves"), [(2, ["wolf1", "wolf2"]), (1, ["wolf1"])])
def test_d4_badge_lost_after(rule, wolves):
    t = running(badge_lost_after=rule)
    for wolf in wolves:
        assert t.asked.kind == "hustings"
        t.self_destruct(wolf).night()
    assert (t.sheriff, t.asked.kind) == (None, "announce")
