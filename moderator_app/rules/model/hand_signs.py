"""How answers are made with one hand."""

from moderator_app.rules.message import Msg, msg

_FIST = 10


def number(seat: int) -> Msg:
    if seat > _FIST:
        return msg("hand.above_ten", rest=number(seat - _FIST))
    return msg(f"hand.number_{seat}")


def numbers(seats: tuple[int, ...]) -> Msg:
    return msg("hand.numbers", each=tuple(msg("hand.number", seat=seat, how=number(seat)) for seat in seats))


def thumb(up: bool) -> Msg:
    return msg("hand.thumb_up" if up else "hand.thumb_down")


def role(name: str) -> Msg:
    return msg("hand.role", role=name)


NOTHING = msg("hand.wave")
