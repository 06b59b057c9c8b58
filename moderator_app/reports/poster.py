"""A poster of results as plain data. `ui/reports/poster.py` draws it."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from moderator_app.reports.pages import Cell

PODIUM_PLACES = 3


class Place(Struct, frozen=True):
    """A player's or a team's. Those who share a place have the same rank, and one who is not ranked has none."""

    rank: int | None
    name: str
    # A number is rounded for show, and text is shown as it is.
    points: float | str
    # Small, under the name: a player's team, or a team's players.
    detail: str = ""
    # One for each of its ranking's `columns`.
    figures: Sequence[Cell] = ()


class Ranking(Struct, frozen=True):
    title: str
    places: Sequence[Place]
    # The heads of the figures, which stand between the name and the points.
    columns: Sequence[str] = ()
    # The head of the points, if they are not a total.
    points_head: str = ""
    # How many places lie above the cut line.
    line: int = 0


class Poster(Struct, frozen=True):
    title: str
    subtitle: str = ""
    podium: Sequence[Place] = ()
    rankings: Sequence[Ranking] = ()
    footnotes: Sequence[str] = ()
    warnings: Sequence[str] = ()


def on_podium(places: Iterable[Place]) -> tuple[Place, ...]:
    """The first three places, with all who share them."""
    return tuple(place for place in places if place.rank and place.rank <= PODIUM_PLACES)
