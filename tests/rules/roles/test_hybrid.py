import pytest

from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.night_events import MetPack, Used
from moderator_app.rules.model.views import facts_known_to
from tests.support.afterwards import corrected, exported, faulty_round, replayed, why_out, why_scored
from tests.support.table import Table, refused

WOLVES = ("wolf1", "wolf2", "wolf3", "wolf4")


def table(**house_rules):
    return Table("classic_hybrid", **house_rules)


def known(t, name, kind):
    return [fact.event for fact in facts_known_to(t.state, t.seat(name)) if isinstance(fact.event, kind)]


def test_he_must_name_another_player_on_night_1_and_on_no_other():
    with refused("required"):
        table().night()
    with refused("not_self"):
        table().night(model="hybrid")
    with refused("no_action"):
        table().night(model="v1").night(model="v2")


def test_neither_is_told_anything():
    t = table().night(model="v1")
    assert known(t, "hybrid", Answer) == known(t, "v1", Answer | Used) == []


@pytest.mark.parametrize("winner", ["good", "wolves"])
@pytest.mark.parametrize(("model", "camp"), [("v1", "good"), ("seer", "good"), ("wolf1", "wolves")])
def test_he_wins_or_loses_with_that_players_camp_whoever_is_dead(model, camp, winner):
    t = table().night(model=model, knife=model, poison="hybrid").declare(winner)
    assert t.points("hybrid", "result") == (5 if camp == winner else -5)


def test_he_is_good_to_the_seer_and_never_meets_the_pack():
    t = table().night(model="wolf1", check="hybrid")
    assert t.answer("seer") == "good"
    assert known(t, "hybrid", MetPack) == []
    assert [met.seats for met in known(t, "wolf1", MetPack)] == [t.seats(" ".join(WOLVES))]
    with refused("cannot"):
        t.self_destruct("hybrid")


def test_good_wins_when_the_last_wolf_is_out_though_he_lives():
    t = table().night(model="wolf1").remove(*WOLVES)
    assert (t.winner, t.points("hybrid", "result")) == ("good", -5)


def test_he_counts_as_a_villager_whatever_his_camp():
    t = table().night(model="wolf1").remove("v1", "v2", "v3")
    assert t.winner is None
    assert (t.night(knife="hybrid").winner, t.points("hybrid", "result")) == ("wolves", 5)


def test_under_win_all_the_wolves_must_put_him_out_too():
    t = table(win="all").night(model="wolf1").remove("v1", "v2", "v3", "seer", "witch", "hunter", "idiot")
    assert t.winner is None
    assert t.night(knife="hybrid").winner == "wolves"


def test_in_the_wolves_camp_he_earns_only_the_result_and_awards():
    def played(model, winner):
        t = table().night(model=model).vote(wolf1="hybrid").night().exile("hybrid").declare(winner)
        return t.do(d.Award("mvp", t.seat("hybrid"))).points("hybrid")

    assert played("wolf2", "wolves") == {"result": 5, "mvp": 2}
    assert played("v1", "good") == {"result": 5, "mvp": 2, "exile_vote": 1, "exiled": -2}


def test_to_the_points_of_others_he_is_a_good_player():
    t = table().night(model="wolf1").vote(hybrid="v1 seer")
    assert (t.points("v1"), t.points("seer"), t.points("wolf1")) == (
        {"exile_vote": -1},
        {"push": -2},
        {"good_exiled": 1},
    )


def test_the_witch_saves_him_or_loses_by_poisoning_him():
    assert table().night(model="wolf1", knife="hybrid", save="hybrid").out == {}
    assert table().night(model="wolf1").night(poison="hybrid").points("witch") == {"poison": -1}


def test_the_hunter_loses_by_shooting_him():
    assert table().night(model="wolf1", knife="hunter").shoot("hunter", "hybrid").points("hunter") == {"shot": -1}


@pytest.mark.parametrize("model", ["witch", "hunter", "idiot"])
def test_he_takes_no_skill_from_his_model(model):
    t = table().night(model=model).exile("hybrid")
    assert t.out == {"hybrid": "exile"}
    with refused("no_weapon"):
        t.shoot("hybrid", "v1")


def test_records():
    t = table().night(model="wolf1").declare("wolves")
    assert exported(t)[0]["night"] == {"hybrid": {"model": 5}}
    assert faulty_round(t, {"night": {}}) == 1
    assert replayed(t, {"night": {}, "day": [{"do": "remove", "seat": 4}]}).out == {"hybrid": "removed"}


def test_a_corrected_model_changes_his_camp():
    t = table().night(model="wolf1").declare("good")
    assert corrected(t, "model", "wolf1", "v1").points("hybrid") == {"result": 5}


def test_review_gives_the_model_for_his_own_result_and_not_for_a_death():
    t = table().night(model="v1", knife="v1").declare("good")
    assert "Hybrid: Pick a model, seat 1." in why_scored(t, "hybrid", "result")
    assert "Hybrid: Pick a model, seat 1." not in why_scored(t, "seer", "result")
    assert why_out(t, "v1") == ["Wolves: Knife, seat 1.", "Seat 1 died by the knife."]
