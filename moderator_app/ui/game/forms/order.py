"""The speaking order: picked by the sheriff, or drawn."""

from functools import partial
from random import Random
from typing import Self

from msgspec.structs import replace

from moderator_app.journal.describe import describe
from moderator_app.rules.decisions import Decision, Order
from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.rules.prompts import Prompt
from moderator_app.rules.state import State
from moderator_app.ui.game.forms.base import OPTION_KEYS, Form, Option


class OrderForm(Form):
    def __init__(self, state: State, prompt: Prompt, rng: Random) -> None:
        super().__init__(state, prompt)
        self.order = rng.choice(prompt.orders) if prompt.drawn else prompt.orders[0]
        self.chosen = prompt.drawn
        self._drawn = self.order if prompt.drawn else None

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Order) and earlier in self.prompt.orders:
            self.order, self.chosen = earlier, True

    def _ways(self) -> list[Order]:
        return [order for order in self.prompt.orders if order.sheriff == self.order.sheriff]

    def holds_input(self) -> bool:
        return self.chosen and self.order != self._drawn

    def take_over(self, old: Self) -> None:
        self.fill(old.order)

    def press(self, seat: int, variant: int = 0) -> None:
        """A drawn order can be set by hand too, for a table that has begun another way. Again turns it round."""
        ways = [order for order in self._ways() if order.first == seat]
        if not ways:
            raise refuse("form.not_first", seat=seat)
        self.fill(ways[-1] if self.chosen and self.order == ways[0] else ways[0])

    def _place_sheriff(self, turn: str) -> None:
        self.order = replace(self.order, sheriff=turn)

    def decision(self) -> Decision:
        if not self.chosen:
            raise refuse("form.direction_first")
        return self.order

    def lit(self) -> tuple[int, ...]:
        return () if self.prompt.drawn else tuple(order.first for order in self.prompt.orders)

    def marks(self) -> dict[int, Msg]:
        after = self.outcome()
        return (
            {after.speakers[-1]: msg("form.speaks_last"), after.speakers[0]: msg("form.speaks_first")} if after else {}
        )

    def options(self) -> list[Option]:
        if self.prompt.drawn:
            return []
        keys = iter(OPTION_KEYS)
        options = [
            Option(
                msg("form.rising" if way.rising else "form.falling", seat=way.first),
                next(keys),
                partial(self.fill, way),
                self.chosen and way == self.order,
            )
            for way in self._ways()
        ]
        return options + [
            Option(msg(f"turn.{turn}"), next(keys), partial(self._place_sheriff, turn), turn == self.order.sheriff, 1)
            for turn in dict.fromkeys(order.sheriff for order in self.prompt.orders)
        ]

    def summary(self) -> Msg | None:
        if self.prompt.drawn:
            return msg("form.rising" if self.order.rising else "form.falling", seat=self.order.first)
        return describe(self.order) if self.chosen else None

    def confirm_text(self) -> Msg:
        return msg("form.confirm")
