"""The end of the game: a winner's seat is the MVP, a loser's the SVP."""

from moderator_app.journal.describe import describe
from moderator_app.rules.decisions import Award, Decision, Prize
from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.rules.prompts import Prompt
from moderator_app.rules.state import State
from moderator_app.ui.game.forms.base import Form, check


class EndForm(Form):
    def __init__(self, state: State, prompt: Prompt) -> None:
        super().__init__(state, prompt)
        self.award: Award | None = None

    def holds_input(self) -> bool:
        return self.award is not None

    def press(self, seat: int, variant: int = 0) -> None:
        """Pressing the holder of a prize again takes it back."""
        outcome = self.state.outcome
        prize: Prize = "mvp" if outcome and self.state.camp(seat) == outcome.winner else "svp"
        check(next(choice for choice in self.prompt.choices if choice.action == prize), seat)
        self.award = Award(prize, None if getattr(self.state, prize) == seat else seat)

    def decision(self) -> Decision:
        if self.award is None:
            raise refuse("refuse.pick_seat")
        return self.award

    def lit(self) -> tuple[int, ...]:
        return tuple(seat for c in self.prompt.choices if not getattr(self.state, c.action) for seat in c.targets)

    def _holders(self) -> dict[str, int | None]:
        holders: dict[str, int | None] = {"mvp": self.state.mvp, "svp": self.state.svp}
        return holders | ({self.award.prize: self.award.seat} if self.award else {})

    def marks(self) -> dict[int, Msg]:
        return {seat: msg(f"prize.{prize}") for prize, seat in self._holders().items() if seat}

    def summary(self) -> Msg:
        return describe(self.award) if self.award else msg("form.awards", mvp=self.state.mvp, svp=self.state.svp)

    def confirm_text(self) -> Msg:
        return msg("form.confirm_award")
