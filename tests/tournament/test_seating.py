from collections import Counter
from itertools import combinations

import pytest

from moderator_app.tournament import draw
from moderator_app.tournament.notices import notices
from moderator_app.tournament.seating import Clashes, plan_rounds
from tests.support.events import id_of, staged, then


def players(count):
    return [f"P{number}" for number in range(count)]


def meetings(plan):
    return Counter(pair for each in plan for table in each.tables for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize("seed", range(20))
def test_of_24_players_over_three_rounds_at_most_36_pairs_never_meet(seed):
    assert 276 - len(meetings(plan_rounds(players(24), 12, 3, Clashes(), str(seed)))) <= 36


@pytest.mark.parametrize(("count", "rounds"), [(13, 3), (23, 3), (30, 3), (30, 5), (50, 4), (50, 12), (240, 3)])
def test_every_round_has_everybody_once_and_sit_outs_are_even(count, rounds):
    plan = plan_rounds(players(count), 12, rounds, Clashes(), "1")
    for each in plan:
        assert [len(table) for table in each.tables] == [12] * (count // 12)
        assert sorted([*each.sitting_out, *(p for table in each.tables for p in table)]) == sorted(players(count))
    out = Counter(player for each in plan for player in each.sitting_out)
    assert max(out[player] for player in players(count)) - min(out[player] for player in players(count)) <= 1
    seats = Counter((player, seat) for each in plan for table in each.tables for seat, player in enumerate(table))
    assert rounds > 6 or max(seats.values()) == 1
    assert (
        plan
        == plan_rounds(players(count), 12, rounds, Clashes(), "1")
        != plan_rounds(players(count), 12, rounds, Clashes(), "2")
    )


def test_in_a_large_field_no_two_meet_twice():
    assert max(meetings(plan_rounds(players(240), 12, 3, Clashes(), "1")).values()) == 1


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(
    ("count", "teams", "clashes"),
    [(36, 12, 0), (24, 12, 0), (50, 13, 0), (30, 15, 0), (24, 8, 8 * 3), (30, 10, 4 * 3)],
)
def test_teammates_share_a_table_only_as_often_as_they_must(count, teams, clashes, seed):
    team = {player: str(place % teams) for place, player in enumerate(players(count))}
    met = meetings(plan_rounds(players(count), 12, 3, Clashes(team), str(seed)))
    assert sum(times for (one, other), times in met.items() if team[one] == team[other]) == clashes


@pytest.mark.parametrize("seed", range(10))
def test_sit_outs_part_a_team_that_is_one_too_many_for_the_tables(seed):
    met = meetings(plan_rounds(players(30), 12, 3, Clashes(dict.fromkeys(players(3), "Owls")), str(seed)))
    assert not any(pair in met for pair in combinations(players(3), 2))


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("groups", [1, 2])
def test_the_draw_parts_teams_and_chosen_pairs(groups, seed):
    ledger = staged(24, {"groups": groups}, teams=[f"T{place // 2}" for place in range(24)])
    one, other = id_of(ledger, "P1"), id_of(ledger, "P3")
    event = then(then(ledger, draw.keep_apart, one, [other]), draw.draw, seed).event
    for fixture in event.fixtures:
        assert len({event.player(player).team for player in fixture.seats}) == 12
        assert not {one, other} <= set(fixture.seats)


def test_a_pair_chosen_after_the_draw_is_pointed_out():
    ledger = staged(24, {"groups": 2})
    one, other = ledger.event.fixtures[0].seats[:2]
    ledger = then(ledger, draw.keep_apart, one, [other])
    assert [notice.remedy for notice in notices(ledger)] == ["redraw"]
    assert notices(then(ledger, draw.draw, 7)) == notices(then(ledger, draw.keep_apart, other, [])) == []


def test_one_who_is_seated_by_hand_leaves_his_place_in_the_round():
    ledger = staged(30, {})
    first, second = ledger.event.rounds_of(0)[1]
    seats = [second.seats[0], first.sitting_out[0], *first.seats[2:]]
    one, two = then(ledger, draw.set_seats, first, seats).event.rounds_of(0)[1]
    assert (list(one.seats), two.seats[0], one.sitting_out[0]) == (seats, *first.seats[:2])
