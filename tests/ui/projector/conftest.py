import pytest

from tests.support.screens import Room


@pytest.fixture
def room(desk, monkeypatch):
    return Room(desk, monkeypatch)


@pytest.fixture
def beamer(desk, room):
    """The projector's window, on a second screen."""
    room.plug()
    desk.projector.toggle()
    return desk.projector.window
