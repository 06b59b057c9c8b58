import pytest

from moderator_app.text import render
from moderator_app.tournament.ranking import Entrant, rank, tie_key, tie_reason
from tests.support.events import scored as game

WOLF, GOD = {"side": "wolf"}, {"side": "god"}
WON = {"won": True}
FOUL = {"fouls": ("violation",)}

# The games of the better player, then of the other. They are level on every earlier key, and the other
# leads on a later one wherever there is one, so only this key can give the order.
DECIDED_ONLY_BY = {
    "disqualified": ([game()], [game(mvp=True, fouls=("disqualified",))]),
    "violation": ([game()], [game(mvp=True, **FOUL)]),
    "mvp": ([game(mvp=True), game()], [game(svp=True), game(svp=True)]),
    "svp": ([game(svp=True)], [game(**WOLF)]),
    "wolf_games": ([game(**WOLF), game()], [game(**GOD), game(**GOD)]),
    "god_games": ([game(**GOD)], [game(**WON)]),
    "villager_games": ([game(**WOLF), game()], [game(**WOLF, **WON), None]),
    "wolf_wins": ([game(**WOLF, **WON), game(**GOD)], [game(**WOLF), game(**GOD, **WON)]),
    "god_wins": ([game(**GOD, **WON), game()], [game(**GOD), game(**WON)]),
    "villager_wins": ([game(**WON)], [game()]),
}


def entrants(**games):
    return [Entrant(name, name, tuple(played)) for name, played in games.items()]


def order(table):
    return [(row.rank, row.name) for row in table]


@pytest.mark.parametrize("key", DECIDED_ONLY_BY)
def test_each_key_decides_a_tie_that_only_it_can(key):
    better, worse = DECIDED_ONLY_BY[key]
    table = rank(entrants(worse=worse, better=better))
    assert order(table) == [(1, "better"), (2, "worse")]
    assert tie_key(table, 0) == tie_key(table, 1) == key
    assert all("better" in render(tie_reason(table, 0), lang) for lang in ("zh", "en"))


def test_points_come_before_every_tie_break():
    table = rank(entrants(low=[game(1, mvp=True, **WOLF, **WON)], high=[game(1.5, **FOUL)]))
    assert order(table) == [(1, "high"), (2, "low")]
    assert tie_key(table, 0) == ""


def test_a_disqualified_player_is_last_whatever_his_points():
    assert order(rank(entrants(out=[game(30, fouls=("disqualified",))], low=[game(-9)]))) == [(1, "low"), (2, "out")]


def test_two_violations_are_no_worse_than_one_and_other_fouls_do_not_count():
    table = rank(
        entrants(one=[game(**FOUL), game()], two=[game(**FOUL)] * 2, late=[game(fouls=("late", "warning")), game()])
    )
    assert order(table) == [(1, "late"), (2, "one"), (2, "two")]


def test_the_organiser_can_reorder_the_keys():
    pair = entrants(clean=[game()], star=[game(mvp=True, **FOUL)])
    assert order(rank(pair, ("awards", "violation", "games", "wins"))) == [(1, "star"), (2, "clean")]


def test_level_players_share_a_rank_though_their_sums_differ_in_the_last_bit():
    table = rank(entrants(a=[game(9)], b=[game(0.1), game(0.2)], c=[game(0.3), game()], d=[game(-1)]))
    assert [row.rank for row in table] == [1, 2, 2, 4]
    assert tie_key(table, 1) == tie_key(table, 2) == "level"


def test_a_ruling_orders_exactly_the_players_that_it_names():
    assert order(rank(entrants(a=[game()], b=[game()]), rulings=[("b", "a")])) == [(1, "b"), (2, "a")]
    assert [row.rank for row in rank(entrants(a=[game()], b=[game()], c=[game()]), rulings=[("b", "a")])] == [1, 1, 1]
