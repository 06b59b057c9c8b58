"""Text as a key and arguments, so that the language is chosen where it is shown."""

from __future__ import annotations

from msgspec import Struct


class Msg(Struct, frozen=True, omit_defaults=True, gc=False):
    """A text as its key in the catalogue and its arguments. `text.render` puts it into a language."""

    key: str
    args: dict[str, int | float | str | Msg | tuple[int | str | Msg, ...] | None] = {}


Arg = int | float | str | Msg | tuple[int | str | Msg, ...] | None


def msg(key: str, /, **args: Arg) -> Msg:
    """The `Msg` with this key and these arguments."""
    return Msg(key, args)


class Refusal(Exception):
    """Something cannot be done or read. `reason` is a `Msg` fit to show to the user."""

    def __init__(self, reason: Msg) -> None:
        super().__init__(reason)
        self.reason = reason


def refuse(key: str, /, **args: Arg) -> Refusal:
    """A `Refusal` to raise, with this text as its reason."""
    return Refusal(Msg(key, args))


def require(reason: Msg | None) -> None:
    """Raise `reason`, if there is one."""
    if reason is not None:
        raise Refusal(reason)
