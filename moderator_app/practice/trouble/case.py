"""One scene of trouble, as it is put to the trainee."""

from msgspec import Struct

from moderator_app.journal.game import Game
from moderator_app.rules.message import Arg


class TroubleCase(Struct, frozen=True):
    # As the trainee finds it, and as one right way leaves it.
    game: Game
    mended: Game
    # What happened at the table. They fill the scene's texts.
    details: dict[str, Arg]
    # Who has had the floor, in order. The last is still speaking.
    floor: tuple[int, ...] = ()
