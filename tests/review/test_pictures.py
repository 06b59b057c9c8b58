from itertools import pairwise

import pytest

from moderator_app.review.digest import vote_words
from moderator_app.review.pictures import VoteCell, curves, end_labels, vote_grid
from moderator_app.rules.model import decisions as d
from moderator_app.text import render
from tests.support import known_game as known
from tests.support.review_games import TABLES, sample, troubled


@pytest.mark.parametrize("table", [*TABLES, "troubled"])
def test_each_players_lines_add_up_to_his_total_where_his_curve_ends(table):
    game = troubled() if table == "troubled" else sample(table)
    drawn = curves(game)
    for seat in game.result().seats:
        assert sum(line.points for line in seat.lines) == pytest.approx(seat.total)
        assert drawn.points[seat.seat][-1] == seat.total
    for place, span in enumerate(drawn.phases):
        assert sum(counts[place] for counts in drawn.left.values()) == len(game.timeline.state_at(span.last).living())


def test_the_curves_of_a_known_game():
    drawn = curves(known.known_game(known.CONCEDED))
    assert drawn.points[6] == [0, 0, 2, 4, 9]
    assert drawn.left == {"god": [4, 4, 4, 3, 3], "villager": [4] * 5, "wolf": [4, 4, 3, 2, 2]}


def test_the_grid_has_sheriff_and_pk_ballots_with_each_targets_true_camp():
    tie = d.Vote({1: 3, 4: 9})
    game = known.known_game((*known.TO_EXILE_BALLOT, tie, known.GO, known.PASS, d.Vote({1: 3, 2: 9, 4: 3})))
    sheriff, first, pk = vote_grid(game)
    assert [render(column.kind, "zh") for column in (sheriff, first, pk)] == ["警徽", "放逐", "放逐 PK"]
    assert sheriff.cells.keys() == set(range(1, 13)) - {2, 5}
    assert sheriff.cells[12] == VoteCell(None, "")
    # Seat 3 shows as the guard.
    assert first.cells[1] == VoteCell(3, "wolves")
    assert pk.cells[2] == VoteCell(9, "good")
    assert not pk.cells.keys() & {3, 9}


def test_end_labels_group_level_seats_and_keep_apart():
    labels = end_labels({1: [0, 5], 2: [0, 5.5], 3: [0, 5], 4: [0, -5]}, gap=1)
    assert [seats for _, seats in labels] == [(4,), (1, 3), (2,)]
    assert all(high - low >= 1 for (low, _), (high, _) in pairwise(labels))


def test_a_vote_for_a_seat_whose_card_is_not_noted_has_words():
    assert render(vote_words(VoteCell(3, "")), "en") == "3 ?"
