"""Cards: the whole deal, or the one that the judge was asked to look at. The number row picks a role here."""

from functools import partial
from random import Random
from typing import Self

from moderator_app.rules.deal import misdeal
from moderator_app.rules.decisions import Card, Deal, Decision
from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.prompts import Prompt
from moderator_app.rules.state import State
from moderator_app.ui.game.forms.base import Form, Option
from moderator_app.ui.game.keymap import seat_key


class CardForm(Form):
    def __init__(self, state: State, prompt: Prompt) -> None:
        super().__init__(state, prompt)
        self.roles = list(dict.fromkeys(prompt.cards))
        self.seat = prompt.question.seat or 1
        self.entered: dict[int, str] = {}
        self._drawn: dict[int, str] = {}

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Card):
            self.entered = {self.seat: earlier.role}

    def take(self, role: str) -> None:
        self.entered[self.seat] = role

    def holds_input(self) -> bool:
        return self.entered != self._drawn

    def take_over(self, old: Self) -> None:
        self.entered, self.seat = old.entered, old.seat

    def press(self, seat: int, variant: int = 0) -> None:
        raise refuse("form.role_first")

    def number(self, number: int, variant: int = 0) -> None:
        if number > len(self.roles):
            raise refuse("form.role_first")
        self.take(self.roles[number - 1])

    def decision(self) -> Decision:
        if not self.entered:
            raise refuse("form.role_first")
        return Card(self.entered[self.seat])

    def turn(self) -> tuple[int, ...]:
        return (self.seat,)

    def cards(self) -> dict[int, str]:
        return self.entered

    def _text(self, role: str) -> Msg:
        return msg(f"role.{role}")

    def options(self) -> list[Option]:
        return [
            Option(self._text(role), seat_key(key), partial(self.take, role), self.entered.get(self.seat) == role)
            for key, role in enumerate(self.roles, 1)
        ]

    def confirm_text(self) -> Msg:
        return msg("form.confirm")


class DealForm(CardForm):
    def __init__(self, state: State, prompt: Prompt, rng: Random) -> None:
        super().__init__(state, prompt)
        if prompt.drawn:
            self.fill(Deal(tuple(rng.sample(prompt.cards, len(prompt.cards)))))
            self._drawn = dict(self.entered)

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Deal):
            self.entered = dict(enumerate(earlier.roles, 1))

    def take(self, role: str) -> None:
        super().take(role)
        self.step(1)

    def press(self, seat: int, variant: int = 0) -> None:
        self.seat = seat

    def step(self, by: int) -> None:
        self.seat = min(max(self.seat + by, 1), len(self.state.seats))

    def erase(self) -> bool:
        if self._drawn:
            return False
        if self.seat not in self.entered:
            self.seat = max((seat for seat in self.entered if seat < self.seat), default=max(self.entered, default=1))
        self.entered.pop(self.seat, None)
        return True

    def _blank(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.state.seats if seat not in self.entered)

    def decision(self) -> Decision:
        if blank := self._blank():
            raise refuse("form.cards_missing", seats=blank)
        roles = tuple(self.entered[seat] for seat in self.state.seats)
        require(misdeal(self.state, roles))
        return Deal(roles)

    def _text(self, role: str) -> Msg:
        dealt = list(self.entered.values()).count(role)
        return msg("form.card_count", role=role, dealt=dealt, wanted=self.prompt.cards.count(role))

    def summary(self) -> Msg:
        if self._blank():
            return msg("form.card_of", seat=self.seat)
        wrong = misdeal(self.state, list(self.entered.values()))
        return msg("form.misdeal", why=wrong) if wrong else msg("form.cards_fit")
