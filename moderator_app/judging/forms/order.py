"""The speaking order: drawn, picked by the sheriff, or set by hand for a table that has begun another way."""

from functools import partial
from random import Random
from typing import Literal

from msgspec.structs import replace

from moderator_app.judging.forms.base import Form, Option, SideForm, Slot
from moderator_app.judging.forms.seats import sign_up_side
from moderator_app.judging.view import Button
from moderator_app.rules.day.election import standing
from moderator_app.rules.day.exile import lone_victim
from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.decisions import Decision, Order, SheriffTurn
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.script import Enter, Script
from moderator_app.rules.model.state import State

_TURN_KEYS: dict[SheriffTurn, str] = {"first": "E", "turn": "R", "last": "T"}


class OrderForm(Form):
    """Players face the middle, so clockwise is to a player's left."""

    def __init__(self, state: State, prompt: Prompt, rng: Random, seats_clockwise: bool) -> None:
        super().__init__(state, prompt)
        self._clockwise, self._electing = seats_clockwise, prompt.question.kind == "candidate_order"
        self._drawn = rng.choice(prompt.orders) if prompt.drawn else None
        self.order = self._drawn or prompt.orders[0]
        self.settled = prompt.drawn

    def contents(self) -> object:
        return self.order, self.settled

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Order) and earlier.first in self._speakers():
            self.order, self.settled = replace(earlier, by_hand=False), True

    def _speakers(self) -> tuple[int, ...]:
        return standing(self.state) if self._electing else self.state.at_table()

    def press(self, seat: int, variant: int = 0) -> None:
        """Make this seat the first speaker. Pressing it again reverses the direction."""
        require(self.state.absent(seat))
        if seat not in self._speakers():
            raise refuse("refuse.not_standing", seat=seat)
        usual = {order.rising for order in self.prompt.orders if order.first == seat}
        if self.settled and seat == self.order.first:
            rising = not self.order.rising
        else:
            rising = usual.pop() if len(usual) == 1 else self.order.rising
        self.order, self.settled = replace(self.order, first=seat, rising=rising), True

    def _go(self, first: int, rising: bool) -> None:
        self.order, self.settled = replace(self.order, first=first, rising=rising), True

    def _place_sheriff(self, turn: SheriffTurn) -> None:
        self.order = replace(self.order, sheriff=turn)

    def _way(self, rising: bool) -> Literal["clockwise", "anticlockwise"]:
        return "clockwise" if rising == self._clockwise else "anticlockwise"

    def _opener(self, first: int, rising: bool) -> int:
        """Who begins the round, once the sheriff has been taken out of it."""
        if first != self.state.sheriff or self.order.sheriff == "turn":
            return first
        seats = sorted(self._speakers(), reverse=not rising)
        return seats[(seats.index(first) + 1) % len(seats)]

    def options(self) -> list[Option]:
        order = self.order
        if self.prompt.drawn:
            return [Option(Button(msg("form.turn_round"), "Q"), partial(self._go, order.first, not order.rising))]
        beside: Literal["dead", "sheriff"] = "dead" if lone_victim(self.state) else "sheriff"
        ways = sorted({(o.first, o.rising) for o in self.prompt.orders}, key=lambda way: way[1] != self._clockwise)
        options = [
            Option(
                Button(
                    msg(f"form.{beside}_{self._way(rising)}", seat=self._opener(first, rising)),
                    key,
                    self.settled and (first, rising) == (order.first, order.rising),
                ),
                partial(self._go, first, rising),
            )
            for (first, rising), key in zip(ways, "QW", strict=True)
        ]
        return options + [
            Option(Button(msg(f"turn.{turn}"), key, turn == order.sheriff, group=1), partial(self._place_sheriff, turn))
            for turn, key in _TURN_KEYS.items()
        ]

    def sides(self) -> dict[str, SideForm]:
        return sign_up_side(self.state, self.prompt) | self.breaking_in

    def decision(self) -> Order:
        if not self.settled:
            raise refuse("form.direction_first")
        usual = self.order == self._drawn if self.prompt.drawn else self.order in self.prompt.orders
        return replace(self.order, by_hand=not usual)

    def script(self) -> Script:
        order = self.order
        lines = [msg(f"say.{self._way(order.rising)}", seat=self._opener(order.first, order.rising))]
        if self.state.sheriff and order.sheriff != "turn":
            lines.insert(0 if order.sheriff == "first" else 1, msg(f"say.sheriff_{order.sheriff}"))
        if self.prompt.drawn:
            return (*self.prompt.say, *lines, Enter())
        return (*self.prompt.say, Enter(), *(lines if self.settled else ()))

    def slot(self, group: str) -> Slot:
        if self.prompt.drawn:
            return Slot(msg("form.order_by_hand" if self.decision().by_hand else "form.order_drawn"))
        picked = msg(f"form.{self._way(self.order.rising)}", seat=self._opener(self.order.first, self.order.rising))
        return Slot(self.prompt.ask, picked if self.settled else None, self.settled)

    def lit(self) -> tuple[int, ...]:
        return self._speakers()

    def _speaking(self) -> tuple[int, ...]:
        after = self.outcome()
        return after.speakers if after else ()

    def marks(self) -> dict[int, Msg]:
        speakers = self._speaking()
        return {speakers[-1]: msg("form.speaks_last"), speakers[0]: msg("form.speaks_first")} if speakers else {}

    def confirm_text(self) -> Msg:
        speakers = self._speaking()
        return msg("form.give_floor", seat=speakers[0]) if speakers else msg("form.confirm")
