"""A player breaks into the speeches, as with a self-destruct."""

from moderator_app.journal.describe import describe
from moderator_app.judging.forms.base import Form, Slot
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.decisions import Decision, Interject
from moderator_app.rules.model.prompts import Interjection, Prompt
from moderator_app.rules.model.script import Enter, Script
from moderator_app.rules.model.state import State


class InterjectForm(Form):
    def __init__(self, state: State, prompt: Prompt, offer: Interjection) -> None:
        super().__init__(state, prompt)
        self.offer, self.action = offer, offer.users.action
        self.seat: int | None = None
        self.target: int | None = None

    @property
    def secret(self) -> bool:
        return True

    def contents(self) -> object:
        return self.seat, self.target

    def _aiming(self) -> bool:
        return self.offer.aims and self.seat is not None

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Interject):
            self.seat, self.target = earlier.seat, earlier.target

    def press(self, seat: int, variant: int = 0) -> None:
        if self.blind:
            require(self.state.absent(seat))
        elif self.seat and self._aiming():
            engine.apply(self.state, Interject(self.action, self.seat, seat))
        else:
            require(self.offer.users.refusals.get(seat))
        if self._aiming():
            self.target = seat
        else:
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

    def title(self) -> Msg:
        return msg(f"action.{self.action}")

    def script(self) -> Script:
        return (Enter(),)

    def slot(self, group: str) -> Slot:
        ask = msg("form.pick_target" if self._aiming() else "form.who_breaks_in", action=self.action)
        return Slot(ask, describe(Interject(self.action, self.seat, self.target)) if self.seat else None)

    def confirm_text(self) -> Msg:
        return msg("form.confirm_action", action=self.action)
