import pytest

from moderator_app.rules.model.day_events import Ballot
from tests.support.afterwards import corrected, exported, faulty_round, why_out
from tests.support.table import Table, refused


def cursed(name="v1", **moves):
    return Table("crow_hidden_wolf").night(curse=name, **moves)


def tally(t):
    *_, (_, ballot) = t.state.events(Ballot)
    return {t.named([seat]): count for seat, count in ballot.tally.items()}


@pytest.mark.parametrize("name", ["v1", "wolf1", "hidden", "seer", "witch", "hunter", "crow"])
def test_the_curse_can_exile_anyone_by_itself(name):
    assert cursed(name).vote().out == {name: "exile"}


def test_nobody_two_nights_running():
    t = cursed().vote(v2="v3 v4")
    with refused("two_nights"):
        t.night(curse="v1")
    assert t.night().night(curse="v1").vote().out["v1"] == "exile"


def test_it_is_one_more_vote_read_out_with_no_voter():
    t = cursed().vote(v1="v3", v2="v4 seer witch")
    assert tally(t) == {"v1": 2, "v2": 3}
    assert "Seat 3 for seat 1: 1 vote; Seat 1 gets 1 more; That makes 2" in why_out(t, "v2")[0]
    assert t.points("crow") == {}


def test_it_counts_in_the_pk_only_if_he_is_among_the_tied():
    assert tally(cursed().vote(v2="v3").vote()) == {"v1": 1}
    assert tally(cursed().vote(v2="seer witch", v3="v4 crow").vote(v2="seer")) == {"v2": 1}


def test_it_does_not_count_in_the_election():
    assert tally(cursed().run("v1 v2").sheriff_vote(v2="v3")) == {"v2": 1}


def test_the_sheriffs_called_vote_beats_it():
    assert cursed().elect("seer").vote(call="v2", v2="seer").out == {"v2": "exile"}


def test_it_is_for_the_next_day_only_even_if_that_has_no_ballot():
    assert cursed().self_destruct("wolf1").night().vote().out == {"wolf1": "self_destruct"}


@pytest.mark.parametrize("blow", ["knife", "poison"])
def test_it_holds_if_the_crow_died_that_night(blow):
    assert cursed(**{blow: "crow"}).vote().out == {"crow": blow, "v1": "exile"}


def test_a_curse_on_one_who_is_out_counts_for_nothing():
    assert tally(cursed(knife="v1").vote()) == {}


def test_a_hunter_exiled_by_it_shoots_and_the_crow_is_good_to_the_seer():
    t = cursed("hunter", check="crow").vote().shoot("hunter", "crow")
    assert (t.out["crow"], t.answer("seer")) == ("shot", "good")


def test_records():
    rounds = exported(cursed().vote(v2="v3 v4"))
    assert rounds[0]["night"] == {"crow": {"curse": 1}}
    assert faulty_round(cursed(), rounds[0], {"night": {"crow": {"curse": 1}}}) == 2


def test_a_corrected_curse_changes_the_count():
    assert corrected(cursed().vote(v1="v3", v2="v4"), "curse", "v1", "v2").out == {"v2": "exile"}


def test_review_gives_the_curse_for_an_exile_and_not_for_a_death_by_night():
    assert why_out(cursed().vote().night(), "v1")[0] == "Crow: Curse, seat 1."
    assert why_out(cursed(knife="v1"), "v1") == ["Wolves: Knife, seat 1.", "Seat 1 died by the knife."]
