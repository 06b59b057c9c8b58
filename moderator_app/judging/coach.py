"""The hooks through which practice mode steers the game screen."""

from moderator_app.judging.veil import OPEN, Veil
from moderator_app.rules.message import Msg
from moderator_app.rules.model.chip import Chip
from moderator_app.rules.model.decisions import Decision


class Coach:
    """Under a coach each prompt takes one decision, speeches are not timed one by one, and nothing is undone."""

    def veil(self) -> Veil:
        return OPEN

    def holds_input(self) -> bool:
        """While true the prompt's own form is put away, and seats go to `seat_pressed`."""
        return False

    def seat_pressed(self, seat: int) -> None:
        pass

    def marks(self) -> dict[int, Msg]:
        """What the trainee has picked, or should have."""
        return {}

    def chips(self) -> dict[int, Chip]:
        """What the table shows, such as who points or whose hand is up."""
        return {}

    def decide(self, decision: Decision) -> None:
        """Receives each decision instead of the game."""
        raise NotImplementedError

    def refused(self, reason: Msg) -> None:
        """Called when the trainee's entry is refused."""
