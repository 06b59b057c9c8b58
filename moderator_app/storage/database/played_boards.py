"""The boards of the stored games."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from moderator_app.rules.model.board import Board, Setup
from moderator_app.storage.database.connection import Database

_LATEST = "SELECT board, id, max(created) AS latest FROM games WHERE NOT practice GROUP BY board"


class _Header(Struct):
    setup: Setup


def recent_boards(database: Database) -> list[str]:
    """Their ids, the last one played first."""
    query = "SELECT board FROM games WHERE NOT practice GROUP BY board ORDER BY max(created) DESC, max(rowid) DESC"
    return [board for (board,) in database.rows(query)]


def played_boards(database: Database) -> dict[str, Board]:
    """Each as its latest game has it, since it may have been changed or deleted since."""
    found = {}
    for board, body in database.rows(f"SELECT board, body FROM ({_LATEST}) JOIN headers ON game = id"):
        # One damaged game must not hide every other board.
        with suppress(msgspec.DecodeError, TypeError):
            found[board] = msgspec.json.decode(body, type=_Header).setup.board
    return found
