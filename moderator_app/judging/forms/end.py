"""The end of the game: a winner's seat is the MVP, a loser's the SVP."""

from moderator_app.judging.forms.base import Form
from moderator_app.rules.message import require
from moderator_app.rules.model.decisions import Award, Prize
from moderator_app.rules.model.script import Script


class EndForm(Form):
    """It holds nothing half entered: an award is recorded at the press."""

    def award(self, seat: int) -> Award:
        """Pressing the holder of a prize again takes it back."""
        require(self.state.no_such(seat))
        outcome = self.state.outcome
        prize: Prize = "mvp" if outcome and self.state.camp(seat) == outcome.winner else "svp"
        return Award(prize, None if getattr(self.state, prize) == seat else seat)

    def script(self) -> Script:
        return self.prompt.say
