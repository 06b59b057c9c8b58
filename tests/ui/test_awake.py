import threading
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QObject
from wakepy import keep

from moderator_app.ui import awake
from moderator_app.ui.routes import GameRoute
from tests.support.random_play import new_game
from tests.support.screens import Room


@pytest.fixture
def system(monkeypatch, qapp):
    """What the system has been asked, and by which thread."""
    asked = []

    @contextmanager
    def presenting(**_):
        asked.append(("hold", threading.current_thread().name))
        yield
        asked.append(("release", threading.current_thread().name))

    monkeypatch.setattr(keep, "presenting", presenting)
    monkeypatch.setattr(awake, "_has_display", lambda: True)
    monkeypatch.setattr(awake, "_DELAY_SECONDS", 0)
    return asked


def held(asked):
    return sum(1 if what == "hold" else -1 for what, _ in asked)


def test_the_display_is_held_once_from_opening_a_game_to_leaving_it(system, desk, qtbot):
    game = new_game()
    desk.store.save(game)
    desk.go(GameRoute(game.id))
    awake.keep_awake(desk.screen, True)
    qtbot.waitUntil(lambda: system == [("hold", "awake")])
    desk.navigator.back()
    qtbot.waitUntil(lambda: system == [("hold", "awake"), ("release", "awake")])


def test_the_projector_holds_it_between_games_too(system, desk, qtbot, monkeypatch):
    Room(desk, monkeypatch).plug()
    desk.projector.toggle()
    qtbot.waitUntil(lambda: system == [("hold", "awake")])
    game = new_game()
    desk.store.save(game)
    desk.go(GameRoute(game.id))
    qtbot.waitUntil(lambda: held(system) == 2)
    desk.navigator.back()
    qtbot.waitUntil(lambda: held(system) == 1)
    desk.projector.toggle()
    qtbot.waitUntil(lambda: held(system) == 0)


def test_a_system_that_fails_is_only_logged(system, monkeypatch, caplog, qtbot):
    def broken(**_):
        raise OSError("no bus")

    monkeypatch.setattr(keep, "presenting", broken)
    caplog.set_level("INFO")
    awake.keep_awake(QObject(), True)
    qtbot.waitUntil(lambda: "no bus" in caplog.text)
