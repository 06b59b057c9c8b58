"""A prompt in speaking order: what to say (a `Msg`), where to sign, and where to enter."""

from msgspec import Struct

from moderator_app.rules.message import Msg
from moderator_app.rules.model.facts import Answer


class Sign(Struct, frozen=True):
    """The place for answers of these kinds. After an `Enter`, it takes those that follow from what was entered."""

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
    """The place for the move of one group. It takes as many presses whether or not anybody acts."""

    group: str = "main"
    # Whether the seat does not tell the action, so that the judge names both.
    names_action: bool = False


Script = tuple[Msg | Sign | Enter, ...]


def spoken(script: Script) -> tuple[tuple[Msg, ...], tuple[Msg, ...]]:
    """The lines up to the last entry or sign, and those after it."""
    cut = max((place for place, part in enumerate(script) if isinstance(part, Enter)), default=None)
    if cut is None:
        cut = max((place for place, part in enumerate(script) if isinstance(part, Sign)), default=len(script))
    before, after = (tuple(part for part in half if isinstance(part, Msg)) for half in (script[:cut], script[cut:]))
    return before, after
