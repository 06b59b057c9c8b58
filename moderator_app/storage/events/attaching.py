"""Attaching a record to a fixture, for a game that was judged outside its event, as on a spare laptop."""

from msgspec.structs import replace

from moderator_app.journal.entries import Corrected, Decided, Noted, Redone, Undone
from moderator_app.journal.game import Game
from moderator_app.rules.message import refuse
from moderator_app.storage.events.journals import discard, keep_aside, stored_journal
from moderator_app.storage.events.store import EventStore
from moderator_app.text import text
from moderator_app.tournament.event import Fixture
from moderator_app.tournament.roster import same_name


def attach_record(store: EventStore, event_id: str, fixture: Fixture, record: Game) -> str:
    """Returns the id of the fixture's game, still to be confirmed. Any journal that it had is kept as a void game."""
    ledger = store.ledger(event_id)
    event, setup, played = ledger.event, record.header.setup, ledger.played(fixture)
    if played and played.status == "confirmed":
        raise refuse("paper.has_record", game=event.title(fixture))
    if setup.board.id != event.board(fixture).id or setup.board.cards != event.board(fixture).cards:
        raise refuse("paper.other_board", board=setup.board.name.get(store.lang))
    for seat, (name, player) in enumerate(zip(record.names, fixture.seats, strict=True), 1):
        # A record with no names has the seats' numbers in their place.
        if name not in ("", str(seat)) and same_name(name) != same_name(event.names[player]):
            raise refuse("paper.other_name", seat=seat, name=name, due=event.names[player])
    header = replace(store.header(event, fixture), setup=setup)
    play = [entry for entry in record.entries if isinstance(entry, Decided | Undone | Redone | Corrected | Noted)]
    with store.database.transaction():
        if played and played.begun:
            keep_aside(store.games, stored_journal(store.database, header.id), text("merge.passed_over", store.lang))
        discard(store.database, header.id)
        store.games.save(Game.load(header, play))
    return header.id
