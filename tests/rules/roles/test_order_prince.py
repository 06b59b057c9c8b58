import pytest

from moderator_app.rules.model import decisions as d
from tests.support.afterwards import exported, faulty_round, replayed, struck_out, why_out
from tests.support.table import Table, refused

NOBODY_RAN = {"do": "run", "seats": []}
REVOTE = {"do": "revote", "seat": 12}


def table():
    return Table("trickster_realm").night()


def ballot(target):
    return {"do": "exile_vote", "votes": {"9": target}}


def test_nobody_leaves_until_the_pause_ends():
    t = table().vote(v1="seer")
    assert (t.asked.kind, t.out) == ("pause", {})
    with refused("paused"):
        t.remove("v2")
    with refused("paused"):
        t.declare("good")
    assert t.until("dusk").out == {"v1": "exile"}


def test_nobody_wins_until_it_ends():
    t = table().remove("wolf1", "wolf2", "wolf3").exile("trickster")
    assert t.winner is None
    assert t.do(d.Proceed()).winner == "good"


def test_he_shows_his_card_and_speaks_and_all_vote_again():
    t = table().vote(v1="seer").revote()
    assert (t.asked.kind, t.named(t.prompt.speakers)) == ("speeches", "order_prince")
    assert t.until("exile_vote").voters == " ".join(t.names)
    assert "Seat 12 shows the card: Order Prince." in t.heard
    assert t.vote(wolf1="seer").out == {"wolf1": "exile"}


@pytest.mark.parametrize("votes", [{"order_prince": "v1"}, {"v1": "v2", "v2": "v1"}, {}], ids=["him", "tie", "none"])
def test_he_may_do_it_whatever_the_ballot_came_to(votes):
    assert table().vote(**votes).revote().vote(wolf1="v1").out == {"wolf1": "exile"}


def test_the_void_ballot_scores_nothing():
    t = table().vote(v1="v2 seer").revote().vote(wolf1="v2 seer")
    assert [t.points(name) for name in ("v1", "v2", "seer", "wolf2")] == [{}, {"exile_vote": 1}, {"push": 2}, {}]
    assert table().vote(v1="v2").revote().points("v2") == {}


def test_nobody_self_destructs_from_the_pause_to_the_new_ballot():
    t = table().elect("seer").vote(v1="v2")
    for kind in ("pause", "speeches", "call"):
        assert t.asked.kind == kind
        with refused("wrong_moment"):
            t.do(d.Interject("self_destruct", t.seat("wolf1")))
        t.revote() if kind == "pause" else t.do(d.Proceed() if kind == "speeches" else d.Act())


def test_the_new_ballot_has_its_own_call_and_its_own_pk():
    def again():
        return table().elect("seer").vote(call="v1", v1="seer").revote()

    assert again().vote(call="wolf1", wolf1="seer", v1="v2").out == {"wolf1": "exile"}
    assert again().vote(v1="seer", wolf1="v2").vote(wolf1="v2").out == {"wolf1": "exile"}


def test_not_before_the_ballot_nor_after_a_pk():
    with refused("wrong_moment"):
        table().break_in("revote", "order_prince")
    assert table().vote(v1="v2", v2="v1").vote(v1="v3").out == {"v1": "exile"}


def test_once_he_has_used_it_there_is_no_pause():
    t = table().vote().revote().vote().night(trickster_swap="v3 v4")
    assert t.exile("v1").out == {"v1": "exile"}


@pytest.mark.parametrize("blow", ["knife", "poison"])
def test_dead_he_cannot_but_the_judge_still_pauses(blow):
    t = Table("trickster_realm").night(**{blow: "order_prince"}).vote(v1="seer")
    assert t.asked.kind == "pause"
    with refused("out"):
        t.revote()


def test_only_he_can():
    with refused("cannot"):
        table().vote().break_in("revote", "seer", at="pause")


def test_he_is_good_to_the_seer_and_the_magician_can_turn_the_knife_from_him():
    t = Table("trickster_realm").night(magician_swap="order_prince wolf1", knife="order_prince", check="wolf1")
    assert (t.out, t.answer("seer")) == ({"wolf1": "knife"}, "good")


def test_records():
    day = exported(table().vote(v1="seer").revote().vote(wolf1="seer"))[0]["day"]
    assert [event["do"] for event in day] == ["run", "exile_vote", "revote", "exile_vote"]
    assert day[2] == REVOTE
    assert faulty_round(table(), {"day": [*day[:3], {"do": "self_destruct", "seat": 6}]}) == 1
    assert faulty_round(table(), {"day": [*day, REVOTE]}) == 1
    assert faulty_round(table(), {"day": day[:3]}, {"night": {"trickster": {"swap": [1, 2]}}}) == 2


def test_left_out_even_at_the_end_of_a_record_it_was_declined():
    assert replayed(table(), {"day": [NOBODY_RAN, ballot(1)]}).out == {"v1": "exile"}
    assert replayed(table(), {"day": [NOBODY_RAN, ballot(1), REVOTE]}).out == {}


def test_a_record_may_have_a_removal_between_the_ballot_and_his_card():
    day = [NOBODY_RAN, ballot(1), {"do": "remove", "seat": 2}, REVOTE, ballot(5)]
    assert replayed(table(), {"day": day}).out == {"v2": "removed", "wolf1": "exile"}


def test_a_vote_lock_marked_in_the_last_pause_of_a_game_survives_a_record():
    t = table().remove("v2", "v3", "v4").exile("v1").do(d.VoteLock()).do(d.Proceed())
    assert (t.winner, exported(t)[0]["day"][-1]) == ("wolves", {"do": "vote_lock"})


def test_struck_out_it_leaves_the_first_ballot_standing():
    t = table().vote(v1="seer").revote()
    assert struck_out(t, t.decisions[-1]).until("dusk").out == {"v1": "exile"}


def test_review_says_that_the_first_ballot_was_void():
    first, void, second, _ = why_out(table().vote(v1="seer").revote().vote(wolf1="seer"), "wolf1")
    assert ("for seat 1" in first, "void" in void, "for seat 5" in second) == (True, True, True)
