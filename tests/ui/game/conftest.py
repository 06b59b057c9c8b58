import pytest

from moderator_app.ui.routes import GameRoute
from tests.support.judge import Judge
from tests.support.known_game import known_game


@pytest.fixture
def sit(desk):
    """Opens a game, or the known game after some decisions, and gives its judge."""

    def open_game(game, mouse=False):
        game = known_game(game) if isinstance(game, tuple) else game
        desk.store.save(game)
        desk.go(GameRoute(game.id))
        return Judge(desk, mouse)

    return open_game
