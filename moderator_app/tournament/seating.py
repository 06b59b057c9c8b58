"""Who sits at which table and in which seat, round by round. The same players and seed give the same plan."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import permutations

from msgspec import Struct

# The cost of seating two such players at one table. Each other meeting of any two players costs 1.
_TEAMMATES = 1_000
_KEPT_APART = 100_000
# Swaps tried for each player, in each pass over a round.
_TRIES = 30
# Rounds are improved in turn until about this many have been.
_ROUND_PASSES = 12

Costs = list[list[int]]


class Clashes(Struct, frozen=True):
    """Those who should not share a table."""

    # By player.
    teams: Mapping[str, str] = {}
    pairs: Iterable[tuple[str, str]] = ()

    def costs(self, players: Sequence[str]) -> Costs:
        """By the two players' places in `players`."""
        teams = [self.teams.get(player) for player in players]
        costs = [[_TEAMMATES * (mine is not None and mine == other) for other in teams] for mine in teams]
        places = {player: place for place, player in enumerate(players)}
        for place in places.values():
            costs[place][place] = 0
        for one, other in self.pairs:
            if one in places and other in places:
                costs[places[one]][places[other]] = costs[places[other]][places[one]] = _KEPT_APART
        return costs


class SeatedRound(Struct, frozen=True):
    # Each in seat order.
    tables: list[tuple[str, ...]]
    sitting_out: tuple[str, ...] = ()


def seat_plan(players: Sequence[str], games: int, seed: str) -> list[tuple[str, ...]]:
    """Rows of a shuffled Latin square, so that nobody has the same seat twice."""
    rng, size = random.Random(seed), len(players)
    order, seats = rng.sample(players, size), rng.sample(range(size), size)
    return [tuple(order[(seat + shift) % size] for seat in seats) for shift in rng.sample(range(size), games)]


def plan_rounds(players: Sequence[str], seats: int, rounds: int, clashes: Clashes, seed: str) -> list[SeatedRound]:
    """As many full tables as the players make. Nobody sits out twice before everybody has once."""
    if len(players) == seats:
        return [SeatedRound([table]) for table in seat_plan(players, rounds, seed)]
    rng, costs = random.Random(seed), clashes.costs(players)
    resting = _sit_outs(costs, seats, rounds, rng)
    plan = []
    for out in resting:
        playing = [each for each in rng.sample(range(len(players)), len(players)) if each not in out]
        plan.append([playing[start : start + seats] for start in range(0, len(playing), seats)])
        _count_meetings(costs, plan[-1], 1)
    for tables in plan * max(_ROUND_PASSES // rounds, 2):
        _count_meetings(costs, tables, -1)
        _lower_cost_by_swaps(tables, costs, rng)
        _count_meetings(costs, tables, 1)
    had, found = Counter[tuple[str, int]](), []
    for tables, out in zip(plan, resting, strict=True):
        seated = [fresh_seats([players[each] for each in table], had, rng) for table in tables]
        had.update((player, seat) for table in seated for seat, player in enumerate(table))
        found.append(SeatedRound(seated, tuple(players[each] for each in sorted(out))))
    return found


def part_clashes(
    groups: Sequence[Sequence[str]], clashes: Clashes, may_swap: Callable[[str, str], bool], seed: str
) -> list[list[str]]:
    """The same groups, with players exchanged only where that parts some who should not meet."""
    players = [player for group in groups for player in group]
    places = iter(range(len(players)))
    found, costs = [[next(places) for _ in group] for group in groups], clashes.costs(players)
    if any(map(any, costs)):
        rng = random.Random(seed)
        # Few of the swaps may be allowed, so this takes more tries than a round does.
        for _ in range(_ROUND_PASSES):
            _lower_cost_by_swaps(found, costs, rng, lambda a, b, gain: gain > 0 and may_swap(players[a], players[b]))
    return [[players[each] for each in group] for group in found]


def fresh_seats(players: Sequence[str], had: Counter[tuple[str, int]], rng: random.Random) -> tuple[str, ...]:
    """One table's seats. `had` counts each player's games in each seat, numbered from 0."""
    best = order = rng.sample(players, len(players))

    def repeats(order: list[str]) -> int:
        return sum(had[player, seat] for seat, player in enumerate(order))

    for _ in range(_TRIES):
        for a, b in permutations(range(len(order)), 2):
            if had[order[a], b] + had[order[b], a] < had[order[a], a] + had[order[b], b]:
                order[a], order[b] = order[b], order[a]
        best = min(best, order, key=repeats)
        if not repeats(best):
            break
        order = rng.sample(players, len(players))
    return tuple(best)


def _sit_outs(costs: Costs, seats: int, rounds: int, rng: random.Random) -> list[set[int]]:
    """Who sits out each round: those who have sat out least, and of them first any with a clash at every table."""
    tables, count = divmod(len(costs), seats)
    rivals = [{other for other, cost in enumerate(row) if cost} for row in costs]
    rested, found = [0] * len(costs), list[set[int]]()

    def turn(player: int) -> tuple[int, int]:
        # One whose clash is solved for this round keeps his turn for a later one.
        crowded, now = len(rivals[player]) >= tables, len(rivals[player] - found[-1]) >= tables
        return rested[player], -1 if now else crowded

    for _ in range(rounds):
        order = rng.sample(range(len(costs)), len(costs))
        found.append(set())
        for _ in range(count):
            player = min((each for each in order if each not in found[-1]), key=turn)
            found[-1].add(player)
            rested[player] += 1
    return found


def _count_meetings(costs: Costs, tables: list[list[int]], times: int) -> None:
    for table in tables:
        for one, other in permutations(table, 2):
            costs[one][other] += times


def _lower_cost_by_swaps(
    tables: list[list[int]],
    costs: Costs,
    rng: random.Random,
    take: Callable[[int, int, int], bool] = lambda a, b, gain: gain >= 0,
) -> None:
    """Try random swaps between tables. By default one that costs the same is made too, to get off a plateau."""
    places = [(table, seat) for table in tables for seat in range(len(table))]
    tries = _TRIES * len(places) * (len(tables) > 1)
    for (here, x), (there, y) in zip(rng.choices(places, k=tries), rng.choices(places, k=tries), strict=True):
        if here is not there:
            a, b = here[x], there[y]
            to_a, to_b = costs[a].__getitem__, costs[b].__getitem__
            before = sum(map(to_a, here)) + sum(map(to_b, there))
            after = sum(map(to_a, there)) + sum(map(to_b, here)) - 2 * costs[a][b]
            if take(a, b, before - after):
                here[x], there[y] = b, a
