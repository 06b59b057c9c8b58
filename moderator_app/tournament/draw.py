"""The draw of groups and seats. The same roster and seed always give the same draw."""

import random
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from moderator_app.rules.message import refuse
from moderator_app.tournament.event import Event, Fixture
from moderator_app.tournament.ledger import Ledger

MAX_SEED = 999_999


def new_seed() -> int:
    return random.SystemRandom().randint(1, MAX_SEED)


def before_play(ledger: Ledger) -> Event:
    if ledger.under_way():
        raise refuse("event.under_way")
    return ledger.event


def seat_plan(players: Sequence[str], games: int, seed: str) -> list[tuple[str, ...]]:
    """Rows of a shuffled Latin square, so that nobody has the same seat twice."""
    rng, size = random.Random(seed), len(players)
    order, seats = rng.sample(players, size), rng.sample(range(size), size)
    return [tuple(order[(seat + shift) % size] for seat in seats) for shift in rng.sample(range(size), games)]


def seated(event: Event, group: int, players: Sequence[str]) -> Event:
    plan = seat_plan(players, len(event.boards_of(group)), f"{event.seed}/{group}")
    return event.with_fixtures(Fixture(group, number, seats) for number, seats in enumerate(plan, 1))


def draw(ledger: Ledger, seed: int) -> Event:
    """Draw a group for everyone whom the roster did not place, then the seats of every group game."""
    event = before_play(ledger)
    if not event.group_names:
        raise refuse("event.no_roster")
    # After a substitution the roster also holds the player who left.
    entered = {player for fixture in event.fixtures if fixture.number == 1 for player in fixture.seats}
    players = [player for player in event.players if not entered or player.id in entered]
    taken = Counter(player.group for player in players if player.placed)
    free = [group for group in range(event.format.groups) for _ in range(event.format.group_size - taken[group])]
    random.Random(seed).shuffle(free)
    players = [player if player.placed else replace(player, group=free.pop()) for player in players]
    late = [lateness for fixture in event.fixtures for lateness in fixture.late]
    event = replace(event, players=tuple(players), seed=seed, fixtures=())
    for group in range(event.format.groups):
        event = seated(event, group, [player.id for player in players if player.group == group])
    firsts = (fixture for fixture in event.fixtures if fixture.number == 1)
    event = event.with_fixtures(replace(f, late=tuple(x for x in late if x.player in f.seats)) for f in firsts)
    return event.logged("drawn", seed=str(seed))


def exchanged(fixture: Fixture, swaps: dict[str, str]) -> Fixture:
    """The fixture with some players in others' seats. Lateness leaves with the player."""
    seats = tuple(swaps.get(player, player) for player in fixture.seats)
    return replace(fixture, seats=seats, late=tuple(late for late in fixture.late if late.player in seats))


def swap_groups(ledger: Ledger, one: str, other: str) -> Event:
    """Two players of different groups take each other's group and seats."""
    event = before_play(ledger)
    first, second = event.player(one), event.player(other)
    at_table = {player for fixture in event.fixtures if fixture.number == 1 for player in fixture.seats}
    if first.group == second.group or not {one, other} <= at_table:
        raise refuse("event.same_group")
    late = [lateness for fixture in event.fixtures for lateness in fixture.late]
    fixtures = [exchanged(fixture, {one: other, other: one}) for fixture in event.fixtures]
    fixtures = [replace(f, late=tuple(x for x in late if f.number == 1 and x.player in f.seats)) for f in fixtures]
    event = event.with_fixtures(fixtures).with_player(one, group=second.group).with_player(other, group=first.group)
    # Either may now be one too many for the group that the roster named.
    event = event.with_player(one, placed=True).with_player(other, placed=True)
    return event.logged("groups_swapped", one=first.name, other=second.name)


def set_seats(ledger: Ledger, fixture: Fixture, seats: Sequence[str]) -> Event:
    """Seat one game by hand, from the players of its table."""
    event = ledger.event
    if ledger.begun(fixture):
        raise refuse("event.game_begun")
    if len(set(seats)) != len(fixture.seats) or not set(seats) <= set(candidates(ledger, fixture.group)):
        raise refuse("event.seats_once")
    late = tuple(lateness for lateness in fixture.late if lateness.player in seats)
    event = event.with_fixtures([replace(fixture, seats=tuple(seats), late=late)])
    return event.logged("seated", game=event.title(fixture), names=tuple(event.names[player] for player in seats))


def candidates(ledger: Ledger, group: int) -> list[str]:
    """Who may be given a seat at this table, counting those who were replaced."""
    members = set(ledger.members(group))
    return [player.id for player in ledger.event.players if player.group == group or player.id in members]


def repeated_seats(ledger: Ledger, group: int) -> list[tuple[str, int]]:
    """Each player who has one seat twice in the stage, with that seat. Only seating by hand does that."""
    sat = Counter(
        (player, seat)
        for fixture in ledger.event.fixtures_of(group)
        for seat, player in enumerate(ledger.seats(fixture), 1)
    )
    return [pair for pair, times in sat.items() if times > 1]
