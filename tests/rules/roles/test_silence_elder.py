import pytest

from moderator_app.text import render
from tests.support.afterwards import corrected, exported, faulty_round, why_out
from tests.support.table import Table, refused


def silenced(name="v1", **moves):
    return Table("silence_elder").night(silence=name, **moves)


def gesturing(t, at="speeches"):
    return t.named(t.until(at).prompt.floor_lines)


@pytest.mark.parametrize("name", ["v1", "wolf1", "seer", "witch", "hunter", "silence_elder"])
def test_that_day_the_player_only_gestures_in_the_exile_speeches(name):
    t = silenced(name)
    assert gesturing(t) == name
    assert t.seat(name) in t.prompt.speakers
    assert gesturing(t.night()) == ""


def test_and_in_their_pk():
    assert gesturing(silenced().vote(v1="v3", v2="v4")) == "v1"


def test_nobody_two_nights_running():
    with refused("two_nights"):
        silenced().night(silence="v1")
    assert gesturing(silenced().night().night(silence="v1")) == "v1"


def test_the_seat_is_announced_after_the_deaths():
    heard = silenced(knife="v2").until("speeches").heard
    assert heard.index("Last night we lost seat 2.") < heard.index("Silenced today: seat 1.")


def test_he_speaks_in_the_election_and_in_his_last_words():
    assert gesturing(silenced().run("v1 v2"), at="hustings") == ""
    assert gesturing(silenced().exile("v1"), at="last_words") == ""


def test_his_seat_does_not_say_silenced_while_he_may_still_speak():
    t = silenced().run("v1 v2")
    assert "Silenced later" in t.chips("v1") and "Silenced" not in t.chips("v1")
    assert t.until("speeches").chips("v1") == ["Silenced"]


def test_he_votes_calls_shoots_and_self_destructs_as_usual():
    assert silenced().elect("v1").vote(call="v2", v2="v1", v3="v4").out == {"v2": "exile"}
    assert silenced("hunter").exile("hunter").shoot("hunter", "wolf1").out["wolf1"] == "shot"
    assert silenced("wolf1").self_destruct("wolf1").out == {"wolf1": "self_destruct"}


def test_it_blocks_no_night_skill():
    assert silenced("seer", check="silence_elder").answer("seer") == "good"
    assert silenced("witch", knife="silence_elder", save="silence_elder").out == {}


@pytest.mark.parametrize("blow", ["knife", "poison"])
def test_it_holds_if_the_elder_died_that_night(blow):
    assert gesturing(silenced(**{blow: "silence_elder"})) == "v1"


def test_a_pass_and_a_dead_elder_sound_the_same():
    def announced(t):
        return render(t.night().until("order").prompt.say[-1], "en")

    dead = announced(silenced(knife="silence_elder"))
    assert dead == announced(silenced())
    assert "silenced" in dead


def test_records():
    rounds = exported(silenced().until("dusk"))
    assert rounds[0]["night"] == {"silence_elder": {"silence": 1}}
    assert faulty_round(silenced(), rounds[0], rounds[0] | {"day": []}) == 2


def test_a_correction_moves_the_silence():
    assert gesturing(corrected(silenced(), "silence", "v1", "v2")) == "v2"


def test_review_never_gives_the_silence_for_a_death():
    assert why_out(silenced(knife="v1"), "v1") == ["Wolves: Knife, seat 1.", "Seat 1 died by the knife."]
    assert why_out(silenced().exile("v1"), "v1") == why_out(silenced("v2").exile("v1"), "v1")
