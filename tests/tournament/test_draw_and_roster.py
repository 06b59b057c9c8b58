from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from moderator_app.rules.message import Refusal
from moderator_app.storage.boards import shipped_boards
from moderator_app.text import render
from moderator_app.tournament import draw, roster
from moderator_app.tournament.event_check import check_event
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.planning import new_event, set_format
from tests.support.events import drawn, id_of, rows_of, the_format, then, with_results

NAMES = [f"P{number}" for number in range(1, 25)]


def seating(ledger):
    return [[ledger.event.names[player] for player in fixture.seats] for fixture in ledger.event.fixtures]


def problems(names, groups=()):
    return [render(problem, "en") for problem in roster.roster_problems(rows_of(names, groups), the_format())]


@given(st.integers(6, 18), st.integers(1, 12), st.text(max_size=6))
def test_nobody_has_the_same_seat_twice(size, games, seed):
    players = [str(number) for number in range(size)]
    plan = draw.seat_plan(players, min(games, size), seed)
    assert all(sorted(seats) == sorted(players) for seats in plan)
    assert all(len(set(sitters)) == len(plan) for sitters in zip(*plan, strict=True))


def test_the_seed_is_recorded_and_gives_the_same_draw_again():
    first = drawn(NAMES, seed=41)
    assert seating(first) == seating(drawn(NAMES, seed=41)) != seating(drawn(NAMES, seed=42))
    assert seating(then(drawn(NAMES, seed=42), draw.draw, 41)) == seating(first)
    assert first.event.seed == 41
    assert "41" in render(first.event.log[-1].what, "en")


def test_the_draw_keeps_the_groups_that_the_roster_names():
    ledger = then(Ledger(new_event("x", the_format())), roster.set_roster, rows_of(NAMES, ["乙组", "甲", "乙"]))
    event = then(ledger, draw.draw, 3).event
    assert event.group_names == ("甲", "乙")
    assert [player.group for player in event.players[:3]] == [1, 0, 1]
    assert Counter(player.group for player in event.players) == {0: 12, 1: 12}


def test_a_wrong_roster_is_told_by_its_rows():
    assert problems(NAMES, ["A组", "group a", "ｂ"]) == []
    assert problems([*NAMES, "x", "y"]) == []
    assert problems(NAMES[:22])[0].startswith("The format needs at least 24 names, and has 22 (rows 1–22): 2 short.")
    assert problems([*NAMES[:23], "ｐ2"]) == ['"P2" is repeated: rows 2, 24.']
    assert problems(NAMES, "A" * 13) == ["Group A has 13 players, which leaves another with fewer than 12: rows 1–13."]
    assert problems([*NAMES, "x"], "A" * 13) == []
    assert problems(NAMES, "AABBC") == ['The format has 2 groups, so "C" is one too many. Rows: 5.']


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"advance": 5}, "stage_size"),
        ({"group_boards": ()}, "no_games"),
        ({"group_boards": (shipped_boards()["classic_9"], shipped_boards()["mist_armor"])}, "mixed_sizes"),
        ({"group_boards": (shipped_boards()["classic_9"],) * 10}, "too_many_games"),
        ({"advance": 9, "final_boards": (shipped_boards()["mist_armor"],)}, "never_seated"),
        ({"places": 13}, "places_too_many"),
        ({"tie_breaks": ("wins",) * 4}, "tie_breaks"),
        ({"house_rules": {"sheriff": 1}}, "house_rule"),
    ],
)
def test_a_format_that_cannot_be_played_is_refused(changes, key):
    with pytest.raises(Refusal) as refused:
        new_event("x", the_format(**changes))
    assert refused.value.reason.key == f"event.{key}"
    assert render(refused.value.reason, "zh")


def test_the_format_roster_and_draw_are_fixed_once_play_begins():
    ledger = with_results(drawn(), 0, {}, [1], "playing")
    other = replace(ledger.event.format, carry_points=True)
    for change, *args in ((draw.draw, 1), (roster.set_roster, rows_of(NAMES)), (set_format, "x", other)):
        with pytest.raises(Refusal, match="under_way"):
            change(ledger, *args)
    assert set_format(ledger, "New name", ledger.event.format).name == "New name"


def test_a_changed_format_keeps_what_still_fits():
    ledger = drawn()
    format = ledger.event.format
    assert seating(then(ledger, set_format, "x", replace(format, carry_points=True))) == seating(ledger)
    assert len(set_format(ledger, "x", replace(format, group_boards=format.group_boards[:2])).fixtures) == 4
    regrouped = set_format(ledger, "x", replace(format, groups=3, advance=4))
    assert (len(regrouped.players), regrouped.fixtures) == (24, ())
    check_event(regrouped)


def test_seats_by_hand_are_checked_and_a_repeat_is_pointed_out():
    ledger = drawn()
    first, second, _ = ledger.event.fixtures_of(0)
    assert draw.repeated_seats(ledger, 0) == []
    assert len(draw.repeated_seats(then(ledger, draw.set_seats, second, first.seats), 0)) == 12
    for seats in ((first.seats[1], *first.seats[1:]), (id_of(ledger, "B1"), *first.seats[1:])):
        with pytest.raises(Refusal, match="seats_once"):
            draw.set_seats(ledger, first, seats)
    with pytest.raises(Refusal, match="game_begun"):
        draw.set_seats(with_results(ledger, 0, {}, [1], "playing"), first, second.seats)


def test_groups_by_hand_survive_another_draw():
    ledger = drawn()
    ledger = then(ledger, draw.swap_groups, id_of(ledger, "A1"), id_of(ledger, "B1"))
    for each in (ledger, then(ledger, draw.draw, 9)):
        assert {"B1", "A2"} <= set(seating(each)[0])
        assert {"A1", "B2"} <= set(seating(each)[5])


def test_a_substitute_scores_as_himself_and_the_other_keeps_his_points():
    ledger = with_results(drawn(), 0, {"A1": 7}, [1])
    ledger = with_results(then(ledger, roster.substitute, id_of(ledger, "A1"), "Sub", ""), 0, {"Sub": 4}, [2])
    table = ledger.standings(0)
    assert [(row.name, row.total) for row in table[:2]] == [("A1", 7), ("Sub", 4)]
    assert len(table) == 13
    check_event(ledger.event)


def test_a_no_show_leaves_the_rankings_and_a_later_draw():
    ledger = drawn()
    ledger = then(ledger, roster.substitute, id_of(ledger, "A1"), "Sub", "no-show")
    for each in (ledger, then(ledger, draw.draw, 2)):
        assert {row.name for row in each.standings(0)} == {"Sub", *(f"A{number}" for number in range(2, 13))}


def test_a_name_belongs_to_one_player():
    ledger = drawn()
    player = id_of(ledger, "A1")
    assert roster.rename(ledger, player, " a1 ").names[player] == "a1"
    for change, args, key in (
        (roster.rename, ("Ｂ2",), "name_taken"),
        (roster.rename, (" ",), "no_name"),
        (roster.substitute, ("A2", ""), "already_playing"),
        (roster.substitute, ("B2", ""), "already_playing"),
    ):
        with pytest.raises(Refusal, match=key):
            change(ledger, player, *args)


def test_tidying_every_name_keeps_the_draw_and_a_new_list_does_not():
    ledger = drawn([f"{n}. {name} 已付" for n, name in enumerate(NAMES, 1)])
    tidied = roster.set_roster(ledger, rows_of(NAMES[::-1]))
    assert (tidied.fixtures, list(tidied.names.values())) == (ledger.event.fixtures, list(NAMES))
    assert roster.set_roster(ledger, rows_of([chr(0x4E00 + n) * 3 for n in range(24)])).fixtures == ()


@pytest.mark.parametrize(("name", "key"), [("名" * 101, "no_name"), ("张三 13900000001", "phone_in_name")])
def test_a_new_name_in_an_event_is_held_to_the_rosters_rules(name, key):
    ledger = drawn()
    player = ledger.event.players[0].id
    assert roster.rename(ledger, player, "名" * 100).names[player] == "名" * 100
    with pytest.raises(Refusal, match=key):
        roster.rename(ledger, player, name)
    with pytest.raises(Refusal, match=key):
        roster.substitute(ledger, player, name, "ill")
