import pytest

from tests.support.afterwards import corrected, exported, faulty_round, why_out, why_signed
from tests.support.table import Table, refused


def table(**moves):
    return Table("detective_phantom").night(**moves)


def has_no_skill(t):
    with refused("no_bite"):
        t.night(bite="v2")
    with refused("no_sniff"):
        t.night(check="v2")
    return t.night().signed("police_dog") == ["No skill to use"]


def test_he_has_a_skill_only_on_the_night_after_the_verdict():
    assert has_no_skill(table().exile("v1"))
    assert has_no_skill(table().verdict("v1").night(bite="wolf1"))
    assert has_no_skill(table().verdict("wolf1").night(check="v1"))


def test_he_has_none_if_the_verdict_took_nobody():
    assert has_no_skill(table(vanish="phantom_king").verdict("phantom_king"))


@pytest.mark.parametrize("taken", ["v1", "wolf1"])
def test_he_must_use_it(taken):
    with refused("required"):
        table().verdict(taken).night()


@pytest.mark.parametrize("name", ["wolf1", "phantom_king", "v2", "detective", "witch", "guard"])
def test_after_a_good_player_he_kills_another_player(name):
    t = table().verdict("v1").night(bite=name)
    assert (t.out[name], t.death(name).stage) == ("bite", 2)


@pytest.mark.parametrize(("name", "answer"), [("wolf2", "wolves"), ("phantom_king", "wolves"), ("witch", "good")])
def test_after_a_wolf_he_makes_a_seers_check(name, answer):
    t = table().verdict("wolf1").night(check=name)
    assert (t.answer("police_dog"), t.out) == (answer, {"wolf1": "verdict"})


def test_he_has_only_the_one_skill_and_not_for_himself():
    with refused("no_sniff"):
        table().verdict("v1").night(check="v2")
    with refused("no_bite"):
        table().verdict("wolf1").night(bite="v2")
    with refused("not_self"):
        table().verdict("v1").night(bite="police_dog")


@pytest.mark.parametrize("help", [{"protect": "v2"}, {"knife": "v2", "save": "v2"}], ids=str)
def test_neither_guard_nor_witch_stops_the_bite(help):
    assert table().verdict("v1").night(bite="v2", **help).out["v2"] == "bite"


@pytest.mark.parametrize("blow", ["knife", "poison"])
def test_he_bites_on_the_night_that_he_dies(blow):
    t = table().verdict("v1").night(bite="wolf1", **{blow: "police_dog"})
    assert t.out == {"v1": "verdict", "wolf1": "bite", "police_dog": blow}


def test_taken_by_the_verdict_he_owes_nothing():
    assert table().verdict("police_dog").night().out == {"police_dog": "verdict"}


def test_records():
    assert exported(table().verdict("wolf1").night(check="v1"))[1]["night"] == {"police_dog": {"check": 1}}
    rounds = exported(table().verdict("v1").night(bite="v2"))
    assert rounds[1]["night"] == {"police_dog": {"bite": 2}}
    assert faulty_round(table(), rounds[0], {"night": {}}) == 2


def test_a_corrected_bite_changes_who_dies():
    t = corrected(table().verdict("v1").night(bite="v2"), "bite", "v2", "wolf1")
    assert t.out == {"v1": "verdict", "wolf1": "bite"}


def test_review_gives_the_verdict_for_his_skill_and_the_bite_for_the_death():
    t = table().verdict("v1").night(bite="wolf1", protect="wolf1")
    assert why_signed(t, "police_dog")[0] == "Seat 1 was put out by the verdict of the detective, seat 9."
    assert why_out(t, "wolf1") == ["Police Dog: Bite, seat 5.", "Seat 5 died of the bite of the police dog, seat 11."]
