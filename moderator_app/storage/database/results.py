"""A row of `results`: a game's result and how it differs from its replay, so that rankings need no replay."""

import msgspec
from msgspec import Struct, structs

from moderator_app import __version__
from moderator_app.journal.entries import Difference
from moderator_app.journal.game import Game


class ResultCheck(Struct, frozen=True):
    """The fields beside those of `Result`. Release 1 wrote neither."""

    # The version whose rules replayed the game.
    checked_by: str = ""
    doubts: tuple[Difference, ...] = ()

    @property
    def current(self) -> bool:
        return self.checked_by == __version__


def result_body(game: Game) -> str:
    fields = structs.asdict(game.result()) | structs.asdict(ResultCheck(__version__, game.doubts))
    return msgspec.json.encode(fields).decode()
