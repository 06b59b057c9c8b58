"""Where the course was left, kept so that home can name the next lesson without loading the course."""

import msgspec
from msgspec import Struct

from moderator_app.rules.message import Msg
from moderator_app.rules.model.board import BoardName
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.practice import PracticeStore

_KEY = "course"


class ComingUnit(Struct, frozen=True):
    key: str
    title: Msg
    board: BoardName | None = None


class CoursePlace(Struct, frozen=True):
    # The event whose rules it follows, and the one board that it is for. Either may be empty.
    event: str = ""
    board: str = ""
    coming: tuple[ComingUnit, ...] = (ComingUnit("tour", Msg("course.tour")), ComingUnit("signs", Msg("course.signs")))


def course_place(database: Database) -> CoursePlace | None:
    """`None` until the course has been opened."""
    kept = database.kept(_KEY)
    return database.decode(kept, CoursePlace) if kept else None


def keep_course_place(database: Database, place: CoursePlace) -> None:
    if place != course_place(database):
        database.keep(_KEY, msgspec.json.encode(place).decode())


def next_unit(database: Database) -> ComingUnit | None:
    finished = PracticeStore(database).finished_units()
    return next((unit for unit in (course_place(database) or CoursePlace()).coming if unit.key not in finished), None)
