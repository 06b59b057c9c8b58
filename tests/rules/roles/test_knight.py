from moderator_app.rules.model.views import public_view
from tests.support.table import Table, refused


def day():
    return Table("wolf_beauty_knight").night()


def test_a_wolf_dies_with_no_last_words_and_night_falls():
    t = day().duel("wolf1")
    assert (t.out, t.rest_of_day()) == ({"wolf1": "duel"}, ["skill wolf1"])
    assert public_view(t.state).revealed == {t.seat("knight"): "knight"}


def test_otherwise_the_knight_dies_with_no_last_words_and_the_day_goes_on():
    t = day().duel("v1")
    assert (t.out, t.rest_of_day()) == ({"knight": "duel"}, ["skill knight", "speeches", "exile_vote"])


def test_the_wolf_has_no_skill():
    t = Table({"knight": 1, "wolf_king": 1, "werewolf": 1, "villager": 3}).night().duel("king")
    with refused("disarmed"):
        t.shoot("king", "v1")


def test_he_duels_once():
    with refused("spent"):
        day().duel("wolf1").night().duel("wolf2")


def test_not_during_the_election_or_a_pk():
    for t in (day().run("v1 v2"), day().vote(v1="v3", v2="v4")):
        with refused("wrong_moment"):
            t.duel("wolf1")


def test_he_duels_another_living_player():
    with refused("not_self"):
        day().duel("knight")
    with refused("out"):
        day().night(knife="v1").duel("v1")


def test_a_loser_who_is_sheriff_passes_the_badge():
    assert day().elect("knight").duel("v1").badge("v2").asked.kind == "speeches"
    assert day().elect("wolf1").duel("wolf1").badge("v2").asked.kind == "dusk"


def test_a_duel_can_end_the_game_either_way():
    assert day().remove("seer", "witch", "guard").duel("v1").winner == "wolves"
    assert day().remove("wolf1", "wolf2", "wolf3").duel("beauty").winner == "good"


def test_no_disguise_helps():
    assert Table({"knight": 1, "hidden_wolf": 1, "villager": 4}).night().duel("hidden").out == {"hidden": "duel"}
