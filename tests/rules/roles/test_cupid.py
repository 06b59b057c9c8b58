import pytest

from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.night_events import Dealt
from moderator_app.rules.model.views import facts_known_to
from moderator_app.rules.roles.cupid import MetLover
from tests.support.afterwards import corrected, exported, faulty_round, replayed, why_out, why_scored, why_signed
from tests.support.table import Table, refused

OUTSIDERS = ("v2", "v3", "v4", "seer", "witch", "hunter", "idiot", "wolf2", "wolf3")


def linked(pair, **moves):
    return Table("cupid").night(link=pair, **moves)


def winners(t):
    return " ".join(name for name in t.names if t.points(name, "result") > 0)


def test_he_must_name_two_lovers_on_night_1_and_on_no_other():
    with refused("required"):
        Table("cupid").night()
    with refused("picks"):
        linked("v1 v1")
    with refused("no_action"):
        linked("v1 v2").night(link="v3 v4")


def test_they_are_tapped_and_see_each_other_but_no_cards():
    t = Table("cupid").dusk().do(d.Act((d.Move("link", (1, 5)),)))
    assert (t.cues, t.named(t.prompt.actors)) == (["cue.tap"], "v1 wolf1")
    known = [fact.event for fact in facts_known_to(t.steps().state, 1) if fact.audience != "table"]
    assert known == [Dealt(1, "villager"), MetLover((1, 5))]


@pytest.mark.parametrize(
    "death",
    [
        lambda t: t.night(knife="wolf1"),
        lambda t: t.night(poison="wolf1"),
        lambda t: t.exile("wolf1"),
        lambda t: t.exile("hunter").shoot("hunter", "wolf1"),
        lambda t: t.self_destruct("wolf1"),
        lambda t: t.remove("wolf1"),
    ],
    ids=["knife", "poison", "exile", "shot", "self-destruct", "removal"],
)
def test_when_one_dies_so_does_the_other(death):
    assert death(linked("v1 wolf1")).out["v1"] == "heartbreak"


def test_either_way_round_but_not_when_cupid_dies_or_a_lover_is_saved():
    assert linked("v1 v2", knife="v2").out == {"v1": "heartbreak", "v2": "knife"}
    assert linked("v1 v2", knife="cupid").out == {"cupid": "knife"}
    assert linked("v1 v2", knife="v1", save="v1").out == {}


def test_an_idiot_who_stays_breaks_no_heart_and_his_card_does_not_mend_his_own():
    assert linked("v1 idiot").exile("idiot").out == {}
    assert linked("v1 idiot").exile("v1").out == {"v1": "exile", "idiot": "heartbreak"}


def test_x2_heartbreak_gives_no_gun():
    t = linked("v1 hunter", knife="v1")
    assert t.signed("hunter") == ["Cannot shoot"]
    for heartbroken in (t, linked("v1 hunter").exile("v1")):
        with refused("disarmed"):
            heartbroken.shoot("hunter", "wolf1")


def test_x2_a_lover_also_killed_otherwise_keeps_that_cause_and_its_gun():
    t = linked("v1 hunter", knife="hunter", poison="v1")
    assert (t.out, t.signed("hunter")) == ({"v1": "poison", "hunter": "knife"}, ["Can shoot"])
    assert t.shoot("hunter", "wolf1").out["wolf1"] == "shot"


@pytest.mark.parametrize(("blow", "stage"), [("knife", 1), ("poison", 2)])
def test_x2_it_shares_the_stage_of_the_death_that_set_it_off(blow, stage):
    assert linked("v1 v2", **{blow: "v1"}).death("v2").stage == stage


def test_x2_it_shares_the_victory_check():
    def last_of_a_side():
        return linked("v1 hunter").remove("v2", "v3", "v4", "wolf2", "wolf3")

    assert last_of_a_side().night(knife="hunter", poison="wolf1").winner == "wolves"
    assert last_of_a_side().exile("hunter").winner == last_of_a_side().remove("hunter").winner == "wolves"


@pytest.mark.parametrize(
    ("role", "moves"),
    [("guard", {"protect": "v2"}), ("dreamweaver", {"dream": "v2"}), ("witch", {})],
)
def test_x2_nothing_stops_it(role, moves):
    t = Table({"villager": 3, "werewolf": 1, "cupid": 1, role: 1})
    assert t.night(link="v1 v2", knife="v1", **moves).out == {"v1": "knife", "v2": "heartbreak"}


@pytest.mark.parametrize(("role", "moves"), [("evil_knight", {}), ("phantom_king", {"vanish": "phantom_king"})])
def test_x2_not_even_an_immunity(role, moves):
    t = Table({"villager": 3, "werewolf": 1, "cupid": 1, role: 1})
    assert t.night(link=f"v1 {role}", knife="v1", **moves).out[role] == "heartbreak"


def test_a_lover_who_goes_after_the_vote_has_last_words_and_passes_the_badge():
    assert linked("v1 v2").exile("v1").last_words() == ["v1", "v2"]
    assert linked("v1 v2").elect("v2").until("speeches").remove("v1").badge("seer").sheriff == "seer"


def test_he_and_his_lovers_show_as_their_cards_to_the_seer():
    t = linked("v1 wolf1")
    assert [t.night(check=name).answer("seer") for name in ("cupid", "v1", "wolf1")] == ["good", "good", "wolves"]


@pytest.mark.parametrize(("pair", "camp"), [("v1 seer", "good"), ("cupid witch", "good"), ("wolf1 wolf2", "wolves")])
@pytest.mark.parametrize("winner", ["good", "wolves"])
def test_if_the_lovers_share_a_camp_he_wins_with_it(pair, camp, winner):
    assert linked(pair).declare(winner).points("cupid", "result") == (5 if camp == winner else -5)


def test_he_counts_on_no_side():
    assert linked("v1 v2").remove("v1", "v3", "v4").winner == "wolves"
    assert linked("v1 v2").remove("seer", "witch", "hunter", "idiot").winner == "wolves"
    assert linked("wolf1 wolf2").remove("wolf1", "wolf3").winner == "good"


def test_across_camps_the_three_win_when_all_others_are_out():
    t = linked("v1 wolf1").remove(*OUTSIDERS[:-1])
    assert t.winner is None
    assert (t.exile("wolf3").winner, winners(t)) == ("lovers", "v1 wolf1 cupid")


def test_linked_to_a_wolf_he_makes_a_camp_of_two():
    assert winners(linked("cupid wolf1").remove("v1", *OUTSIDERS)) == "wolf1 cupid"


def test_cupid_alone_can_win_for_them():
    assert winners(linked("v1 wolf1").remove("v1", *OUTSIDERS)) == "v1 wolf1 cupid"


@pytest.mark.parametrize(("side", "winner"), [(("wolf2", "wolf3"), "good"), (("v2", "v3", "v4"), "wolves")])
def test_nobody_else_wins_until_the_last_of_them_is_out_and_then_at_once(side, winner):
    t = linked("v1 wolf1").remove(*side, "v1")
    assert t.winner is None
    assert t.exile("cupid").winner == winner
    assert not {"v1", "wolf1", "cupid"} & set(winners(t).split())


def test_if_nobody_lives_the_wolves_win():
    t = Table("cupid", night_victory="wolves_first").night(link="cupid wolf1")
    t.remove("v1", *(name for name in OUTSIDERS if name != "witch")).night(knife="witch", poison="wolf1")
    assert (t.state.living(), t.winner, winners(t)) == ((), "wolves", "wolf2 wolf3")


def test_in_order_the_knife_has_won_it_for_them_before_the_poison():
    t = linked("cupid wolf1").remove("v1", *(name for name in OUTSIDERS if name != "witch"))
    assert t.night(knife="witch", poison="wolf1").winner == "lovers"


def test_a_wolf_lover_still_wakes_with_the_pack_and_holds_the_knife():
    t = linked("v1 wolf1").dusk()
    assert t.named(t.prompt.actors) == "wolf1 wolf2 wolf3"
    assert t.steps().do(d.Proceed()).remove("wolf2", "wolf3").night(knife="seer").out["seer"] == "knife"


def test_that_camp_earns_only_the_result_and_awards():
    t = linked("witch wolf1", poison="wolf2").vote(v1="witch cupid wolf1").declare("lovers")
    t.do(d.Award("mvp", t.seat("cupid"))).do(d.Award("svp", t.seat("wolf3")))
    assert [t.points(name) for name in ("witch", "wolf1", "cupid")] == [*[{"result": 5}] * 2, {"result": 5, "mvp": 2}]
    assert t.points("wolf3") == {"result": -5, "good_exiled": 1, "svp": 3}


def test_records():
    t = linked("v1 wolf1").remove(*OUTSIDERS)
    rounds = exported(t)
    assert rounds[0]["night"] == {"cupid": {"link": [1, 5]}}
    assert replayed(t, *rounds, mvp=12).points("cupid") == {"result": 5, "mvp": 2}
    assert faulty_round(t, {"night": {}}) == 1


def test_a_record_declares_for_the_lovers_only_where_they_are_a_camp():
    rounds = exported(linked("v1 wolf1").declare("lovers"))
    assert faulty_round(linked("v1 v2"), rounds[0] | {"night": {"cupid": {"link": [1, 2]}}}) == 1


def test_a_corrected_link_changes_who_follows_and_the_camps():
    t = corrected(linked("v1 v2", knife="v1"), "link", "v1 v2", "v1 wolf1")
    assert (t.out, t.state.camp(t.seat("cupid"))) == ({"v1": "knife", "wolf1": "heartbreak"}, "lovers")


def test_review_goes_back_through_the_lovers_death_and_gives_the_link_only_for_heartbreak():
    t = linked("v1 hunter", knife="v1", check="hunter")
    knifed = ["Wolves: Knife, seat 1.", "Seat 1 died by the knife."]
    assert why_out(t, "v1") == knifed
    assert why_out(t, "hunter") == ["Cupid: Link, seats 1, 10.", *knifed, "Seat 10 died of heartbreak for seat 1."]
    assert why_signed(t, "hunter")[1:] == ["Cupid: Link, seats 1, 10.", knifed[0], "Signed to seat 10: Cannot shoot"]


def test_review_gives_the_link_for_every_result_only_where_it_made_a_third_camp():
    def listed(pair, name):
        return any(
            cause.startswith("Cupid: Link") for cause in why_scored(linked(pair).declare("good"), name, "result")
        )

    assert [listed("v1 v2", "cupid"), listed("v1 v2", "seer"), listed("v1 wolf1", "seer")] == [True, False, True]
