"""The counted results that differ from their replays, and wait for the organiser."""

from collections.abc import Iterable

from moderator_app.journal.differences import warning
from moderator_app.rules.message import Msg, msg
from moderator_app.tournament.event import Fixture
from moderator_app.tournament.ledger import Ledger, OpenedGame


def _doubted(ledger: Ledger, groups: Iterable[int]) -> list[tuple[Fixture, OpenedGame]]:
    if not any(played.doubts for played in ledger.games.values()):
        return []
    event, wanted = ledger.event, set(groups)
    for stage in reversed(range(1, len(event.format.stages))):
        if event.format.stages[stage].carry and wanted & set(event.format.groups_of(stage)):
            wanted |= set(event.format.groups_of(stage - 1))
    games = ((f, ledger.played(f)) for f in event.fixtures if f.group in wanted and not (f.paper or f.left_out))
    return [(fixture, played) for fixture, played in games if played and played.doubts]


def warnings(ledger: Ledger, groups: Iterable[int], most: int | None = None) -> dict[str, Msg]:
    """By game id, for the games whose points count in these groups. Each lists at most `most` differences."""
    names = ledger.event.names
    return {
        played.header.id: msg(
            "differs.in_game",
            game=ledger.event.title(fixture),
            warning=warning(played.doubts, [names[player] for player in ledger.seats(fixture)], most),
        )
        for fixture, played in _doubted(ledger, groups)
    }


def in_doubt(ledger: Ledger, group: int, player: str) -> bool:
    """Whether any of this player's own figures in this group's ranking differs."""
    return any(
        each.seat and ledger.seats(fixture)[each.seat - 1] == player
        for fixture, played in _doubted(ledger, [group])
        for each in played.doubts
    )
