"""How far the chosen trainee is within a long unit of the course."""

from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.practice import PracticeStore


def _key(database: Database, unit: str) -> str:
    return f"unit:{PracticeStore(database).trainee}:{unit}"


def place_in_unit(database: Database, unit: str, length: int) -> int:
    """0 if the unit had another length then, as under other house rules."""
    place, _, of = (database.kept(_key(database, unit)) or "").partition("/")
    return int(place) % length if of == str(length) else 0


def keep_place_in_unit(database: Database, unit: str, place: int, length: int) -> None:
    """A unit that was taken to its end starts from the beginning next time."""
    database.keep(_key(database, unit), f"{place}/{length}")
