"""Lists of games, read without a replay, so that home can open before the rules are loaded."""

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


_read_board_name = msgspec.json.Decoder(BoardName).decode
_read_names = msgspec.json.Decoder(tuple[str, ...]).decode


def _summary(row: Sequence[Any]) -> GameSummary:
    id, created, updated, title, board, board_name, event, practice, status, winner, round, night, names = row
    return GameSummary(
        id,
        created,
        updated,
        title,
        board,
        _read_board_name(board_name),
        event,
        bool(practice),
        status,
        winner,
        round,
        bool(night),
        _read_names(names),
    )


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
