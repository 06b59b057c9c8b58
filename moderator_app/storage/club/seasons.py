"""Seasons in the database, and the scores that their ladders are made of."""

import time
from functools import cached_property

import msgspec
from msgspec import Struct

from moderator_app.rules.message import refuse
from moderator_app.storage.club.ledgers import LightLedger, light_ledgers
from moderator_app.storage.club.members import MemberStore
from moderator_app.storage.club.occasions import Occasion
from moderator_app.storage.database.connection import Database
from moderator_app.tournament.members import Member, MemberLink, name_key
from moderator_app.tournament.seasons import Rung, Score, Season, player_ladder, team_ladder

# A `Score` without its event.
_Seat = tuple[str, str | None, float, bool, bool, bool]


class SeasonEvent(Struct, frozen=True):
    occasion: Occasion
    games: int
    players: int
    # Of its games that count, those entered by hand, and those whose result differs from the replay.
    paper: int
    doubted: int
    # Over, and not counted until they are confirmed.
    unconfirmed: int


class Standings(Struct, frozen=True, dict=True):
    season: Season
    # The earliest first. `Score.event` is a place in this list.
    events: list[SeasonEvent]
    scores: list[Score]
    members: dict[str, Member]
    # How many of the chosen events have been deleted.
    missing: int

    @cached_property
    def players(self) -> list[Rung]:
        return player_ladder(self.season, self.scores, self.members)

    @cached_property
    def teams(self) -> list[Rung]:
        return team_ladder(self.season, self.scores, self.members)

    @property
    def games(self) -> int:
        return sum(event.games for event in self.events)


class SeasonStore:
    """Every method may raise `StorageError`."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def seasons(self) -> list[Season]:
        """The one that was changed last comes first."""
        rows = self.database.rows("SELECT body FROM seasons ORDER BY updated DESC, rowid DESC")
        return [self.database.decode(body, Season) for (body,) in rows]

    def put(self, season: Season) -> None:
        if not season.name.strip():
            raise refuse("seasons.no_name")
        if any(name_key(each.name) == name_key(season.name) and each.id != season.id for each in self.seasons()):
            raise refuse("seasons.name_taken", name=season.name)
        if not (season.events or season.open):
            raise refuse("seasons.no_events")
        with self.database.transaction() as connection:
            values = (season.id, time.time(), msgspec.json.encode(season).decode())
            connection.execute("INSERT OR REPLACE INTO seasons VALUES (?, ?, ?)", values)

    def delete(self, season_id: str) -> None:
        """Its events and games stay."""
        with self.database.transaction() as connection:
            connection.execute("DELETE FROM seasons WHERE id = ?", (season_id,))

    def standings(self, season: Season) -> Standings:
        roll, stored = MemberStore(self.database).roll(), self.database.rows("SELECT id FROM events")
        chosen = [event_id for (event_id,) in stored if season.includes(event_id)]
        members = roll.owners()
        # Each ledger is freed as soon as it is counted, so that a long season takes little memory.
        counted = [_count(each, roll.links[each.event.id], members) for each in light_ledgers(self.database, chosen)]
        counted.sort(key=lambda each: each[0].occasion.created.timestamp())
        scores = [Score(place, *seat) for place, (_, seats) in enumerate(counted) for seat in seats]
        missing = len(set(season.events).difference(chosen))
        return Standings(season, [event for event, _ in counted], scores, members, missing)


def _count(
    ledger: LightLedger, links: dict[str, MemberLink], members: dict[str, Member]
) -> tuple[SeasonEvent, list[_Seat]]:
    event, games = ledger.event, list(ledger.counted())
    ids = {player: members[link.member].id for player, link in links.items()}
    teams = {player.id: player.team for player in event.players}
    seats = [
        (ids[player], teams[player], seat.total, seat.won, seat.mvp, seat.svp)
        for game in games
        for player, seat in zip(game.players, game.seats, strict=False)
    ]
    players, paper = len({seat[0] for seat in seats}), sum(bool(game.fixture.paper) for game in games)
    occasion, doubted = Occasion(event.id, event.created, event.name), sum(game.doubted for game in games)
    return SeasonEvent(occasion, len(games), players, paper, doubted, ledger.unconfirmed()), seats
