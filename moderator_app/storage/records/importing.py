"""Importing a record into the library. Nothing stored is ever overwritten."""

from msgspec.structs import replace

from moderator_app.journal.differences import difference_clauses, warning
from moderator_app.journal.entries import Confirmed, Rescored, new_id
from moderator_app.journal.game import Game
from moderator_app.journal.log import acceptance
from moderator_app.rules.message import Msg, msg
from moderator_app.storage.database.games import GameStore, Relation
from moderator_app.storage.records.reader import Record


def import_warning(store: GameStore, theirs: Game, stored_id: str) -> Msg | None:
    """What to say of a file's game whose result differs from its replay, once it has been imported."""
    if not theirs.differences:
        return None
    mine = store.load(stored_id) if store.summary(stored_id) else None
    results = [entry.result for entry in mine.entries if isinstance(entry, Confirmed | Rescored)] if mine else []
    if mine is None or theirs.result() not in results:
        return msg("differs.not_taken", clauses=difference_clauses(theirs.differences, theirs.names))
    # Anyone can write an acceptance into a file, so an imported one is reported.
    if theirs.accepted and not theirs.doubts:
        return acceptance(theirs.accepted, theirs)
    return warning(mine.doubts, mine.names)


def import_record(store: GameStore, record: Record) -> tuple[Game, Relation]:
    """The game as it is now stored, and how the record compared with what was stored.

    A journal that diverges from the stored one is kept beside it, as a game of no event with a new id.
    """
    if record.journalled is None and store.summary(record.header.id):
        return store.load(record.header.id), "same"
    game = record.game()
    relation = store.relation(game)
    if relation in ("same", "behind"):
        return store.load(game.id), relation
    if relation == "diverges":
        known = store.database.rows("SELECT game FROM entries WHERE id = ?", (game.entries[-1].id,))
        if known:
            return store.load(known[0][0]), "same"
        game = replace(game, header=replace(game.header, id=new_id(), event=""))
    store.save(game)
    return game, relation
