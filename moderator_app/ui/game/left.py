"""What was under way when the game screen was left, or rebuilt for another language."""

from msgspec import Struct

from moderator_app.journal.timeline import Moment
from moderator_app.ui.game.forms.base import Form


class Left(Struct, frozen=True):
    entries: int
    correcting: Moment | None
    form: Form
