from tests.support.afterwards import corrected, exported, faulty_round, rules_out, why_out
from tests.support.table import Table, refused


def table():
    return Table("trickster_realm")


def swapped(pair="v1 wolf1", **moves):
    return table().night(trickster_swap=pair, **moves)


def after(t, **votes):
    """Who is out once the order prince has let the ballot stand."""
    return t.vote(**votes).until("dusk").out


def test_the_other_of_the_two_is_exiled_in_his_place():
    assert after(swapped(), wolf1="seer") == {"v1": "exile"}
    assert after(swapped(), v1="seer") == {"wolf1": "exile"}
    assert after(swapped(), v2="seer") == {"v2": "exile"}
    assert swapped().vote(wolf1="seer").last_words() == ["v1"]


def test_he_swaps_two_living_seats_his_own_allowed_each_once():
    assert after(swapped("trickster v1"), trickster="seer") == {"v1": "exile"}
    with refused("picks"):
        swapped("v1 v1")
    with refused("swapped_before"):
        swapped().night(trickster_swap="v1 v2")
    with refused("out"):
        swapped(knife="v2").night(trickster_swap="v2 v3")


def test_he_may_not_pass_two_nights_running():
    with refused("required"):
        table().night().night()
    t = swapped().night()
    with refused("required"):
        t.night()


def test_he_may_once_two_unused_seats_no_longer_live():
    t = Table({"villager": 3, "trickster": 1, "seer": 1, "witch": 1}).night(swap="v1 v2").night(swap="seer witch")
    assert t.night(knife="v3").night().night().state.round == 5


def test_it_lasts_one_day():
    assert after(swapped().night(), wolf1="seer") == {"wolf1": "exile"}


def test_only_the_last_ballot_is_turned():
    t = swapped().vote(wolf1="v3", v2="v4").until("exile_vote")
    assert t.named(t.prompt.choices[0].targets) == "v2 wolf1"
    assert after(t, wolf1="v3") == {"v1": "exile"}
    assert after(swapped().vote(wolf1="seer").revote(), v2="seer") == {"v2": "exile"}
    assert after(swapped().vote(v2="seer").revote(), wolf1="seer") == {"v1": "exile"}


def test_the_sheriffs_ballot_is_not_turned():
    assert swapped().run("v1 wolf1").sheriff_vote(v1="seer").sheriff == "v1"


def test_the_order_prince_can_leave_by_it():
    assert after(swapped("order_prince wolf1"), wolf1="seer") == {"order_prince": "exile"}


def test_if_the_other_is_already_out_nobody_goes():
    assert after(swapped(knife="v1"), wolf1="seer") == {"v1": "knife"}


def test_the_tally_is_read_out_unchanged():
    assert swapped().vote(wolf1="seer").prompt.say == table().night().vote(wolf1="seer").prompt.say


def test_the_swap_holds_if_he_dies_that_night():
    assert after(swapped(poison="trickster"), wolf1="seer") == {"v1": "exile", "trickster": "poison"}


def test_it_touches_no_night_skill():
    t = swapped(knife="v1", check="v1")
    assert (t.out, t.answer("seer")) == ({"v1": "knife"}, "good")
    assert swapped(poison="wolf1").out == {"wolf1": "poison"}


def test_the_magician_never_moves_his_seats_and_each_has_his_own_list():
    assert after(swapped(magician_swap="v1 v2"), wolf1="seer") == {"v1": "exile"}
    t = swapped(magician_swap="v2 v3").night(magician_swap="v1 wolf1", trickster_swap="v2 v3", knife="v1")
    assert after(t, v2="seer") == {"wolf1": "knife", "v3": "exile"}


def test_the_same_pair_as_the_magicians_voids_both_swaps_and_uses_up_the_seats():
    t = swapped(magician_swap="wolf1 v1", poison="v2", check="v1")
    assert (t.answer("seer"), after(t, wolf1="seer")) == ("good", {"v2": "poison", "wolf1": "exile"})
    for swap in ("magician_swap", "trickster_swap"):
        with refused("swapped_before"):
            t.night(**{swap: "v1 v3"})


def test_vote_points_go_by_the_seat_voted_for_and_all_else_by_the_seat_that_left():
    t = swapped().vote(wolf1="v2 v3", v1="seer").until("dusk")
    assert t.points("v2") == {"exile_vote": 1}
    assert (t.points("v1"), t.points("wolf1"), t.points("seer")) == ({"exiled": -2}, {"good_exiled": 1}, {"push": -2})
    assert swapped().vote(wolf1="seer").until("dusk").points("seer") == {}


def test_a_sheriff_who_leaves_by_it_passes_the_badge():
    assert swapped().elect("v1").vote(wolf1="seer").badge("seer").sheriff == "seer"


def test_records():
    t = swapped(magician_swap="v2 v3").vote(wolf1="seer").until("dusk")
    assert exported(t)[0]["night"] == {"magician": {"swap": [2, 3]}, "trickster": {"swap": [1, 5]}}
    assert faulty_round(t, *exported(table().night().until("dusk")), {"night": {}}) == 2


def test_a_corrected_swap_changes_who_left():
    t = swapped().vote(wolf1="seer").until("skill")
    assert corrected(t, "swap", "v1 wolf1", "v2 wolf1").out == {"v2": "exile"}


def test_review_gives_the_swap_only_where_it_turned_the_exile():
    t = swapped().vote(wolf1="seer").night()
    assert why_out(t, "v1")[::2] == [
        "Trickster: Swap, seats 1, 5.",
        "The vote fell on seat 5, and seat 1 was exiled in their place.",
    ]
    assert why_out(swapped(knife="v1"), "v1") == ["Wolves: Knife, seat 1.", "Seat 1 died by the knife."]


def test_the_judge_is_told_why_the_exile_went_elsewhere_and_review_quotes_the_swap():
    t = swapped().vote(wolf1="seer").until("skill")
    assert t.cues[0] == "fact.exile_turned"
    assert {"rule.D5", "about.trickster"} <= set(rules_out(t, "v1"))
    assert "fact.exile_turned" not in swapped().vote(v2="seer").until("skill").cues
