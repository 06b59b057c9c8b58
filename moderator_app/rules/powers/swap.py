"""What the magician's and the trickster's swaps have in common."""

from collections.abc import Mapping

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.chip import Chip
from moderator_app.rules.model.power import Power
from moderator_app.rules.model.skill import Held
from moderator_app.rules.model.state import State


class SeatSwap(Power):
    """A night skill that names two seats, each at most once a game. A subclass's `use` says what the swap does."""

    actions = ("swap",)
    picks = 2
    on_self = True
    travels = False
    tempts: Mapping[str, float] = {"refuse.swapped_before": 0.2}

    def blocked(self, state: State, held: Held) -> Msg | None:
        left = set(state.living()) - set(held.skill.seats_named())
        return msg("refuse.no_pair") if len(left) < self.picks else None

    def refuses(self, state: State, held: Held, target: int) -> Msg | None:
        return msg("refuse.swapped_before", target=target) if target in held.skill.seats_named() else None

    def chips(self, state: State, held: Held) -> list[Chip]:
        seats = tuple(filter(state.present, held.skill.seats_named()))
        return super().chips(state, held) + ([Chip(msg("chip.swapped_so_far", seats=seats), "info")] if seats else [])
