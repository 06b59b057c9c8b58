"""Whose view of a game is shown, and which facts that viewer knows."""

from collections.abc import Iterable
from typing import Literal

from moderator_app.rules.model.facts import JUDGE, TABLE, Fact

# The judge, the table, or one seat.
Viewer = Literal["judge", "table"] | int


def known(facts: Iterable[Fact], viewer: Viewer) -> list[Fact]:
    if isinstance(viewer, int):
        return [fact for fact in facts if fact.known_to(viewer)]
    return [fact for fact in facts if viewer == JUDGE or fact.audience == TABLE]
