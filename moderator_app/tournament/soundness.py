"""Whether an event from a file hangs together."""

from collections import Counter

from moderator_app.rules.message import refuse
from moderator_app.tournament.event import FINAL, Event
from moderator_app.tournament.format import check_format


def check_event(event: Event) -> None:
    check_format(event.format)
    format, known = event.format, set(event.names)
    groups = range(len(event.group_names))
    tables = [*groups, *([FINAL] if event.advanced else [])] if event.fixtures else []
    schedule = [(group, number) for group in tables for number in range(1, len(event.boards_of(group)) + 1)]
    placed = Counter(player.group for player in event.players if player.placed)
    sound = {
        "group_names": len(groups) in (0, format.groups),
        "players": len(known) == len(event.players)
        and all(player.group is None or player.group in groups for player in event.players)
        and bool(event.fixtures or not groups or len(known) == format.players)
        and bool(event.fixtures or max(placed.values(), default=0) <= format.group_size),
        "advanced": set(event.advanced) <= known and bool(format.final_boards or not event.advanced),
        "rulings": all(set(r.order) <= known and len(set(r.order)) == len(r.order) for r in event.rulings),
        "fixtures": [(fixture.group, fixture.number) for fixture in event.fixtures] == schedule
        and all(
            len(set(fixture.seats) & known) == len(fixture.seats) == event.board(fixture).seats
            and all(late.player in known for late in fixture.late)
            for fixture in event.fixtures
        ),
    }
    for part, holds in sound.items():
        if not holds:
            raise refuse("event.unsound", part=f"event.{part}")
