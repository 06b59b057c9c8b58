"""Games in the database. `GameStore.save` is the one write path for every entry."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

import msgspec

from moderator_app.journal.entries import Difference, Entry, Header
from moderator_app.journal.game import Game
from moderator_app.rules.message import Refusal, refuse
from moderator_app.scoring.result import Result
from moderator_app.storage.database.connection import Database, StorageError
from moderator_app.storage.database.results import result_body
from moderator_app.storage.database.summaries import GameSummary as GameSummary
from moderator_app.storage.database.summaries import summaries

# How a game's journal compares with the stored one of the same id.
Relation = Literal["new", "same", "extends", "behind", "diverges"]


# Only what an entry can change is written again, so that a save updates fewer indexes.
_UPSERT_SUMMARY = """
    INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
    (updated, status, winner, round, night, names) =
    (excluded.updated, excluded.status, excluded.winner, excluded.round, excluded.night, excluded.names)
"""


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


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
            if not stored:
                # With no entry yet, even its header may have changed.
                connection.execute("DELETE FROM games WHERE id = ?", (game.id,))
            result = game.result() if game.status in ("finished", "confirmed") else None
            connection.execute(
                _UPSERT_SUMMARY,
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
                connection.execute("INSERT OR REPLACE INTO results VALUES (?, ?)", (game.id, result_body(game)))
            else:
                connection.execute("DELETE FROM results WHERE game = ?", (game.id,))

    def load(self, game_id: str) -> Game:
        headers = self.database.rows("SELECT body FROM headers WHERE game = ?", (game_id,))
        if not headers:
            raise refuse("refuse.no_game")
        rows = self.database.rows("SELECT place, body FROM entries WHERE game = ? ORDER BY place", (game_id,))
        damaged = StorageError("damaged", self.database.path, game_id)
        if [place for place, _ in rows] != list(range(len(rows))):
            raise damaged
        header = self.database.decode(headers[0][0], Header)
        entries = self.database.decode(f"[{','.join(str(body) for _, body in rows)}]", list[Entry])
        try:
            return Game.load(header, entries)
        except Refusal:
            raise damaged from None

    def check_results(self, game_ids: Sequence[str]) -> dict[str, tuple[Difference, ...]]:
        """Replay games that another version stored. How each differs from its result is stored, and returned."""
        games = []
        for game_id in game_ids:
            # The stored result of a damaged journal still counts.
            with suppress(StorageError):
                games.append(self.load(game_id))
        # Rankings must show on a full disk too, so a failed write is ignored. That is unsafe in a caller's transaction.
        if games and not self.database.in_transaction:
            with suppress(StorageError), self.database.transaction() as connection:
                bodies = [(result_body(game), game.id) for game in games]
                connection.executemany("UPDATE results SET body = ? WHERE game = ?", bodies)
        return {game.id: game.doubts for game in games}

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
        return summaries(self.database, where, values, limit)

    def summary(self, game_id: str) -> GameSummary | None:
        return next(iter(self.summaries("id = ?", (game_id,))), None)

    def result(self, game_id: str) -> Result | None:
        """The stored result of a game that is over."""
        rows = self.database.rows("SELECT body FROM results WHERE game = ?", (game_id,))
        return self.database.decode(rows[0][0], Result) if rows else None
