"""What the league roles share: X2, X3 and X5, and a night that sounds the same whatever has become of them."""

import random
from itertools import combinations

import pytest

from moderator_app.rules.board_check import board_problems
from moderator_app.rules.roles import ROLES
from tests.support.afterwards import night_script, why_out, why_signed
from tests.support.random_boards import board_of
from tests.support.random_play import random_game
from tests.support.table import Table, refused

CARDS = {"villager": 4, "werewolf": 2, "witch": 1, "guard": 1}
# By cause: the cards that it needs, who dies of it, and the moves of night 2. Each victim has a gun where one can.
DEATHS = {
    "hunt": (("demon_hunter", "wolf_king"), "king", {"hunt": "king"}),
    "gaze": (("pure_white", "wolf_king"), "king", {"pure_white_check": "king"}),
    "dance": (("dancer", "hunter"), "hunter", {"dance": "hunter wolf1 wolf2"}),
    "bite": (("detective", "police_dog", "hunter"), "hunter", {"bite": "hunter"}),
    "reflect": (("evil_knight", "seer"), "seer", {"seer_check": "evil_knight"}),
}
each_cause = pytest.mark.parametrize("cause", DEATHS)


def struck(cause, *more_cards, first=None, **aimed):
    """The victim, and a game in which these moves were also aimed at him that night."""
    cards, victim, moves = DEATHS[cause]
    t = Table(CARDS | dict.fromkeys((*cards, *more_cards), 1)).night(**first or {})
    if cause == "bite":
        t.verdict("v4")
    return victim, t.night(**moves, **dict.fromkeys(aimed, victim))


@each_cause
@pytest.mark.parametrize("help", [(), ("protect",), ("knife", "save"), ("knife", "protect")], ids=str)
def test_x2_no_guard_or_antidote_stops_it_and_it_falls_in_stage_2(cause, help):
    victim, t = struck(cause, **dict.fromkeys(help))
    assert (t.out[victim], t.death(victim).stage) == (cause, 2)
    assert why_out(t, victim) == why_out(struck(cause)[1], victim)


@each_cause
def test_x2_no_shield_stops_it(cause):
    victim, t = struck(cause, "mechanical_wolf", first={"mechanical_learn": "guard"}, mechanical_shield=True)
    assert t.out[victim] == cause


@each_cause
def test_x2_the_dream_stops_it(cause):
    victim, t = struck(cause, "dreamweaver", first={"dream": "v1"}, dream=True)
    assert victim not in t.out


@each_cause
def test_x2_it_ranks_below_poison_and_above_the_knife_which_keeps_its_stage(cause):
    victim, t = struck(cause, poison=True)
    assert t.out[victim] == "poison"
    victim, t = struck(cause, knife=True)
    assert (t.out[victim], t.death(victim).stage) == (cause, 1)
    assert f"Wolves: Knife, seat {t.seat(victim)}." in why_out(t, victim)


@pytest.mark.parametrize("cause", ["hunt", "gaze", "dance", "bite"])
def test_x2_it_gives_no_gun_even_to_one_who_was_knifed_too(cause):
    victim, t = struck(cause, knife=True)
    with refused("disarmed"):
        t.shoot(victim, "v1")


def test_x2_it_gives_no_claw():
    t = Table(CARDS | {"demon_hunter": 1, "awakened_wolf_king": 1}).night().night(hunt="king")
    with refused("disarmed"):
        t.shoot("king", "v1")


def test_x2_the_gun_sign_allows_for_it_and_review_says_why():
    _, t = struck("dance")
    assert why_signed(t, "hunter")[1:] == ["Dancer: Dance, seats 10, 5, 6.", "Signed to seat 10: Cannot shoot"]


def test_x2_the_knife_wins_before_it_falls():
    t = Table("blood_moon_demon_hunter").night().remove("wolf1", "wolf2", "blood_moon", "v2", "v3", "v4")
    assert t.night(knife="v1", hunt="wolf3").winner == "wolves"


@pytest.mark.parametrize("role", ["demon_hunter", "dancer", "mask", "detective"])
def test_x3_a_poison_on_one_who_is_immune_is_spent_untold_and_scores_nothing(role):
    t, other = Table(CARDS | {role: 1}).night(poison=role), Table(CARDS | {role: 1}).night(poison="v1")
    assert (t.out, t.points("witch")) == ({}, {})
    assert (t.signed("witch"), t.chips("witch"), t.heard) == (other.signed("witch"), other.chips("witch"), other.heard)


# What each does on night 1 and on night 2.
ACTS = {
    "hybrid": ({"model": "v1"}, {}),
    "nightmare": ({"fear": "v1"}, {"fear": "witch"}),
    "blood_moon": ({}, {}),
    "demon_hunter": ({}, {"hunt": "wolf1"}),
    "pure_white": ({"check": "v1"}, {"check": "wolf1"}),
    "wolf_witch": ({"check": "v1"}, {"check": "v2"}),
    "order_prince": ({}, {}),
    "trickster": ({"swap": "v1 v2"}, {"swap": "v3 v4"}),
    "dancer": ({}, {"dance": "v1 v2 wolf1"}),
    "mask": ({}, {"ask": "v1", "mask": "v2"}),
    "detective": ({}, {}),
    "police_dog": ({}, {"bite": "wolf1"}),
    "phantom_king": ({}, {"vanish": "phantom_king"}),
    "evil_knight": ({}, {}),
    "crow": ({"curse": "v4"}, {"curse": "v2"}),
    "bear": ({}, {}),
    "silence_elder": ({"silence": "v1"}, {"silence": "v2"}),
    "cupid": ({"link": "v1 wolf1"}, {}),
}


@pytest.mark.parametrize("role", ACTS)
def test_the_same_lines_are_spoken_whether_he_acts_is_out_or_is_blocked(role):
    first, second = ACTS[role]

    def table():
        return Table(CARDS | {"nightmare": 1, role: 1} | ({"detective": 1} if role == "police_dog" else {}))

    def day_1():
        t = table().night(**first)
        return t.verdict("v4") if role == "police_dog" else t.until("speeches")

    nights_1 = [night_script(table(), **first), night_script(table().remove(role))]
    nights_2 = [night_script(day_1(), **second), night_script(day_1().remove(role))]
    if role != "nightmare":
        nights_1.append(night_script(table(), fear=role))
    if not ROLES[role].pack:
        nights_2.append(night_script(day_1(), fear=role))
    for nights in (nights_1, nights_2):
        assert nights[0] and all(night == nights[0] for night in nights)


def test_a_sealed_night_sounds_like_any_other():
    def after(wolf):
        return night_script(Table("blood_moon_demon_hunter").night().self_destruct(wolf))

    assert after("blood_moon") == after("wolf1")


@pytest.mark.parametrize("role", [role for role in ACTS if role not in ("pure_white", "hybrid", "cupid")])
def test_x5_points_that_name_no_role_are_the_same_for_these(role):
    t = Table(CARDS | {role: 1}).night().vote(v1=f"{role} v2").until("dusk").declare("good")
    wolf = ROLES[role].side == "wolf"
    assert t.points(role) == ({"good_exiled": 1, "result": -5} if wolf else {"exile_vote": -1, "result": 5})


PAIRS = list(combinations([role.id for role in ROLES.values() if not role.repeats], 2))


@pytest.mark.parametrize("every", [20, pytest.param(1, marks=pytest.mark.slow)])
def test_any_two_roles_can_share_a_board(every):
    for seed, pair in list(enumerate(PAIRS))[::every]:
        board = board_of({"villager": 3, "werewolf": 2} | dict.fromkeys(pair, 1), random.Random(seed).choice)
        assert board_problems(board) == [], pair
        assert random_game(seed, board, "claim", stop_after=3000).state.outcome, pair
