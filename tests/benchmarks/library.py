"""A library of 5,000 games: opening each screen, pressing keys, and saving during a backup."""

import time
from contextlib import closing
from statistics import median
from threading import Thread
from typing import get_args

from moderator_app.practice.course import guided_game
from moderator_app.practice.exercise import practice_game
from moderator_app.practice.slides import sign_slides
from moderator_app.practice.trouble import TROUBLES
from moderator_app.practice.watching import watched_night
from moderator_app.rules.message import msg
from moderator_app.storage.club.seasons import SeasonStore
from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.store import list_events
from moderator_app.storage.recovery import backups
from moderator_app.tournament.seasons import Season
from moderator_app.ui import routes
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.practice.lesson import Lesson
from tests.benchmarks.data import fill_library
from tests.benchmarks.figures import percentile, report
from tests.benchmarks.table import TimedJudge, answers, compare_keys, fresh_game, open_window, paint, pause, settle
from tests.support.club import Night

GAMES = 5000
SECONDS_BETWEEN_SAVES = 0.02


def every_route(desk):
    """The folder must hold an event and a confirmed game."""
    event, played = list_events(desk.database)[0].id, desk.store.summaries("status = 'confirmed'", limit=1)[0].id
    desk.store.save(fresh := fresh_game(0))
    setup, scoring = fresh.header.setup, fresh.header.scoring
    found = [
        routes.SeasonsRoute(),
        routes.BoardsRoute(),
        routes.NewGameRoute(),
        routes.GameRoute(fresh.id),
        routes.EventListRoute(),
        routes.EventRoute(event),
        routes.EventSetupRoute(),
        routes.RosterRoute(event),
        routes.MembersRoute(),
        routes.LibraryRoute(),
        routes.ReviewRoute(played),
        routes.RevealRoute(played),
        routes.CourseRoute(),
        routes.TourRoute(),
        routes.SlidesRoute("signs", msg("course.signs"), sign_slides([setup])),
        routes.WatchRoute("night", watched_night(setup, scoring)),
        routes.PracticeRoute(),
        routes.ReadinessRoute(),
        routes.LessonRoute(Lesson(guided_game(setup, scoring))),
        routes.RejudgeRoute(played),
        routes.TroubleRoute(TROUBLES[0], setup, scoring, seed=1),
        routes.RehearsalRoute(practice_game(setup, scoring)),
        routes.HomeRoute(),
    ]
    assert set(map(type, found)) == set(get_args(routes.Route))
    return found


def time_to_paint(desk, route, clock):
    """Milliseconds until the screen is painted. A chart or a background job may follow."""
    start, before = clock(), desk.screen
    desk.go(route)
    paint()
    taken = clock() - start
    assert desk.screen is not before
    settle(desk)
    return taken * 1000


def open_every_screen(desk, clock=time.perf_counter):
    """Each figure is for the first time since launch, and so includes loading the screen's code."""
    for route in every_route(desk):
        most = 1000 if isinstance(route, routes.SeasonsRoute) else 300
        report(f"opening {type(route).__name__}", time_to_paint(desk, route, clock), "ms", most=most)
        desk.navigator.home()
        pause(1)


def timed_save(database):
    """Milliseconds spent waiting for the database, and on the whole of a small save with the disk's flush."""
    start = time.perf_counter()
    with database.transaction():
        entered = time.perf_counter()
        database.keep("benchmark", str(start))
    whole = time.perf_counter() - start
    time.sleep(SECONDS_BETWEEN_SAVES)
    return (entered - start) * 1000, whole * 1000


def compare_saves(database):
    """Saves during a backup that also prunes an older one, then as many with no backup."""
    backups.KEPT_ALWAYS, backups.BUDGET = 1, 0
    start = time.perf_counter()
    backups.back_up(database, "game")
    report("a checked backup, which runs in the background", time.perf_counter() - start, "s")
    backup, during = Thread(target=backups.back_up, args=(database, "game")), []
    backup.start()
    while backup.is_alive():
        during.append(timed_save(database))
    without = [timed_save(database) for _ in during]
    for what, saves in (("during a backup", during), ("with no backup", without)):
        waits, wholes = zip(*saves, strict=True)
        report(f"{len(saves)} saves {what}, median", median(wholes), "ms")
        report("  slowest, with the disk's flush", max(wholes), "ms")
        report("  wait for the database, p99", percentile(waits, 99), "ms", most=1)
        report("  wait for the database, longest", max(waits), "ms")


def keys_during_a_backup(judge):
    desk, game = judge.desk, fresh_game(0)
    desk.store.save(game)
    time_to_paint(desk, routes.GameRoute(game.id), time.perf_counter)
    judge.presses.clear()
    run_job(desk.window, "", lambda _: backups.back_up(desk.database, "game"), lambda _: None)
    for decision in answers(judge, 0):
        if desk.window.jobs:
            judge.enter(decision)
    desk.finish()
    report("key press less the flush, p99, during a backup", percentile(judge.without_flush, 99), "ms", most=16)


def fill(database):
    """Quick games, and one club night. The `season` row opens the same screens over 1,250 nights."""
    fill_library(database, GAMES)
    names = [f"示例{number:03}" for number in range(12)]
    Night(database, "示例之夜", names).judge(names)
    SeasonStore(database).put(Season(name="示例赛季", open=True))


def measure(scratch):
    with closing(Database(scratch / "full")) as database:
        fill(database)
    report(f"database of {GAMES} games", database.path.stat().st_size / 1e6, "MB")
    desk = open_window(scratch / "full")
    open_every_screen(desk)
    compare_saves(desk.database)
    full, empty = TimedJudge(desk), TimedJudge(open_window(scratch / "empty"))
    for number in range(6):
        # Whoever plays a game second finds its pictures already painted.
        for judge in (empty, full) if number % 2 else (full, empty):
            judge.play_game(fresh_game(number), number)
    compare_keys(full, empty, f"{GAMES} games")
    keys_during_a_backup(full)
