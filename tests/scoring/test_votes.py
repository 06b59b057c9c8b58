"""Points for ballots, the badge and exile."""

import pytest

from moderator_app.rules.model import decisions as d
from tests.support.table import Table, refused


def day(**house_rules):
    return Table(**house_rules).night()


def test_exiled_is_for_good_players_and_counts_once():
    assert day().exile("wolf1").points("wolf1") == {}
    t = day().exile("v1").overrule("bring_back", "v1").night().exile("v1")
    assert t.points("v1", "exiled") == -2


def test_badge_is_for_the_seer_or_psychic_who_is_elected():
    assert day().elect("psychic").points("psychic") == {"badge": 0.5}
    assert Table("awakened_wolf_king").night().elect("seer").points("seer") == {"badge": 0.5}
    t = day().elect("v1").exile("v1").badge("psychic")
    assert t.points("v1", "badge") == t.points("psychic", "badge") == 0


def test_push_needs_his_vote_to_be_for_another_player_who_is_exiled():
    assert day().vote(wolf1="psychic").night().vote(wolf2="psychic").points("psychic") == {"push": 4}
    assert day().vote(v1="psychic").points("psychic") == {"push": -2}
    assert day().vote(wolf1="v1 v2", wolf2="psychic").points("psychic") == {}
    assert day().vote(psychic="psychic").points("psychic") == {"exiled": -2}


def test_badge_and_push_all_good_leaves_the_vote_points_alone():
    t = day(badge_and_push="all_good").elect("v1").vote(wolf1="v1 psychic wolf2")
    assert t.points("v1") == {"badge": 0.5, "push": 2, "exile_vote": 1}
    assert (t.points("psychic"), t.points("wolf2")) == ({"push": 2}, {})


def test_sheriff_vote():
    t = day().run("psychic wolf1 v1").sheriff_vote(psychic="v2 wolf2", wolf1="v3", v1="v4")
    assert [t.points(name, "sheriff_vote") for name in ("v2", "v3", "v4", "wolf2")] == [1, -1, 0, 0]
    assert day().run("wolf1 v1").sheriff_vote(wolf1="psychic").points("psychic") == {}


def three_tied():
    """v2 voted for the psychic. In the second ballot, if there is one, he votes for a wolf."""
    return day().run("psychic wolf1 v1").sheriff_vote(psychic="v2", wolf1="v3", v1="v4")


@pytest.mark.parametrize(
    ("then", "points"),
    [
        (lambda t: t.sheriff_vote(wolf1="v2"), -1),
        (lambda t: t.sheriff_vote(wolf1="v2", psychic="v3"), -1),
        (lambda t: t.sheriff_vote(), 0),
        (lambda t: t.withdraw("v1 wolf1").until("announce"), 1),
        (lambda t: t.withdraw("v1").sheriff_vote(wolf1="v2"), 1),
        (lambda t: t.self_destruct("wolf2"), 1),
        (lambda t: t.self_destruct("wolf2").night().sheriff_vote(wolf1="v2"), -1),
        (lambda t: t.withdraw("v1").self_destruct("wolf2").night().sheriff_vote(wolf1="v2"), -1),
        (lambda t: t.remove("v1").sheriff_vote(wolf1="v2"), -1),
    ],
    ids=[
        "the last held",
        "a second tie",
        "all abstain",
        "no second ballot",
        "a withdrawal the same day",
        "broken off",
        "resumed",
        "a withdrawal, then resumed",
        "a removal is no withdrawal",
    ],
)
def test_the_counted_sheriff_ballot(then, points):
    assert then(three_tied()).points("v2", "sheriff_vote") == points


def test_exile_vote():
    t = day().vote(wolf1="v1 wolf2 psychic", v4="v2 armored")
    assert [t.points(name, "exile_vote") for name in ("v1", "v2", "wolf2", "armored", "psychic")] == [1, -1, 0, 0, 0]


def votes_in_vain(targets):
    """v1 votes so each day, and the PK exiles nobody."""
    t = Table()
    for target in targets.split():
        t.night().vote(**{target: "v1", "armored": "wolf2"}).vote(**{target: "v1", "armored": "wolf2"})
    return t.points("v1", "exile_vote")


def test_exile_votes_are_capped_on_the_final_net_sum_with_no_floor():
    assert votes_in_vain("wolf1 wolf1 wolf1 wolf1") == 3
    assert votes_in_vain("wolf1 wolf1 wolf1 wolf1 v2") == 3
    assert votes_in_vain("v2 v2 v2 v2") == -4


def test_the_counted_vote_is_the_pk_vote_except_for_the_tied():
    t = day().vote(wolf1="v1 v2", v1="v3 v4").vote(v1="v2", wolf1="v3 guard")
    assert [t.points(name, "exile_vote") for name in ("v1", "v2", "v3", "v4")] == [1, -1, 1, 0]


def test_the_first_ballot_counts_where_a_self_destruct_stopped_the_pk():
    assert day().vote(wolf1="v2", v1="v3").self_destruct("wolf2").points("v2") == {"exile_vote": 1}


def test_abstain_costs_once_from_the_second_day():
    t = day().vote(wolf1="v2 v3", v1="v1")
    assert t.points("v1") == {}
    t.night().vote().night().vote().night().vote()
    assert [t.points(name, "abstain") for name in ("v1", "psychic", "wolf2")] == [-1, 0, 0]
    assert day().vote(v1="v1", wolf1="v2 v3").night().vote().points("v1") == {"abstain": -1}


def test_good_exiled_is_less_for_a_wolf_who_is_out_and_is_capped():
    t = day().exile("wolf1", "v1")
    assert (t.points("wolf1"), t.points("mechanical")) == ({"good_exiled": 0.5}, {"good_exiled": 1})
    t.night().exile("v2", "v3")
    assert (t.points("wolf1"), t.points("mechanical")) == ({"good_exiled": 1.5}, {"good_exiled": 2})


def test_fake_claim_is_for_an_elected_wolf_whom_the_judge_marks():
    t = day().elect("wolf1")
    assert t.points("wolf1") == {}
    assert t.do(d.FakeClaim()).points("wolf1") == {"fake_claim": 0.5}
    assert t.do(d.FakeClaim(marked=False)).points("wolf1") == {}
    with refused("no_elected_wolf"):
        day().elect("v1").do(d.FakeClaim())
