"""Events for tests: with made-up results in memory, or with played games in a data folder."""

from msgspec.structs import replace

from moderator_app.journal.entries import Header
from moderator_app.paths import RESOURCES
from moderator_app.practice.table import play_game
from moderator_app.rules.roles import ROLES
from moderator_app.scoring.result import Result, SeatResult
from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.file import event_file, read_event, write_event
from moderator_app.storage.events.merge import merge
from moderator_app.storage.events.store import EventStore, default_format
from moderator_app.storage.events.templates import template_format
from moderator_app.storage.rosters.file import RosterRow
from moderator_app.tournament import club
from moderator_app.tournament.draw import draw
from moderator_app.tournament.ledger import Ledger, OpenedGame
from moderator_app.tournament.paper import PaperRow, enter_paper
from moderator_app.tournament.planning import new_event
from moderator_app.tournament.roster import set_roster
from moderator_app.tournament.stage import Stage


def the_format(**changes):
    return replace(default_format(RESOURCES), **changes)


def rows_of(names, groups=()):
    groups = [*groups, *[None] * len(names)]
    return [RosterRow(name, group, row) for row, (name, group) in enumerate(zip(names, groups, strict=False), 1)]


def then(ledger, change, *args):
    return replace(ledger, event=change(ledger, *args))


def drawn(names=None, seed=7, **format):
    """A drawn event. Unless `names` are given, group A is A1 to A12, and so on."""
    ledger = Ledger(new_event("Sample Cup", the_format(**format)))
    letters = [chr(ord("A") + group) for group in range(ledger.event.format.groups)]
    usual = [f"{letter}{number}" for letter in letters for number in range(1, 13)]
    rows = rows_of(names) if names else rows_of(usual, [name[0] for name in usual])
    return then(then(ledger, set_roster, rows), draw, seed)


def staged(count, *stages, teams=(), seed=7, **format):
    """A drawn event of the players P1, P2 and so on. Each stage is given as its fields, and has three games."""
    boards = the_format().stages[0].boards
    format = the_format(stages=tuple(Stage(**{"boards": boards} | stage) for stage in stages), **format)
    rows = rows_of([f"P{number}" for number in range(1, count + 1)])
    return then(then(Ledger(new_event("Sample Cup", format)), set_roster, rows, teams), draw, seed)


def paper_rows_of(event, fixture, points=lambda name: 0):
    """Good wins, with the board's cards dealt in order."""
    cards = [ROLES[card] for card, count in event.board(fixture).cards.items() for _ in range(count)]
    seated = zip(fixture.seats, cards, strict=True)
    return [PaperRow(player, card.id, card.camp == "good", points(event.names[player])) for player, card in seated]


def on_paper(ledger, fixtures, points=lambda name: 100 - int(name[1:])):
    """These games are over. Unless `points` says otherwise, P1 scores most in each."""
    for fixture in fixtures:
        ledger = then(
            ledger, enter_paper, fixture, paper_rows_of(ledger.event, fixture, points), "good", "Sample judge"
        )
    return ledger


def night(count):
    """A club night at which P1, P2 and so on have arrived."""
    ledger = Ledger(new_event("Friday", template_format("club", RESOURCES, "en")))
    return then(ledger, club.arrive, [(f"P{number}", None) for number in range(1, count + 1)])


def id_of(ledger, name):
    return next(player.id for player in ledger.event.players if player.name == name)


def scored(total=0, side="villager", won=False, mvp=False, svp=False, fouls=(), seat=1):
    return SeatResult(seat, "villager", side, won, (), total, mvp, svp, fouls, 0, 0)


def with_results(ledger, group, totals, numbers=(1, 2, 3), status="confirmed", fouls=None):
    """These games are over. In the first, each player scores `totals[name]`; otherwise all are level."""
    event, games = ledger.event, dict(ledger.games)
    for fixture in (fixture for fixture in event.fixtures_of(group) if fixture.number in numbers):
        first, names = fixture.number == numbers[0], [event.names[player] for player in fixture.seats]
        seats = tuple(
            scored(totals.get(name, 0), fouls=(fouls or {}).get(name, ()), seat=seat) if first else scored(seat=seat)
            for seat, name in enumerate(names, 1)
        )
        setup = event.format.setup(event.board(fixture))
        header = Header(id=event.game_id(fixture), setup=setup, scoring=event.format.scoring, player_ids=fixture.seats)
        games[header.id] = OpenedGame(header, status, True, Result("good", None, 1, seats, ()))
    return replace(ledger, games=games)


def falling(letter):
    """Totals by which a group ranks in the order of its names."""
    return {f"{letter}{number}": 20 - number for number in range(1, 13)}


class Laptop:
    """A data folder with one event in it."""

    def __init__(self, folder, event=None, database=None):
        self.folder, self.store = folder, EventStore(database or Database(folder), "en")
        self.id = event and event.id
        if event:
            self.store.put(event)

    @property
    def ledger(self):
        return self.store.ledger(self.id)

    def fixture(self, group, number):
        return self.ledger.event.fixtures_of(group)[number - 1]

    def change(self, change, *args, at_table=False):
        self.store.change(self.id, lambda ledger: change(ledger, *args), at_table)

    def game(self, group, number):
        return self.store.games.load(self.store.open_game(self.id, self.fixture(group, number)))

    def save(self, game):
        self.store.games.save(game)
        return game

    def play(self, group, number, seed=1, stop_after=None, confirm=True):
        game = play_game(self.game(group, number), seed, stop_after)
        return self.save(game.confirm("Sample judge") if game.state.outcome and confirm else game)

    def export(self, name="event"):
        path = self.folder / f"{name}.json"
        write_event(event_file(self.store, self.id), path)
        return path

    def take(self, *paths):
        merged = merge(self.store, [read_event(path) for path in paths], self.id)
        self.id = merged.event_id
        return merged

    def dump(self):
        tables = ("events", "games", "headers", "entries", "results")
        return [self.store.database.rows(f"SELECT * FROM {table}") for table in tables]
