"""An event of 240 players: its draw, merging it, and playing the last four of its sixty games."""

import time
from contextlib import closing
from functools import partial

from msgspec.structs import replace

from moderator_app.journal.entries import new_id
from moderator_app.journal.game import Game
from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.file import read_event
from moderator_app.storage.events.merge import merge
from moderator_app.storage.events.store import EventStore
from moderator_app.ui.routes import EventRoute
from tests.benchmarks.figures import report
from tests.benchmarks.table import TimedJudge, compare_keys, open_window, time_to_open
from tests.support.events import Laptop, drawn, staged

RANKINGS_TAB = 1


def merging(folder, groups):
    """Seconds to read and merge a file with every game confirmed: the best of three."""
    event, times = drawn(groups=groups, final_boards=()).event, []
    with closing(Database(folder)) as database, database.transaction():
        laptop = Laptop(folder, event, database)
        for fixture in event.fixtures:
            # The same six games over and over, so that both sizes have games of one length.
            laptop.play(fixture.group, fixture.number, fixture.group % 2)
        path = laptop.export()
    for turn in range(3):
        with closing(Database(folder / str(turn))) as database:
            store = Laptop(database.folder, event, database).store
            start = time.perf_counter()
            merge(store, [read_event(path)])
            times.append(time.perf_counter() - start)
    return min(times)


def measure(scratch):
    start = time.perf_counter()
    staged(240, {})
    report("drawing three reshuffled rounds for 240", time.perf_counter() - start, "s", most=2)
    small, large = merging(scratch / "24", 2), merging(scratch / "240", 20)
    report("merging an event of 240", large, "s")
    report("the same, against one of 24", large / small, "x", most=11)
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
