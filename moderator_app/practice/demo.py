"""The demo: a tournament in mid-play, with sample names and simulated games."""

import random
from pathlib import Path

from msgspec import Struct

from moderator_app.journal.game import Game
from moderator_app.practice.table import play_game
from moderator_app.rules.model.decisions import Award
from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.store import EventStore, default_format, list_events
from moderator_app.storage.settings import load_settings, system_language
from moderator_app.text import Language, text
from moderator_app.tournament.draw import draw
from moderator_app.tournament.planning import new_event
from moderator_app.tournament.roster import check_in, mark_late, set_roster

_SEED = 2024
# Games by group and number: played to the end, or for so many decisions.
_PLAYED = {(0, 1): None, (0, 2): None, (1, 1): None, (1, 2): None, (1, 3): None, (0, 3): 26}


class _Row(Struct, frozen=True):
    name: str
    row: int
    group: str | None = None


def make_demo(folder: Path, lang: Language | None = None) -> str:
    """The id of the demo event in this data folder, which is made if the folder has no event."""
    lang = lang or load_settings(folder).language or system_language()
    database = Database(folder)
    try:
        if events := list_events(database):
            return events[-1].id
        with database.transaction():
            return _make(EventStore(database, lang), lang)
    finally:
        database.close()


def _make(store: EventStore, lang: Language) -> str:
    event = new_event(text("demo.name", lang), default_format(store.database.folder))
    rows = [_Row(name, row) for row, name in enumerate(text("demo.players", lang).split(), 1)]
    store.put(event)
    store.change(event.id, lambda ledger: set_roster(ledger, rows))
    store.change(event.id, lambda ledger: draw(ledger, _SEED))
    store.change(event.id, lambda ledger: check_in(ledger, list(ledger.event.names)))
    store.change(event.id, lambda ledger: mark_late(ledger, ledger.event.players[4].id, -1, text("demo.late", lang)))
    rng = random.Random(_SEED)
    for fixture in store.ledger(event.id).event.fixtures:
        game = store.games.load(store.open_game(event.id, fixture))
        game = play_game(game, rng.randrange(10**6), _PLAYED[fixture.group, fixture.number])
        store.games.save(_awarded(game).confirm(text("demo.judge", lang)) if game.state.outcome else game)
    return event.id


def _awarded(game: Game) -> Game:
    seats = sorted(game.result().seats, key=lambda seat: -seat.total)
    best = {won: next(seat.seat for seat in seats if seat.won == won) for won in (True, False)}
    return game.decide(Award("mvp", best[True])).decide(Award("svp", best[False]))
