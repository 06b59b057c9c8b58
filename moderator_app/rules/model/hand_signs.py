"""Texts that tell the judge how to sign an answer with one hand."""

from typing import Literal

from moderator_app.rules.message import Msg, msg

# One hand counts to ten, which is a fist.
_NUMBERS: tuple[Literal[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], ...] = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)


def number(seat: int) -> Msg:
    if seat > len(_NUMBERS):
        return msg("hand.above_ten", rest=number(seat - len(_NUMBERS)))
    return msg(f"hand.number_{_NUMBERS[seat - 1]}")


def numbers(seats: tuple[int, ...]) -> Msg:
    return msg("hand.numbers", each=tuple(msg("hand.number", seat=seat, how=number(seat)) for seat in seats))


def thumb(up: bool) -> Msg:
    return msg("hand.thumb_up" if up else "hand.thumb_down")


def role(name: str) -> Msg:
    return msg("hand.role", role=name)


NOTHING = msg("hand.wave")
