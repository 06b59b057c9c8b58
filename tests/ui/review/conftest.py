import pytest
from PySide6.QtWidgets import QApplication

from moderator_app.ui.routes import ReviewRoute


@pytest.fixture
def review(desk):
    """Stores a game and opens its review, or another route that takes its id."""

    def show(game, route=ReviewRoute, **place):
        desk.store.save(game)
        desk.go(route(game.id, **place))
        QApplication.processEvents()
        return desk.screen

    return show
