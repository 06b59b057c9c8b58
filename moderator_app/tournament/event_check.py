"""Checking that an event from a file is consistent."""

from collections.abc import Callable

from moderator_app.rules.message import refuse
from moderator_app.rules.roles import ROLES
from moderator_app.scoring.possible import impossibility
from moderator_app.tournament.draw import group_sizes
from moderator_app.tournament.event import Event, Fixture
from moderator_app.tournament.format import check_format


def check_event(event: Event) -> None:
    check_format(event.format)
    format, known = event.format, set(event.names)
    groups = [group for stage in range(len(format.stages)) for group in format.groups_of(stage)]
    subs = [made.coming for made in event.substitutions]
    # In this order, since each check relies on those before it.
    checks: dict[str, Callable[[], bool]] = {
        "group_names": lambda: (
            len(event.group_names) == format.stages[0].groups
            or not (event.group_names or event.fixtures or format.open)
        ),
        "players": lambda: (
            len(known) == len(event.players)
            and all(player.group in (None, *range(len(event.group_names))) for player in event.players)
            and bool(event.fixtures or not event.group_names or format.open or _can_be_drawn(event))
        ),
        "rulings": lambda: all(
            r.group in groups and set(r.order) <= known and len(set(r.order)) == len(r.order) for r in event.rulings
        ),
        "fixtures": lambda: (
            set(event.tables) <= set(groups)
            and _is_schedule(event)
            and all(_is_game(event, fixture) for fixture in event.fixtures)
        ),
        "advanced": lambda: set(event.advanced) <= known and bool(event.advanced) == bool(event.latest_stage),
        "apart": lambda: all(set(pair) <= known for pair in event.apart),
        "substitutions": lambda: all(player.group in (None, *format.groups_of(0)) for player in subs),
    }
    for part, holds in checks.items():
        if not holds():
            # A place in the file, not a text key.
            raise refuse("event.unsound", part=".".join(("event", part)))


def _can_be_drawn(event: Event) -> bool:
    format = event.format
    placed = [sum(player.placed and player.group == group for player in event.players) for group in format.groups_of(0)]
    grouped = all(player.group is not None for player in event.players if player.placed)
    sizes = group_sizes(placed, len(event.players))
    return grouped and len(event.players) >= format.players and min(sizes) >= format.group_size


def _is_schedule(event: Event) -> bool:
    """Whether every group up to the latest stage has each of its rounds, at the same tables."""
    format, keys = event.format, [fixture.key for fixture in event.fixtures]
    if format.open or not keys:
        return keys == sorted({(0, number, 0) for _, number, _ in keys if number > 0})
    wanted = []
    for group in (group for stage in range(event.latest_stage + 1) for group in format.groups_of(stage)):
        count = len(event.rounds_of(group).get(1, ()))
        tables = range(1, count + 1) if count > 1 else [0]
        wanted += [(group, number, table) for number in range(1, len(event.boards_of(group)) + 1) for table in tables]
    return keys == wanted


def _is_game(event: Event, fixture: Fixture) -> bool:
    if event.format.open != bool(fixture.board):
        return False
    board, known = event.board(fixture), event.names.keys()
    named = {*fixture.players, *fixture.stand_ins.values(), *(late.player for late in fixture.late)}
    if not (len(set(fixture.seats)) == len(fixture.seats) == board.seats and named <= known):
        return False
    if fixture.paper is None:
        return True
    seats = fixture.paper.result.seats
    whole = [seat.seat for seat in seats] == list(range(1, board.seats + 1)) and all(s.role in ROLES for s in seats)
    return whole and not impossibility(fixture.paper.result, board)
