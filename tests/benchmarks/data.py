"""Games to measure with."""

from itertools import cycle

from moderator_app.storage.boards import TOURNAMENT_BOARDS
from moderator_app.storage.database.games import GameStore
from tests.support.random_play import random_game


def sample_game(seed):
    names = tuple(f"示例{(seed * 7 + seat) % 120:03}" for seat in range(12))
    return random_game(seed, TOURNAMENT_BOARDS[seed % 3], names=names)


def fill_library(database, count, played=50):
    """`played` different confirmed games, then copies of their rows under new ids."""
    games = [sample_game(seed).confirm("示例法官") for seed in range(min(count, played))]
    with database.transaction() as connection:
        for game in games:
            GameStore(database).save(game)
        columns = [name for (name,) in connection.execute("SELECT name FROM pragma_table_info('games')")]
        for number, game in zip(range(count - len(games)), cycle(games)):
            ids, earlier = {"new": f"{game.id[:-8]}{number:08}", "old": game.id}, number * 20_000
            copies = {
                "games": f"created - {earlier}, updated - {earlier}, {', '.join(columns[3:])} FROM games WHERE id",
                "headers": "replace(body, :old, :new) FROM headers WHERE game",
                "entries": "place, id, body FROM entries WHERE game",
                "results": "body FROM results WHERE game",
            }
            for table, rest in copies.items():
                connection.execute(f"INSERT INTO {table} SELECT :new, {rest} = :old", ids)
