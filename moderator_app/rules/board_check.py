"""Whether a board can be played, and if not, why."""

import re
from collections.abc import Iterable, Iterator

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import MAX_SEATS, MIN_SEATS, Board
from moderator_app.rules.model.step import Step
from moderator_app.rules.roles import ROLES, STEPS

# Each interjection needs a key of its own on the judge's keyboard.
MOST_INTERJECTIONS = 4


def steps_for(cards: Iterable[str], first_night: bool) -> list[Step]:
    """The steps that these cards need on a night, each once, in the order of their roles."""
    steps = (step for role in cards if role in ROLES for step in ROLES[role].steps)
    return list({s.id: s for s in steps if s.nights in ("every", "first" if first_night else "later")}.values())


def board_problems(board: Board) -> list[tuple[str, Msg]]:
    """Why the board cannot be played, as (field, reason) pairs. Empty for a playable board."""
    problems = [("cards", reason) for reason in _card_problems(board)]
    if not problems:
        problems += [("first_night", reason) for reason in _order_problems(board, first_night=True)]
        problems += [("later_nights", reason) for reason in _order_problems(board, first_night=False)]
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", board.id):
        problems.append(("id", msg("unplayable.id")))
    if not board.name.get("zh").strip():
        problems.append(("name", msg("unplayable.name")))
    return problems


def board_warnings(board: Board) -> list[Msg]:
    """Warnings about a board that can be played but is probably not what its author meant."""
    roles = [ROLES[role] for role in board.cards]
    doubts = [
        msg("boards.idle_role", role=role.id, other=other)
        for role in roles
        for other in role.needs
        if other not in board.cards
    ]
    wolves = sum(board.cards[role.id] for role in roles if role.side == "wolf")
    return doubts + [msg("boards.many_wolves", count=wolves)] * (2 * wolves >= board.seats)


def _card_problems(board: Board) -> Iterator[Msg]:
    for role, count in board.cards.items():
        if role not in ROLES:
            yield msg("unplayable.unknown_role", name=role)
        elif count < 1:
            yield msg("unplayable.count", role=role)
        elif count > 1 and not ROLES[role].repeats:
            yield msg("unplayable.repeats", role=role)
    if not MIN_SEATS <= board.seats <= MAX_SEATS:
        yield msg("unplayable.seats", count=board.seats, least=MIN_SEATS, most=MAX_SEATS)
    roles = [ROLES[role] for role in board.cards if role in ROLES]
    for card in roles:
        yield from (
            msg("unplayable.clash", role=card.id, other=other) for other in card.clashes if other in board.cards
        )
    if len({skill.power.interjection for card in roles for skill in card.skills} - {""}) > MOST_INTERJECTIONS:
        yield msg("unplayable.interjections", most=MOST_INTERJECTIONS)
    sides = {card.side for card in roles}
    if "wolf" not in sides:
        yield msg("unplayable.no_wolf")
    if not sides & {"god", "villager"}:
        yield msg("unplayable.no_good")


def _order_problems(board: Board, first_night: bool) -> Iterator[Msg]:
    order = board.first_night if first_night else board.later_nights
    night = msg("unplayable.first_night" if first_night else "unplayable.later_nights")
    needed = {step.id for step in steps_for(board.cards, first_night)}
    for place, name in enumerate(order):
        if name not in STEPS:
            yield msg("unplayable.unknown_step", night=night, name=name)
        elif name not in needed:
            yield msg("unplayable.stray_step", night=night, step=name)
        elif name in order[:place]:
            yield msg("unplayable.step_twice", night=night, step=name)
        else:
            step, others = STEPS[name], [STEPS[other] for other in order if other in STEPS]
            if step.wakes_first and not all(other.wakes_first for other in others[: others.index(step)]):
                yield msg("unplayable.not_first", night=night, step=name)
            for other in others[others.index(step) + 1 :]:
                if other.id in step.after or name in other.before:
                    yield msg("unplayable.too_early", night=night, step=name, earlier=other.id)
    for name in sorted(needed - set(order)):
        yield msg("unplayable.never_woken", night=night, step=name)
