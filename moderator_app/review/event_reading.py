"""Trying another scoring table on a whole event, and adopting it, which only the organiser's copy may do."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from moderator_app.journal.game import Game
from moderator_app.review.reading import RankChange, ScoringChoice, adopt, reading_of, replays_differently, result_under
from moderator_app.rules.message import Msg, refuse
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.events.rankings import adopt_scoring, rankings
from moderator_app.storage.events.store import EventStore


class GroupMoves(Struct, frozen=True):
    title: Msg
    # Best first, under the other reading.
    moves: list[RankChange]


def event_reading(database: Database, event_id: str) -> ScoringChoice:
    format = EventStore(database).ledger(event_id).event.format
    return ScoringChoice(format.scoring, format.setup(format.boards[0]).rules.badge_and_push == "all_good")


def confirmed_games(folder: Path, event_id: str, progress: Callable[[int, int], object]) -> list[Game]:
    """It opens the database for itself, so it may run in a thread."""
    with closing(Database(folder)) as database:
        store, games = GameStore(database), list[Game]()
        found = store.summaries("event = ? AND status = 'confirmed'", (event_id,))
        for summary in found:
            progress(len(games), len(found))
            games.append(store.load(summary.id))
    return games


def event_moves(database: Database, event_id: str, games: Sequence[Game], reading: ScoringChoice) -> list[GroupMoves]:
    """Each ranking that has a game counted, as it stands and with `games` scored by `reading`."""
    results = {game.id: result_under(game, reading) for game in games}
    groups = []
    for old, new in zip(rankings(database, event_id), rankings(database, event_id, results), strict=True):
        was = {row.id: (place, row) for place, row in enumerate(old.rows)}
        moves = []
        for place, row in enumerate(new.rows):
            old_place, before = was[row.id]
            crosses = (place < new.line) - (old_place < old.line)
            moves.append(RankChange(row.name, before.total, row.total, before.rank, row.rank, crosses))
        if new.counted:
            groups.append(GroupMoves(new.title, moves))
    return groups


def adopt_for_event(database: Database, event_id: str, reading: ScoringChoice, reason: str) -> None:
    """Change the event's scoring and re-score each of its games, all or nothing."""
    store = GameStore(database)
    with database.transaction():
        changed = reading != event_reading(database, event_id)
        # This comes first: it is refused on a table's copy, and drops games opened under the old table.
        adopt_scoring(database, event_id, reading.scoring, reading.badge_and_push_for_all, reason)
        for summary in store.summaries("event = ? AND status != 'void'", (event_id,)):
            game = store.load(summary.id)
            if reading != reading_of(game) or replays_differently(game):
                store.save(adopt(game, reading, reason))
                changed = True
        if not changed:
            raise refuse("refuse.no_change")


def _require_organiser(database: Database, game: Game) -> None:
    ledger = EventStore(database).find(game.header.event)
    if ledger and not ledger.organiser:
        raise refuse("event.not_organiser")


def accept_for_game(database: Database, game: Game, reason: str) -> None:
    _require_organiser(database, game)
    GameStore(database).save(game.accept(reason))


def adopt_for_game(database: Database, game: Game, reading: ScoringChoice, reason: str) -> None:
    _require_organiser(database, game)
    GameStore(database).save(adopt(game, reading, reason))
