"""Club nights for tests, with played games or results from paper."""

from datetime import datetime

from msgspec.structs import replace

from moderator_app.paths import RESOURCES
from moderator_app.rules.roles import ROLES
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.events.templates import template_format
from moderator_app.tournament.club import add_game, arrive
from moderator_app.tournament.paper import PaperRow, enter_paper
from moderator_app.tournament.planning import new_event
from tests.support.events import Laptop, id_of


class Night(Laptop):
    def __init__(self, database, name, names, day=1, teams=None):
        event = new_event(name, template_format("club", RESOURCES, "en"))
        super().__init__(database.folder, replace(event, created=datetime(2025, 3, day, 19).astimezone()), database)
        self.change(arrive, [(each, (teams or {}).get(each)) for each in names])

    def add(self, names, board=None):
        """The next game, with these players."""
        ledger = self.ledger
        board = shipped_boards()[board or f"classic_{len(names)}"]
        self.change(add_game, board, [id_of(ledger, name) for name in names], len(ledger.event.fixtures))
        return self.ledger.event.fixtures[-1]

    def judge(self, names, seed=1, board=None, **options):
        return self.play(0, self.add(names, board).number, seed, **options)

    def on_paper(self, totals):
        """A game that the good side won, with these points by name. The first to be named are the wolves."""
        fixture, ledger = self.add(list(totals)), self.ledger
        cards = [ROLES[card] for card, count in ledger.event.board(fixture).cards.items() for _ in range(count)]
        cards.sort(key=lambda card: card.camp == "good")
        rows = [
            PaperRow(id_of(ledger, name), card.id, card.camp == "good", total)
            for (name, total), card in zip(totals.items(), cards, strict=True)
        ]
        self.change(enter_paper, fixture, rows, "good", "Sample judge")
