"""Taking a record into the library. Nothing stored is ever overwritten."""

from msgspec.structs import replace

from moderator_app.journal.entries import new_id
from moderator_app.journal.game import Game
from moderator_app.storage.games import GameStore, Relation
from moderator_app.storage.record_reader import Record


def import_record(store: GameStore, record: Record) -> tuple[Game, Relation]:
    """The game as it is now stored, and how the record stood to the library.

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
