from moderator_app.practice.demo import make_demo
from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.store import EventStore


def test_the_demo_is_in_mid_play_and_is_made_once(tmp_path):
    event_id = make_demo(tmp_path, "en")
    assert make_demo(tmp_path, "zh") == event_id
    ledger = EventStore(Database(tmp_path)).ledger(event_id)
    assert sorted(game.status for game in ledger.games.values()) == [*["confirmed"] * 5, "playing"]
    assert len(ledger.event.players) == 24
