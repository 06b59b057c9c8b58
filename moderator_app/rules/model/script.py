"""A prompt in speaking order: what to say (a `Msg`), where to sign, and where to enter."""

from msgspec import Struct

from moderator_app.rules.message import Msg
from moderator_app.rules.model.facts import Answer


class Sign(Struct, frozen=True):
    """The point in a script at which answers of these kinds are signed.

    After an `Enter`, it takes the answers that follow from what was entered.
    """

    kinds: tuple[type[Answer], ...] = (Answer,)
    # Where several signs are of one kind, the role that this one points out.
    role: str = ""
    # Whether the line before it promises an answer, so that having none is worth a note to the judge.
    promised: bool = True

    def takes(self, answer: Answer) -> bool:
        if answer.signed_apart:
            return type(answer) in self.kinds
        return isinstance(answer, self.kinds) and self.role in ("", getattr(answer, "role", ""))


class Enter(Struct, frozen=True):
    """The point in a script at which the move of one group is entered.

    It takes the same number of key presses whether or not anybody acts, so that the sound gives nothing away.
    """

    group: str = "main"
    # Whether the judge enters the action too, because the target alone does not tell it.
    names_action: bool = False


# A step's spoken lines, signs and entries, in order.
Script = tuple[Msg | Sign | Enter, ...]


def spoken(script: Script) -> tuple[tuple[Msg, ...], tuple[Msg, ...]]:
    """The spoken lines before the last `Enter` (or else the last `Sign`), and those after it."""
    cut = max((place for place, part in enumerate(script) if isinstance(part, Enter)), default=None)
    if cut is None:
        cut = max((place for place, part in enumerate(script) if isinstance(part, Sign)), default=len(script))
    before, after = (tuple(part for part in half if isinstance(part, Msg)) for half in (script[:cut], script[cut:]))
    return before, after
