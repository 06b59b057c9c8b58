import ctypes
import struct
from ctypes import wintypes

import pytest
from msgspec.structs import replace

from moderator_app.journal.game import Game
from moderator_app.ui.kit.words import tr
from moderator_app.ui.projector.mirrors import DisplayMode, DisplayPath, shown_twice
from moderator_app.ui.routes import GameRoute
from tests.support.random_play import random_game

WM_DISPLAYCHANGE, WM_SETTINGCHANGE = 0x7E, 0x1A
LAPTOP, BEAMER = (1920, 1080, 0, 0), (1280, 720, -1280, 0)


def tell(desk, message):
    sent = wintypes.MSG(message=message)
    desk.projector.displays.watch.nativeEvent(b"windows_generic_MSG", ctypes.addressof(sent))


def open_game(desk, game=None):
    game = game or random_game(1, stop_after=4)
    desk.store.save(game)
    desk.go(GameRoute(game.id))


def warning(desk):
    return desk.window.cover.note.text() if desk.window.covered else None


@pytest.mark.parametrize(
    ("pictures", "shown", "corners"),
    [
        ([LAPTOP], [0], set()),
        ([LAPTOP, BEAMER], [0, 1], set()),
        ([LAPTOP], [0, 0], {(0, 0)}),
        ([LAPTOP, LAPTOP], [0, 1], {(0, 0)}),
        ([LAPTOP, BEAMER], [0, 1, 1], {(-1280, 0)}),
        ([LAPTOP], [0, 0xFFFFFFFF], set()),
    ],
)
def test_windows_answer_is_read_as_wingdi_lays_it_out(pictures, shown, corners):
    paths = [DisplayPath.from_buffer_copy(struct.pack("<12xI56x", mode)) for mode in shown]
    modes = [DisplayMode.from_buffer_copy(struct.pack("<16xII4xii28x", *picture)) for picture in pictures]
    assert (ctypes.sizeof(DisplayPath), ctypes.sizeof(DisplayMode)) == (72, 64)
    assert shown_twice(paths, modes) == corners


def test_duplicating_in_mid_game_covers_the_window_and_says_why(desk, room):
    open_game(desk)
    room.mirrored = {(0, 0)}
    tell(desk, WM_SETTINGCHANGE)
    assert warning(desk) is None
    tell(desk, WM_DISPLAYCHANGE)
    assert warning(desk) == tr("projector.duplicated")
    room.mirrored = set()
    tell(desk, WM_DISPLAYCHANGE)
    assert warning(desk) == tr("projector.screens_changed")


def test_a_game_opened_on_a_duplicated_screen_starts_covered_and_can_be_uncovered(desk, room):
    room.mirrored = {(0, 0)}
    tell(desk, WM_DISPLAYCHANGE)
    assert warning(desk) is None
    open_game(desk)
    assert warning(desk) == tr("projector.duplicated") and desk.window.cover.hasFocus()
    desk.window.set_covered(False)
    assert warning(desk) is None and desk.screen.hasFocus()


def test_practice_may_be_duplicated_for_a_class(desk, room):
    room.mirrored = {(0, 0)}
    game = random_game(1, stop_after=0)
    open_game(desk, Game.new(replace(game.header, practice=True)))
    assert desk.session and warning(desk) is None


def test_two_projectors_that_duplicate_each_other_are_no_danger(desk, room, beamer):
    desk.window.set_covered(False)
    room.mirrored = {(1600, 0)}
    open_game(desk)
    assert warning(desk) is None and beamer.isVisible()
