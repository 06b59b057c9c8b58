"""Victory, declared endings, disqualification and forbidden attempts: V1 to V5."""

import pytest

from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.views import public_view
from tests.support.table import Table, refused

GODS, VILLAGERS = ("psychic", "witch", "guard", "hunter"), ("v1", "v2", "v3", "v4")


def test_v1_the_wolves_need_one_side_and_good_needs_every_wolf():
    assert Table().night().exile(*GODS).winner == "wolves"
    assert Table().night().exile(*VILLAGERS).winner == "wolves"
    t = Table().night().exile("wolf1", "wolf2", "mechanical")
    assert t.winner is None
    assert t.night().exile("armored").winner == "good"


def test_v1_win_all():
    t = Table(win="all").night().exile(*VILLAGERS, *GODS[:3])
    assert t.winner is None
    assert t.night().exile("hunter").winner == "wolves"


def test_v1_a_side_that_the_board_lacks_is_not_wiped_out():
    assert Table({"werewolf": 2, "villager": 4}).night(knife="v1").winner is None


def test_v2_the_last_god_does_not_shoot_nor_the_last_wolf():
    with refused("over"):
        Table().night().exile(*GODS).shoot("hunter", "wolf1")
    t = Table("awakened_wolf_king").night().exile("wolf1", "wolf2", "wolf3", "king")
    assert (t.winner, t.asked.kind) == ("good", "end")


def test_v2_victory_is_checked_between_two_claws():
    t = Table("awakened_wolf_king").night().remove("v2", "v3", "v4").exile("king").shoot("king", "v1")
    assert (t.winner, t.asked.kind) == ("wolves", "end")


def test_v2_unannounced_deaths_count():
    t = Table().night(knife="v1").remove("v2", "v3", "v4")
    assert (t.winner, set(public_view(t.state).out)) == ("wolves", {1, 2, 3, 4})


@pytest.mark.parametrize("reason", ["vote_lock", "knife_call", "concession", "forfeit"])
def test_v3_the_judge_declares_a_winner_by_day(reason):
    assert Table().night().declare("wolves", reason).winner == "wolves"
    with refused("day_only"):
        Table().dusk().declare("wolves", reason)


def test_v3_a_possible_vote_lock_is_pointed_out_and_ends_nothing():
    t = Table().night().remove("v1", "v2", "witch").until("speeches")
    assert "cue.vote_lock" not in t.cues
    assert "cue.vote_lock" in t.remove("guard").cues
    t.do(d.VoteLock())
    assert (t.winner, t.cues, t.asked.kind) == (None, [], "speeches")


def test_v4_a_removed_player_has_no_gun_no_last_words_and_no_badge_to_pass():
    t = Table().night().elect("hunter").until("speeches").remove("hunter")
    assert (t.out, t.sheriff, t.rest_of_day()) == ({"hunter": "removed"}, None, ["speeches", "exile_vote"])


def test_v4_he_leaves_a_candidacy_even_at_ballot_time():
    assert Table().night().run("v1 v2").until("sheriff_vote").remove("v1").sheriff == "v2"


def test_v4_a_lone_tied_player_still_faces_the_ballot_and_votes_cast_stand():
    t = Table().night().vote(wolf1="v1", v1="v2").remove("v1")
    assert t.vote(wolf1="v2").out["wolf1"] == "exile"
    assert t.points("v1", "exile_vote") == 1


@pytest.mark.parametrize("kind", ["speeches", "call", "exile_vote"])
def test_v4_a_pk_with_none_of_the_tied_left_exiles_nobody(kind):
    t = Table().night().elect("psychic").vote(v1="v3", v2="v4").until(kind).remove("v1", "v2")
    assert t.asked.kind == "dusk"


def test_v4_a_pk_whose_last_voter_is_removed_is_not_held():
    t = Table().night().elect("psychic")
    t.vote(**{name: name for name in t.names[1:]}).remove("v1")
    assert (t.asked.kind, t.out) == ("dusk", {"v1": "removed"})


def test_v4_by_night_he_passes_and_is_out_at_dawn():
    t = Table().dusk().remove("witch")
    with refused("benched"):
        t.steps(poison="v1")
    assert t.out == {}
    assert t.until("run").out == {"witch": "removed"}


def test_v4_dead_by_dawn_or_after_the_end_it_is_only_a_foul():
    assert Table().dusk().remove("v1").steps(knife="v1").until("run").out == {"v1": "knife"}
    assert Table().night().declare("good").remove("v1").out == {}
    t = Table().night().remove("v2", "v3", "v4").dusk().remove("witch").steps(knife="v1").until("end")
    assert "witch" not in t.out


def test_v4_removing_a_player_who_died_unannounced_gives_nothing_away():
    dead, alive = (Table().night(**night).run("v1 v2").remove("hunter") for night in ({"knife": "hunter"}, {}))
    assert (public_view(dead.state), dead.prompt.say) == (public_view(alive.state), alive.prompt.say)
    assert dead.out == {"hunter": "knife"}
    assert "skill hunter" not in dead.rest_of_day()


def test_v5_an_attempt_on_ones_own_turn_is_a_pass():
    t = Table().night(protect="v1").dusk()
    t.do(d.Attempt(t.seat("guard"), "the same seat again", "warning", -0.5))
    assert (t.asked.step, t.points("guard")) == ("wolves", {"foul": -0.5})
    assert t.steps(knife="v1").out == {"v1": "knife"}


def test_v5_one_wolf_does_not_pass_for_the_pack_unless_he_is_all_of_it():
    t = Table().dusk().until("wake", step="wolves")
    assert t.do(d.Attempt(t.seat("wolf1"))).asked.step == "wolves"
    t.until("dusk").remove("wolf2").dusk().until("wake", step="wolves")
    assert t.do(d.Attempt(t.seat("wolf1"))).asked.step == "witch"


def test_v5_out_of_turn_it_is_only_logged():
    t = Table().night().until("speeches")
    t.do(d.Attempt(t.seat("mechanical"), "self-destruct"))
    assert (t.asked.kind, t.out, t.points("mechanical")) == ("speeches", {}, {})


def test_v5_a_choice_that_must_be_made_is_asked_again():
    t = Table("wolf_king_dreamweaver").dusk()
    assert t.do(d.Attempt(t.seat("dreamweaver"), "himself")).asked.step == "dreamweaver"


def test_v5_an_attempt_can_disqualify():
    t = Table().night().until("speeches")
    assert t.do(d.Attempt(t.seat("armored"), "self-destruct", "disqualified")).out == {"armored": "removed"}


@pytest.mark.parametrize("decision", [d.Foul(13, "late"), d.Adjust(0, 1), d.Disqualify(-1), d.Attempt(99)])
def test_conduct_names_a_seat_of_the_board(decision):
    with refused("no_seat"):
        Table().do(decision)


@pytest.mark.parametrize("points", [1001, float("nan"), float("-inf")])
def test_points_are_within_bounds(points):
    with refused("points"):
        Table().do(d.Adjust(1, points))
