"""The tables in the room, and the game that is next at the one that this laptop judges."""

from moderator_app.rules.message import Msg, msg
from moderator_app.tournament.event import Event, Fixture
from moderator_app.tournament.ledger import Ledger

# A group, and its table as in `Fixture`.
Station = tuple[int, int]


def station_of(fixture: Fixture) -> Station:
    return fixture.group, fixture.table


def stations(event: Event) -> list[Station]:
    """Those of the latest stage."""
    return list(dict.fromkeys(map(station_of, event.fixtures_in(event.latest_stage))))


def station_title(event: Event, station: Station) -> Msg:
    group, table = station
    return msg("event.table", group=event.group_title(group), table=table) if table else event.group_title(group)


def own_station(ledger: Ledger) -> Station | None:
    """A choice made for an earlier stage has lapsed. With only one table there is nothing to choose."""
    every = stations(ledger.event)
    return every[0] if len(every) == 1 else ledger.station if ledger.station in every else None


def next_game(ledger: Ledger) -> Fixture | None:
    """The first unconfirmed game at this laptop's table, or at any table for an organiser with none of his own."""
    station, event = own_station(ledger), ledger.event
    waiting = [fixture for fixture in event.fixtures_in(event.latest_stage) if not ledger.confirmed(fixture)]
    if station is None and ledger.organiser:
        return min(waiting, key=lambda fixture: fixture.number, default=None)
    return next((fixture for fixture in waiting if station_of(fixture) == station), None)
