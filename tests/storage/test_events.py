import pytest
from msgspec.structs import replace

from moderator_app.rules.message import Refusal
from moderator_app.rules.model.decisions import Adjust
from moderator_app.storage.events.rankings import adopt_scoring, ranking_changes, rankings
from moderator_app.storage.events.store import list_events
from moderator_app.text import render
from moderator_app.tournament import roster
from moderator_app.tournament.draw import draw
from moderator_app.tournament.planning import set_format, void_game
from tests.support.events import Laptop, drawn


@pytest.fixture
def laptop(tmp_path):
    return Laptop(tmp_path, drawn(house_rules={"merchant_dies": False}).event)


def test_a_game_is_made_once_from_its_fixture(laptop):
    game, fixture = laptop.game(1, 3), laptop.fixture(1, 3)
    assert game.header == laptop.game(1, 3).header
    assert (game.header.title, game.header.player_ids) == ("Group B, game 3", fixture.seats)
    assert (game.header.setup.board.id, game.header.setup.rules.merchant_dies) == ("awakened_wolf_king", False)


@pytest.mark.parametrize("entered", [None, 0, 8])
def test_lateness_is_one_foul_whenever_it_is_marked(laptop, entered):
    if entered is not None:
        laptop.play(0, 1, stop_after=entered)
    laptop.change(roster.mark_late, laptop.fixture(0, 1).seats[4], -1, "ten minutes")
    laptop.change(roster.check_in, list(laptop.ledger.event.names))
    assert laptop.ledger.under_way() == bool(entered)
    seats = laptop.play(0, 1).result().seats
    assert [(seat.seat, seat.fouls, seat.subtotal("foul")) for seat in seats if seat.fouls] == [(5, ("late",), -1)]


def test_a_game_that_was_only_opened_follows_a_new_draw_and_new_rules(laptop):
    before = laptop.game(0, 1).header.player_ids
    laptop.change(draw, 99)
    assert before != laptop.game(0, 1).header.player_ids == laptop.fixture(0, 1).seats
    laptop.change(set_format, "x", replace(laptop.ledger.event.format, house_rules={"sheriff": False}))
    assert not laptop.game(0, 1).header.setup.rules.sheriff


def test_a_new_name_reaches_confirmed_games(laptop):
    result = laptop.play(0, 1).result()
    laptop.change(roster.rename, laptop.fixture(0, 1).seats[0], "=1+1")
    game = laptop.game(0, 1)
    assert (game.name(1), game.status, game.result()) == ("=1+1", "confirmed", result)


def test_a_voided_game_is_kept_and_its_replay_counts(laptop):
    old = laptop.play(0, 1)
    laptop.change(void_game, laptop.fixture(0, 1), "A card was seen")
    assert laptop.store.games.load(old.id).voided.reason == "A card was seen"
    new = laptop.play(0, 1, seed=2)
    totals = {new.name(seat.seat): seat.total for seat in new.result().seats}
    assert {row.name: row.total for row in laptop.ledger.standings(0)} == totals
    assert [(event.name, event.confirmed_games) for event in list_events(laptop.store.database)] == [("Sample Cup", 1)]


def test_public_rankings_hold_confirmed_games_only(laptop):
    database, game = laptop.store.database, laptop.play(0, 1, confirm=False)
    assert [(table.counted, table.rows[0].total) for table in rankings(database, laptop.id)] == [(0, 0), (0, 0)]
    best = max(seat.total for seat in game.result().seats)
    assert rankings(database, laptop.id, {game.id: game.result()})[0].rows[0].total == best
    assert rankings(database, "unknown") == []


def test_a_correction_is_previewed_in_the_rankings(laptop):
    game = laptop.play(0, 1, confirm=False)
    last = min(game.result().seats, key=lambda seat: seat.total).seat
    moves = ranking_changes(laptop.store.database, game, game.decide(Adjust(last, 50, "x")).result())
    assert render(moves[0], "en").startswith(f"Group A, {game.name(last)}: rank")
    assert moves[0].args["new"] == 1
    assert ranking_changes(laptop.store.database, game, game.result()) == []


def test_an_adopted_reading_is_logged_and_used_by_later_games(laptop):
    laptop.play(0, 1)
    scoring = laptop.ledger.event.format.scoring
    scoring = replace(scoring, points=replace(scoring.points, protect=0.2))
    with pytest.raises(Refusal):
        adopt_scoring(laptop.store.database, laptop.id, scoring, True, "")
    adopt_scoring(laptop.store.database, laptop.id, scoring, True, "As written")
    game = laptop.game(0, 2)
    assert (game.scoring.points.protect, game.badge_and_push_for_all) == (0.2, True)
    assert "As written" in render(laptop.ledger.event.log[-1].what, "en")
