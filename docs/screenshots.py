"""Remakes docs/images from the demo tournament: `uv run python docs/screenshots.py`. It needs no display."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app.journal.game import Game
from moderator_app.practice.demo import make_demo
from moderator_app.rules.model.night_events import CheckedRole
from moderator_app.storage.database.connection import Database
from moderator_app.ui.desk import Desk
from moderator_app.ui.game.screen import GameScreen
from moderator_app.ui.routes import EventRoute, GameRoute, ReviewRoute

IMAGES = Path(__file__).parent / "images"


def save(desk: Desk, name: str) -> None:
    # Charts are drawn a moment after their screen.
    for _ in range(3):
        QTest.qWait(500)
    desk.window.grab().save(str(IMAGES / f"{name}.png"))


def show_a_check(desk: Desk, game: Game) -> None:
    """Go back to the game's last check of an exact role, and pick its target."""
    *_, (fact, check) = game.state.events(CheckedRole)
    game = game.reopen("screenshot")
    while game.state.decisions >= fact.at:
        game = game.undo()
    desk.store.save(game)
    desk.go(GameRoute(game.id))
    assert isinstance(desk.screen, GameScreen)
    desk.screen.seats[check.target].click()


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    app = QApplication(["screenshots", "-style", "fusion"])
    for lang in ("zh", "en"):
        with TemporaryDirectory() as folder:
            event_id = make_demo(Path(folder), lang)
            desk = Desk(Database(Path(folder)), lang)
            desk.navigator.home()
            desk.window.show()
            games = [desk.store.load(summary.id) for summary in desk.store.summaries("board = 'mist_armor'")]
            game = max(games, key=lambda game: len(list(game.state.events(CheckedRole))))
            suffix = ".zh" if lang == "zh" else ""
            desk.go(EventRoute(event_id, tab="rankings"))
            save(desk, f"tournament{suffix}")
            desk.go(ReviewRoute(game.id, at=game.state.decisions // 2))
            save(desk, f"review{suffix}")
            show_a_check(desk, game)
            save(desk, f"night{suffix}")
            desk.window.close()
            desk.database.close()
    app.quit()


if __name__ == "__main__":
    main()
