"""Files saved by version 1, which every later version must open with the same scores. They are never made again."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from moderator_app.journal.log import amendments, log
from moderator_app.rules import engine
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.database.connection import FILE_NAME, VERSION, Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.events.store import EventStore, list_events
from moderator_app.storage.records.reader import read_record
from moderator_app.storage.recovery import rescue
from moderator_app.storage.recovery.backups import list_backups
from moderator_app.text import LANGUAGES, render
from tests.support.faults import edit
from tests.support.known_game import EXILE_BALLOT

FIXTURES = Path(__file__).parents[1] / "fixtures" / "v1"


def totals(result):
    return " ".join(f"{seat.total:g}" for seat in result.seats)


def scores(game):
    return {
        "status": game.status,
        "winner": game.result().winner,
        "standing": totals(game.result()),
        "replayed": totals(game.result_at(game.state)),
        "decisions": len(game.timeline.moments),
        "amendments": len(amendments(game)),
    }


def contents(database):
    store, (event,) = GameStore(database), list_events(database)
    ledger = EventStore(database).ledger(event.id)
    return {
        "games": {summary.id: scores(store.load(summary.id)) for summary in store.summaries()},
        "rankings": [
            ", ".join(f"{row.rank} {row.name} {row.total:g}" for row in ledger.standings(group)) for group in (0, 1)
        ],
    }


@pytest.fixture
def saved():
    return json.loads((FIXTURES / "scores.json").read_text("utf-8"))


@pytest.fixture
def database(tmp_path):
    shutil.copyfile(FIXTURES / FILE_NAME, tmp_path / FILE_NAME)
    with closing(Database(tmp_path, sole=True)) as database:
        yield database


def test_the_database_has_the_same_scores_and_rankings(database, saved):
    database.check()
    assert contents(database) == saved


def test_once_migrated_it_has_the_tables_of_a_new_database(database, tmp_path):
    query = "SELECT m.name, c.name, c.type FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c ORDER BY 1, 2"
    with closing(Database(tmp_path / "new")) as new:
        assert database.rows(query) == new.rows(query)


def test_the_migration_is_backed_up_and_every_name_becomes_a_member(database):
    played = {name for game in GameStore(database).summaries() for name in game.names if name}
    assert (database.version, [backup.reason for backup in list_backups(database.folder)]) == (VERSION, ["migration"])
    assert len(played) >= 24
    assert {member.name for member in MemberStore(database).roll().members()} == played


def test_a_damaged_file_that_cannot_be_migrated_is_still_rescued(tmp_path, saved):
    shutil.copyfile(FIXTURES / FILE_NAME, tmp_path / FILE_NAME)
    edit(tmp_path / FILE_NAME, "UPDATE results SET body = '{'")
    assert rescue.prepare_repair(tmp_path).salvaged == len(saved["games"])
    rescue.finish_repair(tmp_path)
    with closing(Database(tmp_path)) as database:
        assert contents(database) == saved


def test_its_stored_words_can_still_be_shown(database):
    store = GameStore(database)
    for game in (store.load(summary.id) for summary in store.summaries()):
        messages = [line.text for line in log(game)] + [line.why for s in game.result().seats for line in s.lines]
        assert all(render(message, lang) for message in messages for lang in LANGUAGES)


def test_its_unfinished_game_goes_on(database):
    store = GameStore(database)
    (summary,) = store.summaries("status = 'playing'")
    game = store.load(summary.id)
    assert engine.question(game.state).kind == "exile_vote"
    store.save(game.decide(EXILE_BALLOT))
    assert not store.load(game.id).state.alive(2)


def test_the_record_has_the_same_scores(saved):
    game = read_record(FIXTURES / "record.json").game()
    assert scores(game) == saved["games"][game.id]
