"""The real window, and a judge who times each key."""

import random
import time
from contextlib import contextmanager, nullcontext
from statistics import median

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app.storage.boards import TOURNAMENT_BOARDS
from moderator_app.ui.application import preload_soon, start_application
from moderator_app.ui.desk import Desk
from moderator_app.ui.kit.charts import Chart
from moderator_app.ui.recovery import crashes
from moderator_app.ui.recovery.checking import open_checked
from moderator_app.ui.routes import GameRoute
from tests.benchmarks.figures import percentile, report
from tests.support.judge import Judge
from tests.support.pulse import INSTALLED, private_pulse
from tests.support.random_play import new_game, random_answer, shuffled_cards

# A judge reads the first prompt before his first key. Between later keys he takes no time at all.
FIRST_LOOK_MS = 500


def open_window(folder):
    if not QApplication.instance():
        start_application()
    desk = Desk(open_checked(folder), "zh")
    crashes.install(desk.window, desk.navigator, desk.folder)
    desk.navigator.home()
    desk.window.resize(1366, 768)
    desk.window.show()
    desk.window.activateWindow()
    assert QTest.qWaitForWindowExposed(desk.window)
    preload_soon()
    pause(1000)
    return desk


@contextmanager
def window_with_sound(folder):
    """The music, the bells and the voice all play, into a private PulseAudio."""
    if not INSTALLED:
        print("  PulseAudio is not installed, so these figures are without sound.")
    with private_pulse() if INSTALLED else nullcontext():
        desk = open_window(folder)
        if INSTALLED:
            desk.change_settings(night_cover=True, bells=True, step_bell=True, voice="all", sound_offered=True)
        yield desk
        assert desk.sounds.audible() or not INSTALLED
        desk.window.close()


def pause(milliseconds):
    """Timers run, and deleted widgets go, as between a person's keys."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def paint():
    """Lay out and paint what is pending, but run no timer."""
    QApplication.sendPostedEvents()
    QApplication.sendPostedEvents()


def chart_pending(desk):
    return any(chart.isVisible() and chart._stale for chart in desk.screen.findChildren(Chart))


def settle(desk):
    while desk.window.jobs or chart_pending(desk):
        pause(1)
    paint()


def time_to_open(desk, route):
    start, before = time.perf_counter(), desk.screen
    desk.go(route)
    paint()
    settle(desk)
    assert desk.screen is not before
    return time.perf_counter() - start


def fresh_game(number):
    names = tuple(f"示例{number * 12 + seat:03}" for seat in range(12))
    return new_game(TOURNAMENT_BOARDS[number % 3], "lap", names=names)


def answers(judge, seed):
    rng = random.Random(seed)
    cards = shuffled_cards(judge.game.state, rng)
    while judge.game.state.outcome is None:
        yield random_answer(judge.game.state, rng, cards)


class TimedJudge(Judge):
    """Times are in milliseconds.

    `presses` are whole, `without_flush` the same less their commits, and `saves` (whole, commit) of those that saved.
    """

    def __init__(self, desk):
        super().__init__(desk)
        self.presses, self.saves, self.charts, self._in_commit = [], [], [], 0
        self.without_flush = []
        transaction = desk.database.transaction

        @contextmanager
        def timed_transaction():
            with transaction() as connection:
                yield connection
                start = time.perf_counter()
            self._in_commit += (time.perf_counter() - start) * 1000

        desk.database.transaction = timed_transaction

    def key(self, name):
        # As if he had waited for the voice to finish: otherwise it falls behind, and few presses start a line.
        self.screen.room.table_sound.narrator.fall_silent()
        self._in_commit, start = 0, time.perf_counter()
        super().key(name)
        paint()
        self.presses.append((time.perf_counter() - start) * 1000)
        self.without_flush.append(self.presses[-1] - self._in_commit)
        if self._in_commit:
            self.saves.append((self.presses[-1], self._in_commit))
        if chart_pending(self.desk):
            while chart_pending(self.desk):
                pause(1)
            QApplication.processEvents()
            paint()
            self.charts.append((time.perf_counter() - start) * 1000)
        # The voice starts its line now.
        pause(2)

    def play_game(self, game, seed, tab=0):
        self.desk.store.save(game)
        time_to_open(self.desk, GameRoute(game.id, tab=tab))
        pause(FIRST_LOOK_MS)
        for decision in answers(self, seed):
            self.enter(decision)
        assert self.desk.store.summary(game.id).status == "finished"
        pause(250)
        settle(self.desk)
        self.desk.navigator.home()


def compare_keys(full, empty, what):
    """The two judges played the same games, turn about. A tenth is allowed for noise."""
    report(f"key press less the flush, p99, {what}", percentile(full.without_flush, 99), "ms", most=16)
    report("key press less the flush, p99, empty library", percentile(empty.without_flush, 99), "ms")
    ratio = median(whole for whole, _ in full.saves) / median(whole for whole, _ in empty.saves)
    report("median press that saves, against the empty library", ratio, "x", most=1.1)
