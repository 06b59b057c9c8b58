"""A player breaks into the speeches, as with a self-destruct."""

from typing import Self

from moderator_app.journal.describe import describe
from moderator_app.rules import engine
from moderator_app.rules.decisions import Decision, Interject
from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.rules.prompts import Interjection, Prompt
from moderator_app.rules.state import State
from moderator_app.ui.game.forms.base import Form, check


class InterjectForm(Form):
    def __init__(self, state: State, prompt: Prompt, offer: Interjection) -> None:
        super().__init__(state, prompt)
        self.offer, self.action = offer, offer.users.action
        self.seat: int | None = None
        self.target: int | None = None

    @property
    def secret(self) -> bool:
        return not self._aiming()

    def _aiming(self) -> bool:
        return self.offer.aims and self.seat is not None

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Interject):
            self.seat, self.target = earlier.seat, earlier.target

    def holds_input(self) -> bool:
        return True

    def take_over(self, old: Self) -> None:
        if old.seat in self.offer.users.targets:
            self.seat = old.seat
            self.target = old.target if old.target in self.lit() else None

    def press(self, seat: int, variant: int = 0) -> None:
        if self.seat and self._aiming():
            engine.apply(self.state, Interject(self.action, self.seat, seat))
            self.target = seat
        else:
            check(self.offer.users, seat)
            self.seat = seat

    def decision(self) -> Decision:
        if self.seat is None or (self.offer.aims and self.target is None):
            raise refuse("refuse.pick_seat")
        return Interject(self.action, self.seat, self.target)

    def lit(self) -> tuple[int, ...]:
        if self.seat and self._aiming():
            tries = {seat: Interject(self.action, self.seat, seat) for seat in self.state.seats}
            return tuple(seat for seat, decision in tries.items() if not engine.refusal(self.state, decision))
        return self.offer.users.targets

    def marks(self) -> dict[int, Msg]:
        marks = {self.seat: msg(f"action.{self.action}"), self.target: msg("form.target")}
        return {seat: mark for seat, mark in marks.items() if seat}

    def ask(self) -> Msg:
        return msg("form.pick_target" if self._aiming() else "form.who_breaks_in", action=self.action)

    def summary(self) -> Msg | None:
        return describe(Interject(self.action, self.seat, self.target)) if self.seat else None

    def closing(self) -> tuple[Msg, ...]:
        return ()

    def confirm_text(self) -> Msg:
        return msg("form.confirm")
