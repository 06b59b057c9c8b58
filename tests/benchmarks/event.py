"""An event of 240 players: twenty groups, with all but four of their sixty games confirmed."""

from contextlib import closing
from functools import partial

from msgspec.structs import replace

from moderator_app.journal.entries import new_id
from moderator_app.journal.game import Game
from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.store import EventStore
from moderator_app.ui.routes import EventRoute
from tests.benchmarks.figures import report
from tests.benchmarks.table import TimedJudge, compare_keys, open_window, time_to_open
from tests.support.events import Laptop, drawn

RANKINGS_TAB = 1


def measure(scratch):
    event = drawn(groups=20, final_boards=()).event
    left = [event.fixtures_of(group)[-1] for group in range(4)]
    with closing(Database(scratch / "full")) as database, database.transaction():
        laptop = Laptop(database.folder, event, database)
        for seed, fixture in enumerate(event.fixtures):
            if fixture not in left:
                laptop.play(fixture.group, fixture.number, seed)
    desk = open_window(scratch / "full")
    report(f"opening an event of {len(event.players)}", time_to_open(desk, EventRoute(event.id)), "s", most=1)
    full, empty = TimedJudge(desk), TimedJudge(open_window(scratch / "empty"))
    for seed, fixture in enumerate(left):
        game = desk.store.load(EventStore(desk.database).open_game(event.id, fixture))
        alone = Game.new(replace(game.header, id=new_id(), event=""))
        turns = [partial(full.play_game, game, seed, RANKINGS_TAB * (seed // 2)), partial(empty.play_game, alone, seed)]
        for play in reversed(turns) if seed % 2 else turns:
            play()
    compare_keys(full, empty, "in the event")
