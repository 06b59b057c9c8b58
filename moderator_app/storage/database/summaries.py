"""Lists of games. They need no replay, and so none of the rules: the home screen opens without them."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from moderator_app.rules.model.board import BoardName
from moderator_app.storage.database.connection import Database

if TYPE_CHECKING:
    from moderator_app.journal.game import Status


class GameSummary(Struct, frozen=True):
    """What a list shows of a game. Times are seconds since the epoch."""

    id: str
    created: float
    updated: float
    title: str
    board: str
    board_name: BoardName
    event: str
    practice: bool
    status: Status
    winner: str | None
    round: int
    night: bool
    names: tuple[str, ...]


def _summary(row: Sequence[Any]) -> GameSummary:
    fields = dict(zip(GameSummary.__struct_fields__, row, strict=True))
    fields["board_name"] = msgspec.json.decode(fields["board_name"], type=BoardName)
    fields["names"] = msgspec.json.decode(fields["names"], type=tuple[str, ...])
    fields["practice"], fields["night"] = bool(fields["practice"]), bool(fields["night"])
    return GameSummary(**fields)


def summaries(database: Database, where: str = "1", values: Sequence[Any] = (), limit: int = -1) -> list[GameSummary]:
    """Newest first. `where` is SQL over the `games` table; users' text goes in `values`."""
    query = f"SELECT * FROM games WHERE {where} ORDER BY updated DESC LIMIT {limit}"
    found = []
    for row in database.rows(query, values):
        # One damaged row must not hide every other game.
        with suppress(msgspec.DecodeError, TypeError):
            found.append(_summary(row))
    return found


def unfinished(database: Database, limit: int = -1) -> list[GameSummary]:
    return summaries(database, "status = 'playing' AND NOT practice", limit=limit)
