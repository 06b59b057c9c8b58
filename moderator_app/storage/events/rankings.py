"""Rankings by event id, for the projector, the correction preview and review. An unknown event has none."""

from collections.abc import Mapping

from msgspec import Struct

from moderator_app.journal.game import Game
from moderator_app.rules.message import Msg
from moderator_app.scoring.result import Result
from moderator_app.scoring.table import ScoringTable
from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.store import EventStore
from moderator_app.tournament import planning
from moderator_app.tournament.cut import changes, cut_of
from moderator_app.tournament.doubts import warnings
from moderator_app.tournament.ranking import Standing


class GroupTable(Struct, frozen=True):
    title: Msg
    # Best first. Each has `rank`, `id`, `name` and `total`.
    rows: list[Standing]
    # How many rows are above the cut line; 0 for no line.
    line: int
    game_ids: tuple[str, ...]
    # How many of its games are counted.
    counted: int
    # One for each counted result that differs from its replay.
    warnings: tuple[Msg, ...] = ()


def rankings(database: Database, event_id: str, results: Mapping[str, Result] | None = None) -> list[GroupTable]:
    """Each group, stage by stage. It counts confirmed games, and any `results` that are given by game id."""
    ledger = EventStore(database).find(event_id)
    if ledger is None:
        return []
    ledger, event, tables = ledger.counting(results or {}), ledger.event, []
    for group in event.tables:
        cut, fixtures = cut_of(ledger, group), event.fixtures_of(group)
        counted = sum(ledger.result(fixture) is not None for fixture in fixtures)
        ids = tuple(map(event.game_id, fixtures))
        line, doubts = cut.line if counted else 0, tuple(warnings(ledger, [group]).values())
        tables.append(GroupTable(event.group_title(group), cut.table, line, ids, counted, doubts))
    return tables


def ranking_changes(database: Database, game: Game, result: Result) -> list[Msg]:
    """How the rankings would change if `game` had `result` in place of its present one."""
    ledger = EventStore(database).find(game.header.event)
    if ledger is None:
        return []
    return changes(ledger.counting({game.id: game.result()}), ledger.counting({game.id: result}))


def adopt_scoring(
    database: Database, event_id: str, scoring: ScoringTable, badge_and_push_for_all: bool, reason: str
) -> None:
    """Change the event's scoring for its games to come. Refused on a table's copy."""
    EventStore(database).change(
        event_id, lambda ledger: planning.adopt_scoring(ledger, scoring, badge_and_push_for_all, reason)
    )
