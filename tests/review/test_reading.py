from contextlib import closing

import pytest
from msgspec.structs import replace

from moderator_app.journal.entries import Rescored
from moderator_app.journal.log import amendments
from moderator_app.practice.demo import make_demo
from moderator_app.review.event_reading import (
    adopt_for_event,
    adopt_for_game,
    confirmed_games,
    event_moves,
    event_reading,
)
from moderator_app.review.page import page
from moderator_app.review.reading import adopt, game_moves, reading_of, replays_differently
from moderator_app.rules.message import Refusal
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.events.rankings import rankings
from moderator_app.storage.events.store import EventStore
from tests.support import known_game as known
from tests.support.review_games import scored_otherwise, valued


def refusal(act, *args):
    with pytest.raises(Refusal) as refused:
        act(*args)
    return refused.value.reason.key


def test_other_values_show_who_moves_and_adopting_them_is_logged():
    game = known.known_game(known.CONCEDED).confirm("法官")
    reading = valued(game, poison_wolf=0)
    witch = game_moves(game, reading)[6]
    assert (witch.old_total, witch.new_total, witch.old_rank, witch.new_rank) == (9, 7, 1, 2)
    assert not game_moves(game, reading)[2].moved

    adopted = adopt(game, reading, "agreed")
    assert adopted.status == "confirmed"
    assert adopted.result().seats[5].total == 7
    assert amendments(adopted)[-1].text.args["reason"] == "agreed"
    assert not replays_differently(adopted)


def test_the_other_reading_of_badge_and_push():
    game = known.known_game(known.CONCEDED)
    moves = game_moves(game, replace(reading_of(game), badge_and_push_for_all=True))
    assert {seat for seat, move in moves.items() if move.new_total == move.old_total + 2} == {1, 4, 6, 7, 8, 9, 12}


def test_adopting_needs_a_reason_a_change_and_a_game_that_stands():
    game = known.known_game(known.CONCEDED)
    assert refusal(adopt, game, valued(game, win=6), " ") == "refuse.reason"
    assert refusal(adopt, game, reading_of(game), "why") == "refuse.no_change"
    assert refusal(adopt, game.void("seen"), valued(game, win=6), "why") == "refuse.voided"


def test_a_stored_result_stands_against_todays_replay_until_that_is_adopted():
    game = scored_otherwise(known.known_game(known.CONCEDED))
    assert replays_differently(game)
    move = game_moves(game, reading_of(game))[1]
    assert (move.old_total, move.new_total) == (8, 7)
    assert "第 9 天投狼人" in page(game, "zh")
    assert adopt(game, reading_of(game), "rules mended").result().seats[0].total == 7


def test_a_replay_with_no_ending_cannot_replace_a_confirmed_result():
    game = known.known_game(known.TO_DAY_2).append(known.known_game(known.CONCEDED).confirm("法官").confirmed)
    assert replays_differently(game)
    assert refusal(adopt, game, reading_of(game), "why") == "reading.no_ending"


@pytest.fixture
def event(tmp_path):
    event_id = make_demo(tmp_path, "zh")
    with closing(Database(tmp_path)) as database:
        yield database, event_id, confirmed_games(tmp_path, event_id, lambda *_: None)


def standings(database, event_id):
    tables = rankings(database, event_id)
    return [[(row.name, row.total, row.rank) for row in table.rows] for table in tables if table.counted]


def test_an_event_changes_only_when_adopted_and_then_as_previewed(event):
    database, event_id, games = event
    before, reading = standings(database, event_id), valued(games[0], win=0, loss=0)
    groups = event_moves(database, event_id, games, reading)
    assert standings(database, event_id) == before
    assert all(sum(move.crosses for move in group.moves) == 0 for group in groups)

    adopt_for_event(database, event_id, reading, "agreed")
    after = standings(database, event_id)
    assert after == [[(move.name, move.new_total, move.new_rank) for move in group.moves] for group in groups]
    assert after != before
    assert event_reading(database, event_id) == reading
    store = GameStore(database)
    stored = [store.load(summary.id) for summary in store.summaries()]
    assert len(stored) > len(games), "the game in play is re-scored too"
    assert all(isinstance(game.entries[-1], Rescored) and game.entries[-1].reason == "agreed" for game in stored)


def test_a_refused_adoption_leaves_the_event_as_it_was(event):
    database, event_id, games = event
    store, reading = EventStore(database), valued(games[0], win=0)
    ledger = store.ledger(event_id)
    assert refusal(adopt_for_event, database, event_id, reading, "") == "refuse.reason"
    assert refusal(adopt_for_event, database, event_id, event_reading(database, event_id), "x") == "refuse.no_change"
    assert store.ledger(event_id) == ledger

    store.put(ledger.event, organiser=False)
    assert refusal(adopt_for_event, database, event_id, reading, "x") == "event.not_organiser"
    assert refusal(adopt_for_game, database, games[0], reading, "x") == "event.not_organiser"
    assert store.ledger(event_id).games == ledger.games
