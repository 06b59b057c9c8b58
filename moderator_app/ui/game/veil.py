"""What the game screen keeps back."""

from msgspec import Struct


class Veil(Struct, frozen=True, kw_only=True):
    # The wake order, the prompt's title, and the lines to say.
    lines: bool = False
    # What to sign, the judge's notes, and whose turn it is.
    answers: bool = False
    # Which seats are lit: all of them, or only where that gives away a card.
    targets: bool = False
    secret_targets: bool = False
    roles: bool = False
    # Secret chips, and deaths not yet announced.
    chips: bool = False
    # Scores, rankings, and the secret part of the log.
    scores: bool = False


OPEN = Veil()
# By day eyes are open and the dead walk about.
DISCREET = Veil(answers=True, secret_targets=True, roles=True, chips=True, scores=True)
