"""A club night: people come and go, and each game is made for whoever has waited longest."""

import random
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.entries import new_id
from moderator_app.rules.message import refuse
from moderator_app.rules.model.board import Board
from moderator_app.tournament.event import Event, Fixture, Participant
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.roster import check_in, free_name, same_name
from moderator_app.tournament.seating import fresh_seats
from moderator_app.tournament.stage import MAX_PLAYERS


class Waiting(Struct, frozen=True):
    player: Participant
    games: int
    # How many games have begun since his last, or since he came.
    waited: int


def arrive(ledger: Ledger, people: Sequence[tuple[str, str | None]]) -> Event:
    """Put these names, with their teams, on the list. A name that is already on it is checked in again."""
    event, here = ledger.event, []
    for name, team in people:
        player = next((each for each in event.players if same_name(each.name) == same_name(name)), None)
        if player is None:
            player = Participant(new_id(), free_name(event, name), group=0, team=team)
            event = replace(event, players=(*event.players, player))
        if not player.checked_in:
            here.append(player.id)
    if len(event.players) > MAX_PLAYERS:
        raise refuse("file.too_many", most=MAX_PLAYERS)
    event = check_in(replace(ledger, event=event), here)
    return event.logged("arrived", names=tuple(map(event.names.__getitem__, dict.fromkeys(here)))) if here else event


def strike_off(ledger: Ledger, player: str) -> Event:
    """Take a name off the list, as when it was typed by mistake."""
    event = ledger.event
    if any(player in fixture.seats for fixture in event.fixtures):
        raise refuse("club.has_games", name=event.names[player])
    players = tuple(each for each in event.players if each.id != player)
    return replace(event, players=players).logged("struck_off", name=event.names[player])


def _begun(ledger: Ledger) -> list[Fixture]:
    return list(filter(ledger.begun, ledger.event.fixtures))


def queue(ledger: Ledger) -> list[Waiting]:
    """Those who are here: the longest wait first, then the fewest games, then the order in which they signed."""
    games, found = _begun(ledger), []
    for player in ledger.event.players:
        numbers = [fixture.number for fixture in games if player.id in ledger.seats(fixture)]
        since = max([player.came_after, *numbers])
        if player.checked_in:
            found.append(Waiting(player, len(numbers), sum(fixture.number > since for fixture in games)))
    return sorted(found, key=lambda each: (-each.waited, each.games))


def to_be_replaced(ledger: Ledger) -> Fixture | None:
    """A last game that was seated and never begun. The next one takes its place."""
    return next((each for each in ledger.event.fixtures[-1:] if not ledger.begun(each) and not each.voided), None)


def add_game(ledger: Ledger, board: Board, players: Sequence[str], seed: int) -> Event:
    """The next game, with seats drawn."""
    event = ledger.event
    if not len(players) == len(set(players) & event.names.keys()) == board.seats:
        raise refuse("club.wrong_count", count=len(set(players)), seats=board.seats)
    kept = event.fixtures[:-1] if to_be_replaced(ledger) else event.fixtures
    had = Counter((player, seat) for fixture in _begun(ledger) for seat, player in enumerate(ledger.seats(fixture)))
    seats = fresh_seats(players, had, random.Random(seed))
    fixture = Fixture(0, kept[-1].number + 1 if kept else 1, seats, board=board)
    event = replace(event, fixtures=(*kept, fixture))
    return event.logged("added", game=event.title(fixture), names=tuple(map(event.names.__getitem__, seats)))


def call_off(ledger: Ledger, fixture: Fixture) -> Event:
    """Drop a game that has not begun."""
    event = ledger.event
    if ledger.begun(fixture):
        raise refuse("event.game_begun")
    fixtures = tuple(each for each in event.fixtures if each.key != fixture.key)
    return replace(event, fixtures=fixtures).logged("called_off", game=event.title(fixture))
