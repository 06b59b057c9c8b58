"""The library; with a `game_id`, that game's review; and with a `slide` too, its reveal."""

from typing import Any

from moderator_app.ui.desk import Desk
from moderator_app.ui.kit.screen import Screen


def build(desk: Desk, game_id: str | None = None, **params: Any) -> Screen:
    if game_id is None:
        from moderator_app.ui.review.library import LibraryScreen

        return LibraryScreen(desk, **params)
    if "slide" in params:
        from moderator_app.ui.review.reveal import RevealScreen

        return RevealScreen(desk, desk.store.load(game_id), **params)
    from moderator_app.ui.review.game_review import GameReview

    return GameReview(desk, desk.store.load(game_id), **params)
