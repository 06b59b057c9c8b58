import pytest

from moderator_app.ui.routes import EventListRoute, EventRoute
from tests.support.events import Laptop
from tests.support.organiser import Organiser


@pytest.fixture
def at_desk(open_desk, qtbot, choose_file):
    """Opens a window on a data folder, and in it `event`, if one is given."""

    def boot(event=None, folder="data", language="en"):
        desk = open_desk(folder, language)
        organiser = Organiser(desk, qtbot, choose_file)
        organiser.laptop = Laptop(desk.data_dir, event, desk.database)
        desk.go(EventRoute(event.id) if event else EventListRoute())
        return organiser

    return boot
