"""The draw of groups and seats. The same roster and seed always give the same draw."""

import random
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from moderator_app.rules.message import refuse
from moderator_app.tournament.event import Event, Fixture, Participant
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.seating import Clashes, part_clashes, plan_rounds

MAX_SEED = 999_999


def new_seed() -> int:
    return random.SystemRandom().randint(1, MAX_SEED)


def before_play(ledger: Ledger) -> Event:
    """The ledger's event. Refuses once play has begun."""
    if ledger.under_way():
        raise refuse("event.under_way")
    return ledger.event


def clashes(event: Event) -> Clashes:
    return Clashes({player.id: player.team for player in event.players if player.team}, event.apart)


def seated(event: Event, group: int, players: Sequence[str]) -> Event:
    """The event with this group's games drawn."""
    stage = event.stage(group)
    plan = plan_rounds(players, stage.seats, len(stage.boards), clashes(event), f"{event.seed}/{group}")
    return event.with_fixtures(
        Fixture(group, number, seats, table=table * (len(each.tables) > 1), sitting_out=each.sitting_out * (table == 1))
        for number, each in enumerate(plan, 1)
        for table, seats in enumerate(each.tables, 1)
    )


def entered(event: Event) -> list[Participant]:
    """The roster without those who gave their seats to a substitute before the first game."""
    first = {player for fixture in event.fixtures_in(0) if fixture.number == 1 for player in fixture.players}
    return [player for player in event.players if not first or event.format.open or player.id in first]


def group_sizes(placed: Sequence[int], players: int) -> list[int]:
    """As even as they can be, given how many the roster has placed in each."""
    sizes = list(placed)
    for _ in range(players - sum(placed)):
        sizes[sizes.index(min(sizes))] += 1
    return sizes


def draw(ledger: Ledger, seed: int) -> Event:
    """Draw a group for everyone whom the roster did not place, then the seats of the first stage."""
    event = before_play(ledger)
    if event.format.open:
        raise refuse("event.no_draw")
    if not event.group_names:
        raise refuse("event.no_roster")
    players, groups = entered(event), event.format.groups_of(0)
    taken = Counter(player.group for player in players if player.placed)
    sizes = group_sizes([taken[group] for group in groups], len(players))
    free = [group for group in groups for _ in range(sizes[group] - taken[group])]
    random.Random(seed).shuffle(free)
    homes = {player.id: player.group if player.placed else free.pop() for player in players}
    parted = part_clashes(
        [[player for player, home in homes.items() if home == group] for group in groups],
        clashes(event),
        lambda *pair: not any(event.player(player).placed for player in pair),
        str(seed),
    )
    homes = {player: group for group in groups for player in parted[group]}
    drawn = replace(event, players=tuple(replace(p, group=homes[p.id]) for p in players), seed=seed, fixtures=())
    for group in groups:
        drawn = seated(drawn, group, [player.id for player in players if homes[player.id] == group])
    apart = tuple(pair for pair in event.apart if set(pair) <= homes.keys())
    return _keeping_lateness(event, replace(drawn, apart=apart)).logged("drawn", seed=str(seed))


def _keeping_lateness(before: Event, event: Event) -> Event:
    """Carry lateness over to a new draw: each mark goes to its player's first game."""
    marks, fixtures = [late for fixture in before.fixtures for late in fixture.late], []
    for fixture in event.fixtures:
        fixtures.append(replace(fixture, late=tuple(late for late in marks if late.player in fixture.seats)))
        marks = [late for late in marks if late.player not in fixture.seats]
    return event.with_fixtures(fixtures)


def exchanged(fixture: Fixture, swaps: dict[str, str]) -> Fixture:
    """The fixture with some players in others' places. Lateness leaves with the player."""
    seats, out = (tuple(swaps.get(player, player) for player in each) for each in (fixture.seats, fixture.sitting_out))
    late = tuple(late for late in fixture.late if late.player in seats)
    return replace(fixture, seats=seats, sitting_out=out, late=late)


def swap_groups(ledger: Ledger, one: str, other: str) -> Event:
    """Two players of different groups take each other's group and seats."""
    before = before_play(ledger)
    first, second = before.player(one), before.player(other)
    if first.group == second.group or not before.fixtures or not {first, second} <= set(entered(before)):
        raise refuse("event.same_group")
    event = before.with_fixtures(exchanged(fixture, {one: other, other: one}) for fixture in before.fixtures)
    # Both become `placed`. Otherwise a new draw could overfill a group that the roster named.
    event = event.with_player(one, group=second.group, placed=True).with_player(other, group=first.group, placed=True)
    return _keeping_lateness(before, event).logged("groups_swapped", one=first.name, other=second.name)


def keep_apart(ledger: Ledger, one: str, others: Sequence[str]) -> Event:
    """From the next draw on, this player shares no table with these others, where that can be avoided."""
    event = ledger.event
    apart = (*(pair for pair in event.apart if one not in pair), *((one, other) for other in others if other != one))
    if set(map(frozenset, apart)) == set(map(frozenset, event.apart)):
        return event
    names = tuple(event.names[other] for other in others)
    return replace(event, apart=apart).logged("apart" if others else "not_apart", name=event.names[one], names=names)


def set_seats(ledger: Ledger, fixture: Fixture, seats: Sequence[str]) -> Event:
    """Seat one game by hand. A player from elsewhere in the round swaps places with the one whom he replaces."""
    if ledger.begun(fixture):
        raise refuse("event.game_begun")
    event = reseated(ledger, fixture, seats)
    return event.logged("seated", game=event.title(fixture), names=tuple(event.names[player] for player in seats))


def reseated(ledger: Ledger, fixture: Fixture, seats: Sequence[str]) -> Event:
    event = ledger.event
    if len(set(seats)) != len(fixture.seats) or not set(seats) <= set(candidates(ledger, fixture.group)):
        raise refuse("event.seats_once")
    coming, going = ([p for p in a if p not in b] for a, b in ((seats, fixture.seats), (fixture.seats, seats)))
    swaps = dict(zip(coming, going, strict=True))
    changed = []
    for each in event.rounds_of(fixture.group)[fixture.number]:
        if each.key == fixture.key:
            late = tuple(lateness for lateness in fixture.late if lateness.player in seats)
            each = replace(exchanged(each, swaps), seats=tuple(seats), late=late)
        elif ledger.begun(each) and (busy := swaps.keys() & ledger.seats(each)):
            raise refuse("event.at_other_table", name=event.names[min(busy)], game=event.title(each))
        else:
            each = exchanged(each, swaps)
        changed.append(each)
    return event.with_fixtures(changed)


def candidates(ledger: Ledger, group: int) -> list[str]:
    """Who may be given a seat in this group, counting those who were replaced."""
    members = set(ledger.members(group))
    return [player.id for player in ledger.event.players if player.group == group or player.id in members]


def repeated_seats(ledger: Ledger, group: int) -> list[tuple[str, int]]:
    """Each player who has one seat twice in the stage, with that seat."""
    sat = Counter(
        (player, seat)
        for fixture in ledger.event.fixtures_of(group)
        for seat, player in enumerate(ledger.seats(fixture), 1)
    )
    return [pair for pair, times in sat.items() if times > 1]
