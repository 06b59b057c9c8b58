import pytest
from PySide6.QtWidgets import QApplication


@pytest.fixture
def review(desk):
    """Stores a game and opens its review."""

    def show(game, **params):
        desk.store.save(game)
        desk.go("review", game_id=game.id, **params)
        QApplication.processEvents()
        return desk.screen

    return show
