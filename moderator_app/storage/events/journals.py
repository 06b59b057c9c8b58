"""An event's games as bare journals, which can be compared and copied without a replay."""

from uuid import NAMESPACE_OID, uuid5

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.entries import Entry, Header, Renamed, Voided
from moderator_app.journal.game import Game
from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore


class GameJournal(Struct, frozen=True, forbid_unknown_fields=True):
    header: Header
    entries: tuple[Entry, ...]

    @property
    def play(self) -> list[Entry]:
        """Its entries without renamings and voidings, which every laptop makes for itself from the event."""
        return [entry for entry in self.entries if not isinstance(entry, Renamed | Voided)]

    @property
    def mark(self) -> str:
        """A fingerprint of the game's id and its entries, the same on every laptop."""
        return str(uuid5(NAMESPACE_OID, " ".join([self.header.id, *(entry.id for entry in self.play)])))

    def game(self) -> Game:
        return Game.load(self.header, self.entries)


def journal_of(game: Game) -> GameJournal:
    return GameJournal(game.header, game.entries)


def stored_journal(database: Database, game_id: str) -> GameJournal:
    ((header,),) = database.rows("SELECT body FROM headers WHERE game = ?", (game_id,))
    rows = database.rows("SELECT body FROM entries WHERE game = ? ORDER BY place", (game_id,))
    entries = ",".join(body for (body,) in rows)
    return database.decode(f'{{"header":{header},"entries":[{entries}]}}', GameJournal)


def keep_aside(games: GameStore, journal: GameJournal, reason: str) -> bool:
    """Keep a journal that does not count, as a void game of no event. False if it was kept before."""
    if games.summary(journal.mark):
        return False
    game = Game.load(replace(journal.header, id=journal.mark, event=""), journal.entries)
    games.save(game if game.voided else game.void(reason))
    return True


def discard(database: Database, game_id: str) -> None:
    """Delete a game. Only for a game with no play in it, or one that has been kept aside."""
    with database.transaction() as connection:
        for table in ("results", "entries", "headers"):
            connection.execute(f"DELETE FROM {table} WHERE game = ?", (game_id,))
        connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
        connection.execute("DELETE FROM kept WHERE key LIKE ?", (f"%:{game_id}",))
