"""Limits on players' names, and comparing them."""

import unicodedata
from collections.abc import Sequence

from moderator_app.rules.message import refuse

MAX_NAME = 100


def checked_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """The names, unless one is too long: then it raises `Refusal`."""
    for seat, name in enumerate(names, 1):
        if len(name) > MAX_NAME:
            raise refuse("file.long_name", seat=seat, most=MAX_NAME)
    return names


def shortened(names: Sequence[str], most: int = MAX_NAME) -> tuple[str, ...]:
    """The names, each cut to `most` characters. Release 1 had no limit, and its journals must still open."""
    return tuple(name if len(name) <= most else name[: most - 1] + "…" for name in names)


def same_name(name: str) -> str:
    """The name without case, spaces or width differences, for comparing two spellings."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
