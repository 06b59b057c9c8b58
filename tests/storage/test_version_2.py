"""A database saved by version 2, which every later version must open as it was. It is never made again."""

import json
import shutil
from contextlib import closing
from pathlib import Path

from moderator_app.review.players import careers
from moderator_app.storage.club.careers import member_results
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.club.seasons import SeasonStore
from moderator_app.storage.database.connection import FILE_NAME, Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.database.library import Search
from moderator_app.storage.events.store import EventStore, list_events
from tests.storage.test_version_1 import scores

FIXTURES = Path(__file__).parents[1] / "fixtures" / "v2"


def contents(database):
    store, seasons, roll = GameStore(database), SeasonStore(database), MemberStore(database).roll()
    former, games = roll.former_names(), store.summaries()
    ledgers = [EventStore(database).ledger(event.id) for event in list_events(database)]
    ladders = [seasons.standings(season) for season in seasons.seasons()]
    return {
        "games": {summary.id: scores(store.load(summary.id)) for summary in games},
        "rankings": {
            f"{ledger.event.name} {group}": ", ".join(f"{r.rank} {r.name} {r.total:g}" for r in ledger.standings(group))
            for ledger in ledgers
            for group in ledger.event.tables
        },
        "members": {each.id: " / ".join((each.name, each.team or "", *former[each.id])) for each in roll.members()},
        "careers": {
            career.id: f"{career.overall.games} games, {career.overall.points:g} points"
            for career in careers(member_results(database, roll, games, Search()))
        },
        "seasons": {
            each.season.name: [
                ", ".join(f"{rung.rank} {rung.name} {rung.points:g}" for rung in rungs)
                for rungs in (each.players, each.teams)
            ]
            for each in ladders
        },
    }


def test_the_database_has_the_same_scores_members_and_ladders(tmp_path):
    shutil.copyfile(FIXTURES / FILE_NAME, tmp_path / FILE_NAME)
    with closing(Database(tmp_path, sole=True)) as database:
        database.check()
        assert contents(database) == json.loads((FIXTURES / "scores.json").read_text("utf-8"))
