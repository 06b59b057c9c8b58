import pytest

from moderator_app.rules.message import Refusal
from moderator_app.rules.model import decisions as d
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.database.summaries import unfinished
from moderator_app.storage.records.importing import import_record
from moderator_app.storage.records.reader import record_from
from moderator_app.storage.records.writer import record_data
from tests.support.known_game import CONCEDED, TO_WITCH, known_game


@pytest.fixture
def store(tmp_path):
    database = Database(tmp_path)
    yield GameStore(database)
    database.close()


def imported(store, game):
    return import_record(store, record_from(record_data(game)))


def test_a_saved_game_loads_the_same_with_its_result(store):
    game = known_game(CONCEDED, names=("'; DROP TABLE games; --",))
    store.save(game)
    assert store.load(game.id) == game
    assert store.result(game.id) == game.result()
    assert unfinished(store.database) == []


def test_undo_past_the_end_makes_it_unfinished_again(store):
    game = known_game(CONCEDED)
    store.save(game)
    store.save(game.undo())
    assert store.result(game.id) is None
    assert [summary.id for summary in unfinished(store.database)] == [game.id]


def test_a_stale_copy_cannot_overwrite_the_journal(store):
    game = known_game(TO_WITCH)
    kept = game.decide(d.Act())
    store.save(kept)
    with pytest.raises(Refusal):
        store.save(game.decide(d.act("save", 9)))
    assert store.load(game.id) == kept


def test_importing_adds_extends_or_keeps_both_and_never_overwrites(store):
    early = known_game(TO_WITCH)
    passed, saved = early.decide(d.Act()), early.decide(d.act("save", 9))
    relations = [imported(store, game)[1] for game in (early, early, passed, early, saved, saved)]
    assert relations == ["new", "same", "extends", "behind", "diverges", "same"]
    assert sorted(store.load(s.id).entries == passed.entries for s in store.summaries()) == [False, True]


def test_a_record_with_no_journal_is_imported_once(store):
    data = record_data(known_game(CONCEDED))
    del data["journal"]
    assert [import_record(store, record_from(data))[1] for _ in range(2)] == ["new", "same"]
