"""The end of the game: a winner's seat is the MVP, a loser's the SVP."""

from moderator_app.judging.forms.base import Form
from moderator_app.rules.message import require
from moderator_app.rules.model.decisions import Award, Decision, Prize
from moderator_app.rules.model.script import Script


class EndForm(Form):
    """Has no draft: an award is recorded as soon as its seat is pressed."""

    def award(self, seat: int, correcting: Decision | None = None) -> Award:
        """Pressing the holder of a prize again takes it back. A scapegoat is corrected to another scapegoat."""
        require(self.state.no_such(seat))
        if isinstance(correcting, Award) and correcting.prize == "scapegoat":
            return Award("scapegoat", seat)
        outcome = self.state.outcome
        prize: Prize = "mvp" if outcome and self.state.camp(seat) == outcome.winner else "svp"
        return Award(prize, None if getattr(self.state, prize) == seat else seat)

    def script(self) -> Script:
        return self.prompt.say
