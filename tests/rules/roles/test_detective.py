import pytest

from moderator_app.rules.model import decisions as d
from tests.support.afterwards import corrected, exported, faulty_round, replayed, why_out
from tests.support.table import Table, refused

NOBODY_RAN = {"do": "run", "seats": []}
VERDICT = {"do": "verdict", "seat": 9, "target": 1}


def table(**moves):
    return Table("detective_phantom").night(**moves)


def presiding(t):
    return t.break_in("verdict", "detective")


def test_he_shows_his_card_and_takes_the_badge_whoever_has_it():
    for t in (table(), table().elect("wolf1"), table().elect("detective")):
        assert presiding(t).sheriff == "detective"
        assert "Seat 9 shows the card: Detective." in t.until("naming").heard


def test_the_seat_first_elected_stays_on_record():
    t = presiding(table().elect("wolf1"))
    assert t.state.first_sheriff == t.seat("wolf1")


def test_not_in_the_election_nor_in_a_pk():
    with refused("wrong_moment"):
        table().run("v1 v2").break_in("verdict", "detective", at="hustings")
    with refused("wrong_moment"):
        presiding(table().vote(v1="v2", v2="v1"))


def test_he_may_wait_for_the_sheriffs_call():
    assert table().elect("v1").break_in("verdict", "detective", at="call").asked.kind == "naming"


def test_once_a_game():
    with refused("spent"):
        presiding(table().verdict("police_dog").night())


@pytest.mark.parametrize("name", ["v1", "phantom_king"])
def test_only_he_can(name):
    with refused("cannot"):
        table().break_in("verdict", name)


def test_nobody_may_self_destruct_for_the_rest_of_that_day_only():
    with refused("presiding"):
        presiding(table()).self_destruct("wolf1")
    assert table().verdict("police_dog").night().self_destruct("wolf1").out["wolf1"] == "self_destruct"


def test_there_is_no_vote_and_after_the_speeches_he_must_name_another_player():
    t = presiding(table()).do(d.Proceed())
    assert t.asked.kind == "naming"
    with refused("required"):
        t.do(d.Act())
    with refused("not_self"):
        table().verdict("detective")


@pytest.mark.parametrize("name", ["v1", "wolf1", "witch", "guard", "police_dog", "phantom_king"])
def test_that_player_shows_his_card_and_is_out_with_last_words_and_night_falls(name):
    t = table(protect=name).verdict(name)
    assert (t.out, t.rest_of_day()) == ({name: "verdict"}, [f"skill {name}", f"last_words {name}"])
    assert any(line.startswith(f"Seat {t.seat(name)} shows the card") for line in t.heard)


def test_it_is_not_an_exile():
    t = table().verdict("v1")
    assert [t.points(name) for name in t.names] == [{}] * 12
    cards = {"villager": 2, "werewolf": 1, "detective": 1, "hunter": 1, "idiot": 1}
    assert Table(cards).night().verdict("idiot").out == {"idiot": "verdict"}
    with refused("disarmed"):
        Table(cards).night().verdict("hunter").shoot("hunter", "wolf1")


def test_it_can_end_the_game():
    assert table().remove("wolf1", "wolf2", "wolf3").verdict("phantom_king").winner == "good"


def test_he_is_immune_to_poison():
    t = table(poison="detective")
    assert (t.out, t.points("witch")) == ({}, {})


def test_the_knife_kills_him_unless_he_is_guarded_or_saved():
    assert table(knife="detective", protect="detective").out == table(knife="detective", save="detective").out == {}
    with refused("out"):
        presiding(table(knife="detective"))


def test_records():
    assert exported(table().verdict("v1"))[0]["day"] == [NOBODY_RAN, VERDICT]
    for after in ({"do": "exile_vote", "votes": {}}, {"do": "self_destruct", "seat": 5}, VERDICT | {"target": 2}):
        assert faulty_round(table(), {"day": [NOBODY_RAN, VERDICT, after]}) == 1


def test_a_record_keeps_what_came_between_his_card_and_his_verdict():
    t = presiding(table()).remove("v2").until("naming").do(d.act("verdict", 1))
    assert replayed(t, *exported(t)).out == {"v1": "verdict", "v2": "removed"}


def test_a_corrected_verdict_changes_who_is_out():
    assert corrected(table().verdict("v1"), "verdict", "v1", "wolf1").out == {"wolf1": "verdict"}


def test_review_gives_the_verdict_and_nothing_of_the_night():
    assert why_out(table(knife="v1", save="v1").verdict("v1"), "v1") == [
        "Verdict: seat 9 named seat 1.",
        "Seat 1 shows the card: Villager.",
        "Seat 1 was put out by the verdict of the detective, seat 9.",
    ]
