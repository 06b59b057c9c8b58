"""Searching the stored games. It reads the stored columns and results, and replays nothing."""

from collections.abc import Iterable
from datetime import date

import msgspec
from msgspec import Struct

from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.summaries import GameSummary
from moderator_app.tournament.members import name_key as name_key

# Quicker than parsing each result. `doubts` is the last field, so the first test spares most results the search.
# No name can match, since quotes are escaped inside a JSON string.
_DOUBTED = """
    SELECT game FROM results
    WHERE substr(CAST(body AS BLOB), -3) != CAST('[]}' AS BLOB) AND instr(body, '"doubts":[{')
"""


class Search(Struct, frozen=True, kw_only=True):
    """A filter on games. A field that has its default matches every game."""

    # Each word must be part of a player's name, or of the title.
    words: str = ""
    # One player's whole name.
    player: str = ""
    board: str | None = None
    # An event's id, or empty for games of no event.
    event: str | None = None
    # Local dates, both included.
    since: date | None = None
    until: date | None = None
    # A camp, or empty for games with no winner.
    winner: str | None = None

    @property
    def terms(self) -> list[str]:
        return [name_key(word) for word in self.words.split()]

    def covers(self, board: str, event: str, created: float) -> bool:
        if self.board not in (None, board) or self.event not in (None, event):
            return False
        return not (self.since or self.until) or (
            (self.since or date.min) <= date.fromtimestamp(created) <= (self.until or date.max)
        )

    def admits(self, game: GameSummary) -> bool:
        if self.winner not in (None, game.winner or "") or not self.covers(game.board, game.event, game.created):
            return False
        if self.player and name_key(self.player) not in map(name_key, game.names):
            return False
        if not self.words:
            return True
        names = " ".join(map(name_key, (game.title, *game.names)))
        return all(word in names for word in self.terms)


def search(games: Iterable[GameSummary], wanted: Search) -> list[GameSummary]:
    """The latest played first."""
    return sorted(filter(wanted.admits, games), key=lambda game: -game.created)


class SeatFigures(Struct, frozen=True, gc=False):
    """The part of a stored `SeatResult` that statistics need. Skipping its lines makes reading it quick."""

    role: str
    side: str
    won: bool
    total: float
    mvp: bool
    svp: bool
    votes: int
    votes_for_wolves: int
    camp: str = ""


class _Figures(Struct):
    seats: list[SeatFigures]


class StoredResult(Struct, frozen=True):
    """Decoded only when asked, so that counting can show its progress and be cancelled."""

    database: Database
    names: tuple[str, ...]
    body: bytes
    game: str = ""

    @property
    def ids(self) -> tuple[str, ...]:
        """Who had each seat, as far as names alone tell."""
        return tuple(map(name_key, self.names))

    def seats(self) -> list[SeatFigures]:
        return self.database.decode(self.body, _Figures).seats


def counts(game: GameSummary) -> bool:
    """Whether a game goes into players' records."""
    return not game.practice and game.status in ("finished", "confirmed")


def counted_results(database: Database, games: Iterable[GameSummary]) -> list[StoredResult]:
    names = {game.id: game.names for game in games if counts(game)}
    query = "SELECT game, CAST(body AS BLOB) FROM results WHERE game IN (SELECT value FROM json_each(?))"
    bodies = dict(database.rows(query, (msgspec.json.encode(list(names)).decode(),)))
    return [StoredResult(database, names[game], bodies[game], game) for game in names if game in bodies]


def doubted(database: Database) -> set[str]:
    """The games whose stored result differs from its replay, and is not accepted."""
    return {game for (game,) in database.rows(_DOUBTED)}
