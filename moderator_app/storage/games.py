"""Games in the database. `GameStore.save` is the one write path for every entry."""

import time
from collections.abc import Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct

from moderator_app.journal.entries import Entry, Header
from moderator_app.journal.game import Game, Status
from moderator_app.rules.board import BoardName
from moderator_app.rules.message import refuse
from moderator_app.scoring.result import Result
from moderator_app.storage.database import Database

# How a game's journal stands to the stored one of the same id.
Relation = Literal["new", "same", "extends", "behind", "diverges"]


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


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _summary(row: Sequence[Any]) -> GameSummary:
    fields = dict(zip(GameSummary.__struct_fields__, row, strict=True))
    fields["board_name"] = msgspec.json.decode(fields["board_name"], type=BoardName)
    fields["names"] = msgspec.json.decode(fields["names"], type=tuple[str, ...])
    fields["practice"], fields["night"] = bool(fields["practice"]), bool(fields["night"])
    return GameSummary(**fields)


class GameStore:
    """Every method may raise `StorageError`."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def save(self, game: Game) -> None:
        """Store the entries that are not stored yet, in one transaction."""
        header, state, board = game.header, game.state, game.header.setup.board
        with self.database.transaction() as connection:
            query = "SELECT place + 1, id FROM entries WHERE game = ? ORDER BY place DESC LIMIT 1"
            stored, last = connection.execute(query, (game.id,)).fetchone() or (0, None)
            if stored and (stored > len(game.entries) or game.entries[stored - 1].id != last):
                raise refuse("refuse.stale")
            result = game.result() if game.status in ("finished", "confirmed") else None
            connection.execute(
                "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(game.id, header.created.timestamp(), time.time(), header.title, board.id, _json(board.name)),
                    *(header.event, header.practice, game.status, result and result.winner),
                    *(state.round, state.night, _json(game.names)),
                ),
            )
            if not stored:
                connection.execute("INSERT OR REPLACE INTO headers VALUES (?, ?)", (game.id, _json(header)))
            fresh = [(game.id, n, entry.id, _json(entry)) for n, entry in enumerate(game.entries[stored:], stored)]
            connection.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", fresh)
            if result:
                connection.execute("INSERT OR REPLACE INTO results VALUES (?, ?)", (game.id, _json(result)))
            else:
                connection.execute("DELETE FROM results WHERE game = ?", (game.id,))

    def load(self, game_id: str) -> Game:
        headers = self.database.rows("SELECT body FROM headers WHERE game = ?", (game_id,))
        if not headers:
            raise refuse("refuse.no_game")
        rows = self.database.rows("SELECT body FROM entries WHERE game = ? ORDER BY place", (game_id,))
        entries = msgspec.json.decode(f"[{','.join(body for (body,) in rows)}]", type=list[Entry])
        return Game.load(msgspec.json.decode(headers[0][0], type=Header), entries)

    def relation(self, game: Game) -> Relation:
        if self.summary(game.id) is None:
            return "new"
        stored = [i for (i,) in self.database.rows("SELECT id FROM entries WHERE game = ? ORDER BY place", (game.id,))]
        if any(entry.id != known for entry, known in zip(game.entries, stored, strict=False)):
            return "diverges"
        return (
            "same" if len(stored) == len(game.entries) else "extends" if len(stored) < len(game.entries) else "behind"
        )

    def summaries(self, where: str = "1", values: Sequence[Any] = (), limit: int = -1) -> list[GameSummary]:
        """Newest first. `where` is SQL over the `games` table; users' text goes in `values`."""
        query = f"SELECT * FROM games WHERE {where} ORDER BY updated DESC LIMIT {limit}"
        return list(map(_summary, self.database.rows(query, values)))

    def summary(self, game_id: str) -> GameSummary | None:
        return next(iter(self.summaries("id = ?", (game_id,))), None)

    def unfinished(self, limit: int = -1) -> list[GameSummary]:
        return self.summaries("status = 'playing' AND NOT practice", limit=limit)

    def result(self, game_id: str) -> Result | None:
        """The stored result of a game that is over."""
        rows = self.database.rows("SELECT body FROM results WHERE game = ?", (game_id,))
        return msgspec.json.decode(rows[0][0], type=Result) if rows else None
