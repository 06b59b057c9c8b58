import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QLabel

from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import GameRoute
from tests.support.random_play import random_game
from tests.support.window import press

BEAMER = QRect(1600, 0, 1280, 720)


@pytest.fixture(autouse=True)
def playing(desk):
    game = random_game(1, stop_after=4)
    desk.store.save(game)
    desk.go(GameRoute(game.id))


def warning(desk):
    return desk.window.cover.note.text() if desk.window.covered else None


def test_f9_fills_the_other_screen_and_leaves_the_judge_alone(desk, room):
    room.plug()
    desk.window.set_covered(False)
    press(desk, Qt.Key.Key_F9)
    window = desk.projector.window
    assert desk.projector.active and window.isVisible() and window.geometry() == BEAMER
    assert not desk.window.covered
    desk.projector.toggle()
    assert not desk.projector.active and not window.isVisible()


@pytest.mark.parametrize("mirrored", [False, True])
def test_with_no_separate_screen_it_warns_and_covers_and_then_waits_for_one(desk, room, mirrored):
    if mirrored:
        room.plug(place=(0, 0, 1280, 720))
    desk.window.set_covered(False)
    desk.projector.toggle()
    assert not desk.projector.active and warning(desk) == tr("projector.no_screen")
    room.plug()
    assert desk.projector.active and desk.projector.window.geometry() == BEAMER and desk.window.covered


def test_plugging_in_during_a_game_covers_even_with_the_projector_off(desk, room):
    room.plug(place=(0, 0, 1280, 720))
    assert warning(desk) == tr("projector.screens_changed") and not desk.projector.active
    desk.window.set_covered(False)
    desk.navigator.home()
    room.unplug()
    assert not desk.window.covered


def test_unplugging_hides_the_projector_until_it_is_back(desk, room, beamer):
    desk.window.set_covered(False)
    room.unplug()
    assert desk.window.covered and not beamer.isVisible()
    place = room.plug(place=(-1920, 0, 1920, 1080))
    assert beamer.isVisible() and beamer.geometry() == place


def test_when_the_lid_closes_the_judges_window_is_covered_and_never_takes_the_projectors_screen(desk, room, beamer):
    desk.window.set_covered(False)
    room.unplug("laptop")
    assert desk.window.covered
    # The system moves it to the one screen that is left, and does not move it back.
    desk.window.move(1600, 0)
    laptop = room.plug("laptop", (0, 0, 1600, 900))
    assert laptop.contains(desk.window.geometry()) and desk.window.covered
    assert beamer.isVisible() and beamer.geometry() == BEAMER


def test_dragging_the_judges_window_onto_the_projector_covers_it_and_brings_it_back(desk, beamer, qtbot):
    desk.window.set_covered(False)
    desk.window.move(400, 40)
    assert warning(desk) == tr("projector.moved_back")
    qtbot.waitUntil(lambda: not BEAMER.intersects(desk.window.geometry()))


def test_with_three_screens_each_start_takes_the_next(desk, room, beamer):
    third = room.plug("wall", (0, 900, 1024, 768))
    assert beamer.geometry() == BEAMER
    desk.projector.toggle()
    desk.projector.toggle()
    assert beamer.geometry() == third


def test_a_presented_widget_needs_a_second_screen_and_leaves_with_its_screen(desk, room):
    reveal = QLabel("roles")
    assert desk.projector.present(reveal) is False and not reveal.isVisible() and not desk.window.covered
    room.plug()
    assert desk.projector.present(reveal) is True
    desk.projector.toggle()
    desk.projector.toggle()
    assert reveal.isVisible() and reveal.window() is desk.projector.window
    desk.navigator.home()
    assert reveal.parent() is None and not reveal.isVisible() and desk.projector.active


TWO_SCREENS = """
import pathlib
from PySide6.QtWidgets import QApplication
from moderator_app.storage.database.connection import Database
from moderator_app.ui.desk import Desk

app = QApplication([])
desk = Desk(Database(pathlib.Path("data")), "en")
desk.navigator.home()
desk.window.setGeometry(700, 40, 1366, 768)
desk.window.show()
desk.projector.toggle()
app.processEvents()
window = desk.projector.window
print(window.screen().name(), *window.geometry().getRect(), window.isFullScreen())
print(desk.window.geometry().right() < 1600, desk.window.covered)
desk.window.close()
print(window.isVisible())
"""


def on_screens(screens, script, folder):
    (folder / "screens.json").write_text(json.dumps({"screens": screens}))
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"}
    ran = subprocess.run([sys.executable, "-c", script], cwd=folder, env=env, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout.splitlines()


def test_on_qts_own_screens_a_window_that_lies_across_both_is_moved_off(tmp_path):
    screens = [
        {"name": "laptop", "x": 0, "y": 0, "width": 1600, "height": 900},
        {"name": "beamer", "x": 1600, "y": 0, "width": 1024, "height": 768},
    ]
    assert on_screens(screens, TWO_SCREENS, tmp_path) == ["beamer 1600 0 1024 768 True", "True True", "False"]


SCALED = """
import pathlib
from moderator_app.storage.database.connection import Database
from moderator_app.ui.application import start_application
from moderator_app.ui.desk import Desk

app = start_application()
assert app.primaryScreen().name() == "laptop", "Qt takes the first by name"
desk = Desk(Database(pathlib.Path("data")), "en")
desk.navigator.home()
desk.window.setGeometry(10, 40, 1340, 700)
desk.window.show()
desk.projector.toggle()
app.processEvents()
print(desk.projector.active and desk.projector.window.screen().name(), desk.window.covered)
desk.window.close()
"""


@pytest.mark.parametrize(
    ("laptop", "percent", "corner", "outcome"),
    [
        ((1366, 768), 125, (-1920, 0), "wall False"),
        ((1366, 768), 125, (0, -1080), "wall False"),
        ((1366, 768), 125, (1366, 0), "wall False"),
        ((1920, 1080), 175, (-1920, 0), "wall False"),
        ((1920, 1080), 125, (1920, 0), "wall False"),
        ((1366, 768), 125, (0, 0), "False True"),
        # It shows the laptop's right edge, though by Qt's figures they are apart.
        ((1920, 1080), 125, (1700, 0), "False True"),
    ],
)
def test_beside_a_scaled_laptop_screens_are_compared_in_pixels(tmp_path, laptop, percent, corner, outcome):
    screens = [
        {"name": "wall", "x": corner[0], "y": corner[1], "width": 1920, "height": 1080},
        {"name": "laptop", "x": 0, "y": 0, "width": laptop[0], "height": laptop[1], "logicalDpi": 96 * percent // 100},
    ]
    assert on_screens(screens, SCALED, tmp_path) == [outcome]
