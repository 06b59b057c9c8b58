"""Ledgers that are quick enough to read by the thousand, for careers and ladders.

`Ledger` decides what counts and who sat where, as for any ranking. But it is given only a part of what is stored: of
a game, its players and each seat's figures; of an event, all but its log, its scoring table and its boards' contents.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import cast

import msgspec
from msgspec import Raw, Struct

from moderator_app.journal.entries import Header
from moderator_app.scoring.result import Result
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.faults import reporting
from moderator_app.storage.database.library import SeatFigures
from moderator_app.tournament.event import Event, Fixture
from moderator_app.tournament.format import Format
from moderator_app.tournament.ledger import Ledger, OpenedGame
from moderator_app.tournament.stage import Stage

_EVENTS_A_QUERY = 25
_EVENTS = "SELECT CAST(body AS BLOB) FROM events WHERE id IN (SELECT value FROM json_each(?))"
_FINISHED_GAMES = """
    SELECT event, status, CAST(headers.body AS BLOB), CAST(results.body AS BLOB)
    FROM games JOIN headers ON headers.game = id JOIN results ON results.game = id
    WHERE event IN (SELECT value FROM json_each(?))
"""


class _Players(Struct, frozen=True, gc=False):
    id: str
    player_ids: tuple[str, ...] = ()


class _Figures(Struct, frozen=True):
    seats: tuple[SeatFigures, ...]
    doubts: tuple[object, ...] = ()


class _BoardId(Struct, frozen=True):
    id: str


class _Stage(Stage, frozen=True, kw_only=True):
    boards: tuple[_BoardId, ...]  # type: ignore[assignment]


class _Format(Format, frozen=True, kw_only=True):
    stages: tuple[_Stage, ...] = ()
    scoring: Raw  # type: ignore[assignment]


class _Fixture(Fixture, frozen=True):
    board: _BoardId | None = None  # type: ignore[assignment]


class _Event(Event, frozen=True, kw_only=True):
    """Decodes in half the time of an `Event`, which is a fifth of a long season's ladder."""

    format: _Format
    fixtures: tuple[_Fixture, ...] = ()
    log: Raw = Raw()  # type: ignore[assignment]


_read_players = msgspec.json.Decoder(_Players).decode
_read_figures = msgspec.json.Decoder(_Figures).decode
_read_event = msgspec.json.Decoder(_Event).decode


class CountedGame(Struct, frozen=True):
    fixture: Fixture
    # The event's ids of those who really played, by seat.
    players: tuple[str, ...]
    seats: Sequence[SeatFigures]
    # Its result differs from its replay.
    doubted: bool


class LightLedger:
    def __init__(self, ledger: Ledger, doubted: set[str]) -> None:
        self.event, self._ledger, self._doubted = ledger.event, ledger, doubted

    def seats(self, fixture: Fixture) -> tuple[str, ...]:
        return self._ledger.seats(fixture)

    def counted(self) -> Iterator[CountedGame]:
        for fixture in self.event.fixtures:
            if result := self._ledger.result(fixture):
                doubted = bool(self._doubted) and not fixture.paper and self.event.game_id(fixture) in self._doubted
                yield CountedGame(fixture, self.seats(fixture), cast(Sequence[SeatFigures], result.seats), doubted)

    def unconfirmed(self) -> int:
        """How many games are over, and would count if a judge confirmed them."""
        finished = [game for game, played in self._ledger.games.items() if played.status == "finished"]
        fixtures = filter(None, map(self.event.fixture_of, finished))
        return sum(not (fixture.left_out or self._ledger.confirmed(fixture)) for fixture in fixtures)


def light_ledgers(database: Database, event_ids: Iterable[str]) -> Iterator[LightLedger]:
    """A ledger for each of these events that is stored, in no particular order."""
    wanted = list(event_ids)
    for start in range(0, len(wanted), _EVENTS_A_QUERY):
        batch = (msgspec.json.encode(wanted[start : start + _EVENTS_A_QUERY]).decode(),)
        games: dict[str, dict[str, OpenedGame]] = defaultdict(dict)
        doubted = set()
        with reporting(database.path):
            for event_id, status, head, body in database.rows(_FINISHED_GAMES, batch):
                header, result = _read_players(head), _read_figures(body)
                games[event_id][header.id] = OpenedGame(cast(Header, header), status, True, cast(Result, result))
                if result.doubts:
                    doubted.add(header.id)
            events = [_read_event(body) for (body,) in database.rows(_EVENTS, batch)]
        yield from (LightLedger(Ledger(event, games[event.id]), doubted) for event in events)
