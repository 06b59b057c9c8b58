from contextlib import closing
from datetime import date, datetime

import pytest

from moderator_app.journal.game import Game
from moderator_app.review.players import careers
from moderator_app.rules.model import decisions as d
from moderator_app.storage.database.connection import Database, StorageError
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.database.library import Search, counted_results, search
from tests.support import known_game as known
from tests.support.random_play import random_game

SECOND = ("Bo", "ａｎｎ ", "Anna")


def on(day, hour=12, minute=0):
    return datetime(2025, 3, day, hour, minute).astimezone()


@pytest.fixture
def store(tmp_path, monkeypatch):
    names, lost = ("Ann", "Bo", "100%_"), (*known.TO_DAY_2, d.Declare("wolves", "concession"))
    games = [
        known.known_game((*known.CONCEDED, d.Award("mvp", 1)), title="one", names=names, created=on(1, 23, 59)),
        known.known_game((*lost, d.Award("svp", 1)), title="two", names=SECOND, created=on(2, 0), event="cup"),
        known.known_game(known.CONCEDED, title="drill", names=names, created=on(3), practice=True),
        known.known_game(known.CONCEDED, title="void", names=names, created=on(4)).void("seen"),
        random_game(1, "classic_9", stop_after=5, title="open", names=names, created=on(5)),
    ]
    with closing(Database(tmp_path)) as database:
        for game in games:
            GameStore(database).save(game)
        monkeypatch.setattr(Game, "load", None)
        yield GameStore(database)


@pytest.mark.parametrize(
    ("wanted", "titles"),
    [
        (Search(), "open void drill two one"),
        (Search(words="ANNA"), "two"),
        (Search(words="bo　one"), "one"),
        (Search(words="%_"), "open void drill one"),
        (Search(words="' OR 1=1 --"), ""),
        (Search(player="An"), ""),
        (Search(player="ann", event="cup"), "two"),
        (Search(event=""), "open void drill one"),
        (Search(board="classic_9"), "open"),
        (Search(winner="wolves"), "two"),
        (Search(winner=""), "open void"),
        (Search(until=date(2025, 3, 1)), "one"),
        (Search(since=date(2025, 3, 2), until=date(2025, 3, 3)), "drill two"),
    ],
)
def test_finding_games(store, wanted, titles):
    assert [game.title for game in search(store.summaries(), wanted)] == titles.split()


def test_players_records_count_only_real_finished_games(store):
    found = {
        career.name: career for career in careers(counted_results(store.database, search(store.summaries(), Search())))
    }
    assert len(found) == 4
    ann, bo = found["ａｎｎ"], found["Bo"]
    assert (ann.overall.games, ann.overall.wins, ann.mvps, ann.svps) == (2, 2, 1, 0)
    assert ann.overall.average == (9 + 5) / 2
    assert {role: (tally.wins, tally.games) for role, tally in ann.roles.items()} == {
        "villager": (1, 1),
        "werewolf": (1, 1),
    }
    assert (bo.camps["good"].wins, bo.camps["good"].games, bo.camps["wolves"].games, bo.svps) == (0, 1, 1, 1)
    # The vote that each cast as a wolf is left out.
    assert (ann.votes_for_wolves, ann.votes) == (bo.votes_for_wolves, bo.votes) == (1, 1)


def test_a_damaged_result_is_reported_as_damage(store):
    store.database.rows("UPDATE results SET body = '{'")
    with pytest.raises(StorageError):
        careers(counted_results(store.database, store.summaries()))
