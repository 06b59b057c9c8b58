"""Which parts of the view are hidden. A field that is true hides its part."""

from msgspec import Struct


class Veil(Struct, frozen=True, kw_only=True):
    # The prompt's title and the lines to say.
    lines: bool = False
    # What to sign, the judge's notes, and whose turn it is.
    answers: bool = False
    # Which seats are lit, the wake order and the clock.
    targets: bool = False
    # Cards, and all that would give one away, such as why a seat is refused.
    roles: bool = False
    # Secret chips, the night-by-night grid, and deaths not yet announced.
    chips: bool = False
    # Scores, rankings, and the secret part of the log.
    scores: bool = False


OPEN = Veil()
# For when players could see the screen, as by day.
DISCREET = Veil(answers=True, roles=True, chips=True, scores=True)
