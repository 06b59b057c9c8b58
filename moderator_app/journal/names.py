"""How long a player's name may be: as long as in a roster."""

import unicodedata
from collections.abc import Sequence

from moderator_app.rules.message import refuse

MAX_NAME = 100


def checked_names(names: tuple[str, ...]) -> tuple[str, ...]:
    for seat, name in enumerate(names, 1):
        if len(name) > MAX_NAME:
            raise refuse("file.long_name", seat=seat, most=MAX_NAME)
    return names


def shortened(names: Sequence[str], most: int = MAX_NAME) -> tuple[str, ...]:
    """For journals. Release 1 had no limit, and what it exported must still open."""
    return tuple(name if len(name) <= most else name[: most - 1] + "…" for name in names)


def same_name(name: str) -> str:
    """What two spellings of one name have in common."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
