"""A season of 5,000 games: 1,250 club nights of four, among 120 members in ten teams."""

from contextlib import closing
from datetime import timedelta
from itertools import cycle

import msgspec
from msgspec.structs import replace

from moderator_app.journal.entries import new_id
from moderator_app.storage.boards import TOURNAMENT_BOARDS
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.club.seasons import SeasonStore
from moderator_app.storage.database.connection import Database
from moderator_app.tournament.seasons import Season
from moderator_app.ui.routes import LibraryRoute, SeasonsRoute
from tests.benchmarks.figures import report
from tests.benchmarks.library import open_every_screen
from tests.benchmarks.table import time_to_open, window_with_sound
from tests.support.club import Night

NIGHTS, GAMES_A_NIGHT, PLAYED = 1250, 4, 10


def played_night(database, number):
    names = [f"示例{(number * 12 + place) % 120:03}" for place in range(15)]
    night = Night(database, f"示例之夜 {number}", names, teams={name: f"战队{name[-1]}" for name in names})
    for game in range(GAMES_A_NIGHT):
        night.judge(names[game : game + 12], number * GAMES_A_NIGHT + game, TOURNAMENT_BOARDS[game % 3])
    return night.ledger.event


def fill_season(database):
    """A few nights are played, and the rest are copies of their rows under new ids."""
    with database.transaction() as connection:
        played = [played_night(database, number) for number in range(PLAYED)]
        for number, old in zip(range(PLAYED, NIGHTS), cycle(played)):
            new = replace(old, id=new_id(), name=f"示例之夜 {number}", created=old.created - timedelta(number))
            body = msgspec.json.encode(new).decode()
            connection.execute("INSERT INTO events VALUES (?, ?, 0, 1, ?)", (new.id, new.name, body))
            for fixture in old.fixtures:
                ids = {"new": new.game_id(fixture), "old": old.game_id(fixture), "event": new.id, "was": old.id}
                copies = {
                    "games": "created, updated, title, board, board_name, :event, practice, status, winner, round,"
                    " night, names FROM games WHERE id",
                    "headers": "replace(replace(body, :old, :new), :was, :event) FROM headers WHERE game",
                    "entries": "place, id, body FROM entries WHERE game",
                    "results": "body FROM results WHERE game",
                }
                for table, rest in copies.items():
                    connection.execute(f"INSERT INTO {table} SELECT :new, {rest} = :old", ids)
        # Link the copies' players to members, as storing each event would have.
        MemberStore(database).roll()
        SeasonStore(database).put(Season(name="示例赛季", open=True, best=100, min_games=10))


def measure(scratch):
    with closing(Database(scratch / "full")) as database:
        fill_season(database)
    with window_with_sound(scratch / "full") as desk:
        open_every_screen(desk)
        report("the ladder again, with its chart", time_to_open(desk, SeasonsRoute()), "s", most=1)
        assert desk.screen.standings.games == NIGHTS * GAMES_A_NIGHT
        report("counting every career, in the background", time_to_open(desk, LibraryRoute(tab=1)), "s")
