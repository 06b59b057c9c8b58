import pytest

from tests.support.afterwards import exported, faulty_round, struck_out, why_out, why_signed
from tests.support.table import Table, refused

CARD = "Seat 8 shows the card: Blood Moon."
NIGHT_VICTORY = pytest.mark.parametrize("rule", ["in_order", "wolves_first"])


def table(**house_rules):
    return Table("blood_moon_demon_hunter", **house_rules)


def sealed():
    return table().night().self_destruct("blood_moon")


def last_knife(**house_rules):
    """He has been exiled as the last wolf, and one villager is left."""
    return table(**house_rules).night().remove("wolf1", "wolf2", "wolf3", "v2", "v3", "v4").exile("blood_moon")


def test_his_self_destruct_shows_his_card():
    assert CARD in sealed().dusk().heard


@pytest.mark.parametrize("move", ["check", "save", "poison", "hunt"])
def test_that_night_no_good_player_has_a_skill(move):
    with refused("blocked"):
        sealed().night(knife="v1", **{move: "v1"})


def test_the_wolves_keep_the_knife_and_the_witch_is_not_shown_it():
    t = sealed().night(knife="v1")
    assert t.out["v1"] == "knife"
    assert [t.signed(name)[0] for name in ("witch", "seer", "demon_hunter")] == ["Cannot act"] * 3
    assert t.signed("witch") == sealed().night().signed("witch")


def test_the_seal_lasts_one_night():
    assert sealed().night().night(poison="wolf1").out["wolf1"] == "poison"


def test_a_sealed_hunter_has_no_gun():
    t = Table({"villager": 3, "werewolf": 1, "blood_moon": 1, "hunter": 1, "seer": 1}).night()
    with refused("blocked_gun"):
        t.self_destruct("blood_moon").night(knife="hunter").shoot("hunter", "wolf1")


def test_he_seals_from_the_election_too_but_not_if_he_had_died_unannounced():
    with refused("blocked"):
        table().night().run("v1 v2").self_destruct("blood_moon").night(check="wolf1")
    t = table().night(poison="blood_moon").run("v1 v2").self_destruct("blood_moon").night(check="wolf1")
    assert (t.out, t.answer("seer"), CARD in t.heard) == ({"blood_moon": "self_destruct"}, "wolves", False)


def test_the_judge_is_told_why_it_sealed_nothing():
    assert "cue.died_before" in table().night(poison="blood_moon").run("v1 v2").self_destruct("blood_moon").cues
    assert "cue.died_before" not in table().night().run("v1 v2").self_destruct("blood_moon").cues


def test_another_wolfs_self_destruct_or_his_own_exile_seals_nothing():
    for t in (table().night().self_destruct("wolf1"), table().night().exile("blood_moon")):
        assert (t.night(check="wolf2").answer("seer"), CARD in t.heard) == ("wolves", False)


def test_exiled_as_the_last_wolf_he_shows_his_card_and_has_no_last_words_yet():
    t = last_knife()
    assert (t.winner, t.last_words(), CARD in t.heard) == (None, [], True)


@NIGHT_VICTORY
def test_the_wolves_win_if_his_last_knife_clears_a_side(rule):
    t = last_knife(night_victory=rule).night(knife="v1")
    assert (t.winner, t.death("blood_moon").round, t.out["blood_moon"]) == ("wolves", 1, "exile")


@NIGHT_VICTORY
@pytest.mark.parametrize(
    "night", [{}, {"knife": "seer"}, {"knife": "v1", "save": "v1"}, {"knife": "seer", "poison": "v1"}], ids=str
)
def test_otherwise_good_wins_even_if_a_later_stage_clears_one(rule, night):
    assert last_knife(night_victory=rule).night(**night).winner == "good"


@NIGHT_VICTORY
def test_the_demon_hunters_mistake_comes_too_late_for_the_wolves(rule):
    t = last_knife(night_victory=rule).remove("seer", "witch").night(knife="idiot", hunt="v1")
    assert (t.out["demon_hunter"], t.winner) == ("hunt", "good")


@pytest.mark.parametrize("move", ["check", "poison", "hunt", "knife"])
def test_nobody_can_name_him_that_night(move):
    with refused("out"):
        last_knife().night(**{move: "blood_moon"})


@pytest.mark.parametrize(
    "death",
    [
        lambda t: t.self_destruct("blood_moon"),
        lambda t: t.night(poison="blood_moon"),
        lambda t: t.night(hunt="blood_moon"),
        lambda t: t.remove("blood_moon"),
    ],
    ids=["self-destruct", "poison", "hunt", "removal"],
)
def test_any_other_death_of_the_last_wolf_ends_the_game(death):
    assert death(table().night().remove("wolf1", "wolf2", "wolf3")).winner == "good"


def test_the_seal_does_not_touch_the_idiot_by_day():
    assert "idiot" not in sealed().night().exile("idiot").out


def test_records():
    rounds = exported(last_knife().night(knife="v1"))
    assert rounds[1] == {"night": {"wolves": {"knife": 1}}, "day": []}
    assert faulty_round(table(), *rounds, {"night": {}}) == 3
    assert faulty_round(table(), *exported(sealed()), {"night": {"seer": {"check": 1}}}) == 2


def test_a_self_destruct_that_is_struck_out_seals_nothing():
    t = sealed()
    assert struck_out(t, t.decisions[-1]).night(check="blood_moon").answer("seer") == "wolves"


def test_review_gives_his_card_for_the_seal_and_not_for_a_death():
    t = sealed().night(knife="v1")
    assert why_signed(t, "seer") == [CARD, "Signed to seat 9: Cannot act"]
    assert why_out(t, "v1") == ["Wolves: Knife, seat 1.", "Seat 1 died by the knife."]
