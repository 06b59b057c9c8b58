import pytest

from moderator_app.rules.model.views import public_view
from tests.support.table import Table, refused


def shown():
    return Table("classic_12").night().exile("idiot")


def test_voted_out_he_shows_his_card_and_the_day_ends_with_nobody_out():
    t = shown()
    assert (t.out, t.asked.kind, public_view(t.state).revealed) == ({}, "dusk", {t.seat("idiot"): "idiot"})
    assert t.chips("idiot") == ["Shown: Idiot", "No vote"]


def test_he_still_speaks():
    t = shown().night().until("speeches")
    assert t.seat("idiot") in t.prompt.speakers


@pytest.mark.parametrize("votes", [{"v1": "idiot"}, {"idiot": "v1"}])
def test_he_neither_votes_nor_is_voted_for(votes):
    with refused("no_franchise"):
        shown().night().vote(**votes)


def test_he_gives_up_the_badge_and_cannot_get_it_back():
    t = Table("classic_12").night().elect("idiot").exile("idiot").badge("v1").night(knife="v1")
    with refused("no_franchise"):
        t.badge("idiot")


def test_it_scores_as_an_exile():
    t = Table("classic_12").night().vote(idiot="seer v1")
    scores = [t.points(name) for name in ("idiot", "seer", "v1", "wolf1")]
    assert scores == [{"exiled": -2}, {"push": -2}, {"exile_vote": -1}, {"good_exiled": 1}]


def test_having_no_vote_is_not_abstaining():
    assert shown().night().vote().night().vote().points("idiot", "abstain") == 0


def test_the_wolves_must_still_kill_him():
    t = shown().remove("seer", "witch", "hunter")
    assert t.winner is None
    assert t.night(knife="idiot").winner == "wolves"


def test_only_the_vote_spares_him():
    assert Table("classic_12").night(knife="hunter").shoot("hunter", "idiot").out["idiot"] == "shot"


def test_the_gravekeeper_is_told_of_no_exile():
    t = Table({"idiot": 1, "gravekeeper": 1, "werewolf": 2, "villager": 3}).night().exile("idiot").night()
    assert t.signed("gravekeeper") == ["Nobody was exiled"]


def test_giving_the_skill_back_gives_back_his_vote():
    assert "idiot" in shown().overrule("give_skill", "idiot", "reprieve").night().until("exile_vote").voters


@pytest.mark.parametrize(("rule", "chips"), [("stays", ["Reprieve ●"]), ("leaves", [])])
def test_his_seat_promises_a_reprieve_only_where_he_stays(rule, chips):
    assert Table("classic_12", idiot=rule).night().chips("idiot") == chips
