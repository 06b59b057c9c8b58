"""The events and quick games that members have played in."""

from contextlib import suppress
from datetime import datetime

import msgspec
from msgspec import Struct

from moderator_app.rules.message import Msg, Refusal, msg
from moderator_app.rules.model.board import BoardName
from moderator_app.storage.club.ledgers import light_ledgers
from moderator_app.storage.club.members import LOOSE
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.summaries import summaries
from moderator_app.tournament.members import Roll

_QUICK_GAMES = f"SELECT id, created, title, board_name FROM games WHERE {LOOSE} ORDER BY updated DESC"


class Occasion(Struct, frozen=True):
    """An event, or a game of no event."""

    id: str
    created: datetime
    name: str
    # Only a game has one.
    board: BoardName | None = None


def stored_events(database: Database) -> list[Occasion]:
    """The earliest first."""
    found = []
    for (body,) in database.rows("SELECT CAST(body AS BLOB) FROM events"):
        # One damaged row must not hide every other event.
        with suppress(msgspec.DecodeError, TypeError):
            found.append(msgspec.json.decode(body, type=Occasion))
    return sorted(found, key=lambda event: event.created.timestamp())


def _quick_games(database: Database) -> list[Occasion]:
    found = []
    for game_id, created, title, board in database.rows(_QUICK_GAMES):
        # One damaged row must not hide every other game.
        with suppress(msgspec.DecodeError, TypeError):
            name = msgspec.json.decode(board, type=BoardName)
            found.append(Occasion(game_id, datetime.fromtimestamp(created), title, name))
    return found


def occasions(database: Database) -> dict[str, Occasion]:
    """By id, the latest first."""
    found = _quick_games(database) + stored_events(database)
    return {each.id: each for each in sorted(found, key=lambda each: -each.created.timestamp())}


def games_of(database: Database, roll: Roll, member_id: str) -> set[str]:
    """The ids of the games in which a member has a seat."""
    sources = roll.sources(member_id)
    games = set(sources)
    for ledger in light_ledgers(database, sources):
        event, player_ids = ledger.event, set(sources[ledger.event.id])
        games |= {
            event.game_id(fixture) for fixture in event.fixtures if player_ids.intersection(ledger.seats(fixture))
        }
    return games - {event_id for (event_id,) in database.rows("SELECT id FROM events")}


def _shared_table(database: Database, roll: Roll, one: str, other: str) -> Msg | None:
    mine, theirs = roll.sources(one), roll.sources(other)
    both = [source for source in mine if source in theirs]
    for ledger in light_ledgers(database, both):
        event = ledger.event
        for fixture in event.fixtures:
            seats = set(ledger.seats(fixture))
            if seats.intersection(mine[event.id]) and seats.intersection(theirs[event.id]):
                return msg("members.game_of", event=event.name, game=event.title(fixture))
    for source in both:
        for game in summaries(database, f"id = ? AND {LOOSE}", (source,)):
            return msg("members.game_on", time=f"{datetime.fromtimestamp(game.created):%Y-%m-%d %H:%M}")
    return None


def check_mergeable(database: Database, roll: Roll, one: str, other: str) -> None:
    """Refuses two members who sat in one game, or are scheduled to: they cannot be one person."""
    if game := _shared_table(database, roll, one, other):
        raise Refusal(msg("members.sat_together", one=roll.member(one).name, other=roll.member(other).name, game=game))
