"""From starting Python to a painted home screen, against a bare window."""

import os
import subprocess
import sys
import time
from contextlib import closing
from statistics import median

from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore
from tests.benchmarks.data import fill_library
from tests.benchmarks.figures import report
from tests.support.random_play import random_game

RUNS = 21
# Both stop at the same point: the event loop has started, and the window is on screen and painted.
UNTIL_PAINTED = """
import os, sys
from PySide6.QtWidgets import QApplication, QMainWindow
def until_painted(*_):
    (window,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow))
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    print("painted", flush=True)
    os._exit(0)
QApplication.exec = until_painted
"""
BARE = (
    UNTIL_PAINTED
    + "app = QApplication([]); window = QMainWindow(); window.resize(1366, 768); window.show(); app.exec()"
)
# In the order of the real command, which imports `cli` before Qt.
APP = "from moderator_app.cli import main" + UNTIL_PAINTED + "main()"


def timed(script, *arguments):
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", script, *arguments], stdout=subprocess.PIPE) as child:
        assert child.stdout.readline().strip() == b"painted"
        return (time.perf_counter() - start) * 1000


def measure(scratch):
    # An installed app has its bytecode. The first run, which is not counted, makes it.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
    with closing(Database(scratch)) as database:
        fill_library(database, 9)
        GameStore(database).save(random_game(1, stop_after=20))
    runs = [(timed(BARE), timed(APP, "--lang", "zh", "--data-dir", scratch)) for _ in range(RUNS + 1)]
    bare, app = map(median, zip(*runs[1:], strict=True))
    report(f"bare PySide6 window, median of {RUNS}", bare, "ms")
    report("home screen, with ten games stored", app, "ms")
    report("home screen against the bare window", app / bare, "x", most=2)
