"""A wake order for any set of cards: one that the rules allow, as near as can be to those of the shipped boards."""

from collections import Counter
from functools import cache
from itertools import combinations

from moderator_app.rules.board_check import steps_for
from moderator_app.rules.model.step import must_precede
from moderator_app.rules.roles import STEPS
from moderator_app.storage.boards import shipped_boards


@cache
def _shipped_pairs(first_night: bool) -> Counter[tuple[str, str]]:
    """For each two steps, how many boards wake them in that order."""
    orders = (board.first_night if first_night else board.later_nights for board in shipped_boards().values())
    return Counter(pair for order in orders for pair in combinations(order, 2))


def _must_precede(earlier: str, later: str) -> bool:
    return must_precede(STEPS[earlier], STEPS[later])


def _made_legal(order: list[str]) -> list[str]:
    """The same order, with each step put off until those that must precede it have been called."""
    waiting, called = list(order), []
    while waiting:
        free = (step for step in waiting if not any(_must_precede(other, step) for other in waiting))
        called.append(next(free, waiting[0]))
        waiting.remove(called[-1])
    return called


def wake_order(cards: dict[str, int], first_night: bool, so_far: tuple[str, ...] = ()) -> tuple[str, ...]:
    """`so_far` keeps its order where it can: steps that the cards no longer need go, and new ones are fitted in."""
    needed, shipped = [step.id for step in steps_for(cards, first_night)], _shipped_pairs(first_night)
    order = [step for step in dict.fromkeys(so_far) if step in needed]

    def penalty(tried: list[str]) -> tuple[int, int]:
        """How many pairs of steps break a rule, then how many go against the shipped boards."""
        pairs = list(combinations(tried, 2))
        return sum(_must_precede(b, a) for a, b in pairs), sum(shipped[b, a] for a, b in pairs)

    # The commonest steps first, so that the rare ones have something to go by.
    for step in sorted(set(needed) - set(order), key=lambda s: (-sum(n for p, n in shipped.items() if s in p), s)):
        order = _made_legal(min(([*order[:at], step, *order[at:]] for at in range(len(order), -1, -1)), key=penalty))
    return tuple(order)
