"""The order of speeches (D1, D11)."""

from bisect import bisect_left, bisect_right

from msgspec.structs import replace

from moderator_app.rules.message import refuse
from moderator_app.rules.model.day_events import Speaking
from moderator_app.rules.model.decisions import Decision, Order
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.state import State
from moderator_app.rules.model.task import expect


def round_from(seats: tuple[int, ...], start: int, rising: bool) -> tuple[int, ...]:
    """`seats` in the order met going round the table from `start`."""
    ring = sorted(seats)
    cut = bisect_left(ring, start) if rising else bisect_right(ring, start)
    return tuple(ring[cut:] + ring[:cut])[:: 1 if rising else -1]


def any_order(seats: tuple[int, ...]) -> tuple[Order, ...]:
    return tuple(Order(first, rising) for first in seats for rising in (True, False))


def take_order(state: State, decision: Decision, legal: tuple[Order, ...], seats: tuple[int, ...]) -> State:
    order = expect(decision, Order)
    if order.first not in seats if order.by_hand else order not in legal:
        raise refuse("refuse.order")
    speakers = round_from(seats, order.first, order.rising)
    if state.sheriff in speakers and order.sheriff != "turn":
        place = speakers.index(state.sheriff)
        sheriff, others = speakers[place : place + 1], speakers[:place] + speakers[place + 1 :]
        speakers = others + sheriff if order.sheriff == "last" else sheriff + others
    drawn = state.sheriff is None and not order.by_hand
    return replace(state, speakers=speakers).tell(Speaking(speakers, drawn, chosen=not drawn), TABLE)


def pk_order(state: State, tied: tuple[int, ...]) -> State:
    """The tied speak in the reverse of the order before."""
    before = [seat for seat in state.speakers if seat in tied] + [s for s in tied if s not in state.speakers]
    speakers = tuple(reversed(before))
    return replace(state, speakers=speakers).tell(Speaking(speakers), TABLE)
