"""An event of sample players, drawn and ready to play."""

import random

from msgspec.structs import replace

from moderator_app.storage.events import EventStore, default_format
from moderator_app.storage.roster_file import parse_roster
from moderator_app.tournament.draw import draw
from moderator_app.tournament.planning import new_event
from moderator_app.tournament.roster import set_roster
from tests.support.random_play import random_answer, shuffled_cards


def drawn_event(database, groups=2, **format):
    store = EventStore(database)
    event = new_event("示例赛", replace(default_format(database.folder), groups=groups, deal="random", **format))
    store.put(event)
    roster = parse_roster("\n".join(f"示例{number:03}" for number in range(1, groups * 12 + 1)))
    store.change(event.id, lambda ledger: set_roster(ledger, roster))
    store.change(event.id, lambda ledger: draw(ledger, 1))
    return store.ledger(event.id).event


def open_fixture(database, event, fixture):
    store = EventStore(database)
    return store.games.load(store.open_game(event.id, fixture))


def play_fixture(database, event, fixture, seed):
    """Played at random, confirmed and saved."""
    game, rng = open_fixture(database, event, fixture), random.Random(seed)
    cards = shuffled_cards(game.state, rng)
    while game.state.outcome is None:
        game = game.decide(random_answer(game.state, rng, cards))
    game = game.confirm("示例法官")
    EventStore(database).games.save(game)
    return game
