"""An event of 240 players: twenty groups, with all but four of their sixty games confirmed."""

from contextlib import closing

from msgspec.structs import replace

from moderator_app.journal.entries import new_id
from moderator_app.journal.game import Game
from moderator_app.storage.database import Database
from tests.benchmarks.figures import report
from tests.benchmarks.table import TimedJudge, compare_keys, open_window, time_to_open
from tests.support.sample_event import drawn_event, open_fixture, play_fixture

RANKINGS_TAB = 1


def measure(scratch):
    with closing(Database(scratch / "full")) as database, database.transaction():
        event = drawn_event(database, groups=20, final_boards=())
        left = [event.fixtures_of(group)[-1] for group in range(4)]
        for seed, fixture in enumerate(event.fixtures):
            if fixture not in left:
                play_fixture(database, event, fixture, seed)
    desk = open_window(scratch / "full")
    report(
        f"opening an event of {len(event.players)}", time_to_open(desk, "tournament", event_id=event.id), "s", most=1
    )
    full, empty = TimedJudge(desk), TimedJudge(open_window(scratch / "empty"))
    for seed, fixture in enumerate(left):
        game = open_fixture(desk.database, event, fixture)
        full.play(game, seed, RANKINGS_TAB * (seed % 2))
        empty.play(Game.new(replace(game.header, id=new_id(), event="")), seed)
    compare_keys(full, empty, "in the event")
