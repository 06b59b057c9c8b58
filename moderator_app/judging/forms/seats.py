"""Several seats at once: who woke, who runs, who withdraws."""

from moderator_app.judging.forms.base import SIGN_UP_KEY, Form, Option, SideForm, Slot
from moderator_app.judging.view import Button
from moderator_app.rules import engine
from moderator_app.rules.day.election import can_mend_sign_up, standing
from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.decisions import Candidates, Decision, Seats, Withdraw
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.script import Enter, Script
from moderator_app.rules.model.state import State


class SeatsForm(Form):
    def __init__(self, state: State, prompt: Prompt) -> None:
        super().__init__(state, prompt)
        self.choice = prompt.choices[0]
        self.many = self.choice.picks > 1
        self.picked: frozenset[int] = frozenset()
        # Seats of an earlier answer. The first press on one only agrees with it, so that typing it again is safe.
        self.inherited: frozenset[int] = frozenset()
        self.agreed: int | None = None
        self.none = False

    def contents(self) -> object:
        return self.picked, self.inherited, self.none

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Seats | Withdraw):
            self.picked = self.inherited = frozenset(earlier.seats) & set(self.choice.targets)
            self.none = not earlier.seats

    def press(self, seat: int, variant: int = 0) -> None:
        require(self.choice.refusals.get(seat))
        if self.many and seat not in self.picked and len(self.picked) == self.choice.picks:
            raise refuse("form.enough_seats", count=self.choice.picks)
        self.none, self.agreed = False, seat if seat in self.inherited else None
        if not self.agreed:
            self.picked = self.picked ^ {seat} if self.many else frozenset({seat})
        self.inherited = self.inherited - {seat} if self.many else frozenset()

    def leads_next_picks(self) -> bool:
        return False

    def nobody(self) -> None:
        self.picked, self.inherited, self.agreed, self.none = frozenset(), frozenset(), None, True

    def _everyone(self) -> None:
        self.picked, self.inherited, self.none = frozenset(self.choice.targets), frozenset(), False

    def options(self) -> list[Option]:
        return [Option(Button(msg("form.everyone"), "A"), self._everyone)] if self.prompt.question.kind == "run" else []

    def seats(self) -> tuple[int, ...]:
        return tuple(sorted(self.picked))

    def decision(self) -> Decision:
        if not self.picked and not self.none:
            raise refuse("form.pick_first")
        return Seats(self.seats())

    def lit(self) -> tuple[int, ...]:
        return self.choice.targets

    def marks(self) -> dict[int, Msg]:
        return dict.fromkeys(self.picked, msg(f"action.{self.choice.action}"))

    def slot(self, group: str) -> Slot:
        picked = msg("decision.move", action=self.choice.action, seats=self.seats())
        return Slot(self.ask(), picked if self.picked or self.none else None)

    def ask(self) -> Msg:
        return self.prompt.ask

    def remark(self) -> Msg | None:
        if self.agreed and self.many:
            return msg("form.already_in", seat=self.agreed)
        lacking = self.choice.picks - len(self.picked) if self.prompt.question.kind == "claim" and self.picked else 0
        return msg("form.claims_lacking", count=lacking) if lacking else None

    def nobody_text(self) -> Msg | None:
        return msg("form.nobody")


class WithdrawForm(SeatsForm):
    """Withdrawals in the middle of the speeches."""

    def __init__(self, state: State, prompt: Prompt, seat: int | None) -> None:
        super().__init__(state, prompt)
        self.picked = self.inherited = frozenset({seat} if seat else ())

    def press(self, seat: int, variant: int = 0) -> None:
        """A seat that was chosen before may have been meant to speak next, so another takes its place."""
        guessed = self.inherited - {seat}
        super().press(seat, variant)
        self.picked, self.inherited = self.picked - guessed, frozenset()

    def fill(self, earlier: Decision) -> None:
        super().fill(earlier)
        self.inherited = frozenset()

    def pending(self) -> tuple[Decision, ...]:
        return (Withdraw(self.seats()),) if self.picked else ()

    def nobody(self) -> None:
        pass

    def decision(self) -> Decision:
        if not self.picked:
            raise refuse("refuse.pick_seat")
        return Withdraw(self.seats())

    def script(self) -> Script:
        return (Enter(),)

    def ask(self) -> Msg:
        return msg("form.who_withdraws")

    def nobody_text(self) -> Msg | None:
        return None

    def confirm_text(self) -> Msg:
        return msg("form.withdraw")


class CandidatesForm(Form):
    """Changes the list of candidates after it was announced."""

    many = True

    def __init__(self, state: State, prompt: Prompt) -> None:
        super().__init__(state, prompt)
        self.running = frozenset(standing(state))

    def contents(self) -> object:
        return self.running

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Candidates):
            self.running = frozenset(earlier.seats)

    def press(self, seat: int, variant: int = 0) -> None:
        if seat not in standing(self.state):
            engine.apply(self.state, Candidates((*standing(self.state), seat)))
        self.running ^= {seat}

    def leads_next_picks(self) -> bool:
        return False

    def decision(self) -> Decision:
        return Candidates(tuple(sorted(self.running)))

    def lit(self) -> tuple[int, ...]:
        ran = self.state.election.ran if self.state.election else ()
        return tuple(seat for seat in self.state.at_table() if seat not in ran or seat in standing(self.state))

    def marks(self) -> dict[int, Msg]:
        changed = self.running ^ set(standing(self.state))
        return {seat: msg("form.added" if seat in self.running else "form.struck") for seat in changed}

    def title(self) -> Msg:
        return msg("form.mend_sign_up")

    def script(self) -> Script:
        return (Enter(),)

    def slot(self, group: str) -> Slot:
        picked = msg("decision.candidates", seats=tuple(sorted(self.running)))
        return Slot(msg("form.who_else_runs"), picked if self.marks() else None)


def sign_up_side(state: State, prompt: Prompt) -> dict[str, SideForm]:
    mend = SideForm(msg("form.mend_sign_up"), lambda: CandidatesForm(state, prompt))
    return {SIGN_UP_KEY: mend} if can_mend_sign_up(state) else {}
