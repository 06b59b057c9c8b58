"""Several seats at once: who woke, who runs, who withdraws. And speeches, which may have withdrawals."""

from typing import Self

from moderator_app.rules.decisions import Decision, Proceed, Seats, Withdraw
from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.rules.prompts import Prompt
from moderator_app.rules.state import State
from moderator_app.ui.game.clock import Clock
from moderator_app.ui.game.forms.base import Form, Option, check


class SeatsForm(Form):
    def __init__(self, state: State, prompt: Prompt) -> None:
        super().__init__(state, prompt)
        self.picked: list[int] = []
        self.none = False

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Seats | Withdraw):
            self.picked = [seat for seat in earlier.seats if seat in self.lit()]

    def holds_input(self) -> bool:
        return bool(self.picked or self.none)

    def take_over(self, old: Self) -> None:
        self.fill(Seats(tuple(old.picked)))
        self.none = old.none

    def press(self, seat: int, variant: int = 0) -> None:
        choice = self.prompt.choices[0]
        check(choice, seat)
        self.none = False
        if seat in self.picked:
            self.picked.remove(seat)
        elif choice.picks == 1:
            self.picked = [seat]
        elif len(self.picked) < choice.picks:
            self.picked.append(seat)
        else:
            raise refuse("form.enough_seats", count=choice.picks)

    def nobody(self) -> None:
        self.picked, self.none = [], True

    def decision(self) -> Decision:
        if not self.picked and not self.none:
            raise refuse("form.pick_first")
        return Seats(tuple(sorted(self.picked)))

    def lit(self) -> tuple[int, ...]:
        return self.prompt.choices[0].targets if self.prompt.choices else ()

    def marks(self) -> dict[int, Msg]:
        return {seat: msg(f"action.{self.prompt.choices[0].action}") for seat in self.picked}

    def options(self) -> list[Option]:
        if self.prompt.question.kind != "run":
            return []
        return [Option(msg("form.everyone"), "A", lambda: self.fill(Seats(self.lit())))]

    def summary(self) -> Msg | None:
        if not self.picked and not self.none:
            return None
        return msg("decision.move", action=self.prompt.choices[0].action, seats=tuple(sorted(self.picked)))

    def nobody_text(self) -> Msg | None:
        return msg("form.nobody")

    def confirm_text(self) -> Msg:
        return msg("form.confirm")


class SpeechesForm(SeatsForm):
    def __init__(self, state: State, prompt: Prompt, clock: Clock | None) -> None:
        super().__init__(state, prompt)
        self.clock = clock

    def press(self, seat: int, variant: int = 0) -> None:
        if self.prompt.choices:
            super().press(seat)
        elif seat not in self.prompt.speakers:
            raise refuse("form.not_speaking", seat=seat)
        elif self.clock:
            self.clock.give_floor(seat)

    def _waiting(self) -> bool:
        return bool(self.clock and self.clock.reading and not self.clock.reading.begun)

    def nobody(self) -> None:
        if self.clock and self._waiting():
            self.clock.toggle()
        else:
            self.step(1)

    def step(self, by: int) -> None:
        if self.clock:
            self.clock.move(by)

    def decision(self) -> Decision:
        return Withdraw(tuple(sorted(self.picked))) if self.picked else Proceed()

    def turn(self) -> tuple[int, ...]:
        return (self.clock.speaker,) if self.clock and self.clock.speaker else ()

    def summary(self) -> Msg | None:
        if self.picked or not (self.clock and self.clock.speaker):
            return super().summary()
        after = self.clock.neighbour(1)
        return msg("form.speaking_then" if after else "form.speaking", seat=self.clock.speaker, next=after)

    def nobody_text(self) -> Msg | None:
        if self._waiting():
            return msg("form.start_clock")
        return msg("form.next_speaker") if self.clock and self.clock.neighbour(1) else None

    def confirm_text(self) -> Msg:
        return msg("form.withdraw" if self.picked else "form.to_ballot" if self.prompt.choices else "form.spoken")
