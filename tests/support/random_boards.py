"""Boards of any cards, in a wake order that can be played."""

from moderator_app.rules.board_check import board_problems, steps_for
from moderator_app.rules.model.board import MAX_SEATS, MIN_SEATS, Board, BoardName
from moderator_app.rules.model.step import must_precede
from moderator_app.rules.roles import ROLES


def _order(cards, first_night, pick):
    left, order = steps_for(cards, first_night), []
    while left:
        step = pick([s for s in left if not any(must_precede(other, s) for other in left)])
        left.remove(step)
        order.append(step.id)
    return tuple(order)


def board_of(cards, pick=lambda steps: steps[0]):
    """Roles wake in the order of `cards`, as far as they may."""
    return Board("custom", BoardName("自定义", "Custom"), _order(cards, True, pick), _order(cards, False, pick), cards)


def random_board(rng):
    """Any 6 to 18 cards with both camps, even with no pack, no god or no villager."""
    while True:
        seats = rng.randint(MIN_SEATS, MAX_SEATS)
        singles = rng.sample([role.id for role in ROLES.values() if not role.repeats], rng.randint(1, seats))
        wolves = rng.randint(0, (seats - len(singles)) // 2)
        counts = dict.fromkeys(singles, 1) | {"werewolf": wolves, "villager": seats - len(singles) - wolves}
        cards = {role: count for role, count in counts.items() if count}
        if not board_problems(board := board_of(cards, rng.choice)):
            return board
