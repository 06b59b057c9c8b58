"""A library of 5,000 games."""

import time
from contextlib import closing

from moderator_app.storage.database.connection import Database
from moderator_app.storage.recovery.backups import back_up
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.routes import GameRoute, LibraryRoute
from tests.benchmarks.data import fill_library
from tests.benchmarks.figures import percentile, report
from tests.benchmarks.table import TimedJudge, answers, compare_keys, fresh_game, open_window, time_to_open

GAMES = 5000


def measure(scratch):
    with closing(Database(scratch / "full")) as database:
        fill_library(database, GAMES)
    report(f"database of {GAMES} games", database.path.stat().st_size / 1e6, "MB")
    desk = open_window(scratch / "full")
    report("opening the library", time_to_open(desk, LibraryRoute()), "s", most=1)
    full, empty = TimedJudge(desk), TimedJudge(open_window(scratch / "empty"))
    for number in range(6):
        # Whoever plays a game second finds its pictures already painted.
        for judge in (empty, full) if number % 2 else (full, empty):
            judge.play_game(fresh_game(number), number)
    compare_keys(full, empty, f"{GAMES} games")

    game = fresh_game(0)
    desk.store.save(game)
    time_to_open(desk, GameRoute(game.id))
    full.presses.clear()
    run_job(desk.window, "", lambda _: back_up(desk.database, "game"), lambda _: None)
    for decision in answers(full, 0):
        if desk.window.jobs:
            full.enter(decision)
    desk.finish()
    report(f"key press during a backup, p99 of {len(full.presses)}", percentile(full.presses, 99), "ms", most=16)
    start = time.perf_counter()
    back_up(desk.database, "game")
    report("a checked backup, which runs in the background", time.perf_counter() - start, "s")
