"""The order of speeches (D1, D11)."""

from msgspec.structs import replace

from moderator_app.rules.day_events import Speaking
from moderator_app.rules.decisions import Decision, Order
from moderator_app.rules.facts import TABLE
from moderator_app.rules.message import refuse
from moderator_app.rules.state import State
from moderator_app.rules.task import expect


def round_from(seats: tuple[int, ...], start: int, rising: bool) -> tuple[int, ...]:
    """`seats` in the order met going round the table from `start`."""
    if rising:
        return tuple(sorted(seats, key=lambda seat: (seat < start, seat)))
    return tuple(sorted(seats, key=lambda seat: (seat > start, -seat)))


def any_order(seats: tuple[int, ...]) -> tuple[Order, ...]:
    return tuple(Order(first, rising) for first in seats for rising in (True, False))


def take_order(state: State, decision: Decision, legal: tuple[Order, ...], seats: tuple[int, ...]) -> State:
    order = expect(decision, Order)
    if order not in legal:
        raise refuse("refuse.order")
    speakers = round_from(seats, order.first, order.rising)
    if state.sheriff in speakers and order.sheriff != "turn":
        speakers = tuple(sorted(speakers, key=lambda s: (s == state.sheriff) == (order.sheriff == "last")))
    return replace(state, speakers=speakers).tell(Speaking(speakers, drawn=state.sheriff is None), TABLE)


def pk_order(state: State, tied: tuple[int, ...]) -> State:
    """The tied speak in the reverse of the order before."""
    before = [seat for seat in state.speakers if seat in tied] + [s for s in tied if s not in state.speakers]
    speakers = tuple(reversed(before))
    return replace(state, speakers=speakers).tell(Speaking(speakers), TABLE)
