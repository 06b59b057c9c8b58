"""Events of any shape, with results from paper."""

from itertools import chain

from msgspec.structs import replace

from moderator_app.paths import RESOURCES
from moderator_app.rules.roles import ROLES
from moderator_app.storage.events.templates import template_format
from moderator_app.tournament.cut import make_cut
from moderator_app.tournament.draw import draw
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.paper import PaperRow, enter_paper
from moderator_app.tournament.planning import new_event
from moderator_app.tournament.roster import set_roster
from tests.support.events import rows_of, then


def entered(template, count, teams=0, rounds=0):
    """Drawn, with players P1, P2 and so on, who are dealt round the teams T1, T2 and so on."""
    format = template_format(template, RESOURCES, "zh")
    if rounds:
        format = replace(format, stages=tuple(replace(each, boards=each.boards[:1] * rounds) for each in format.stages))
    ledger = Ledger(new_event("月下杯", format))
    rows = rows_of([f"P{n + 1}" for n in range(count)])
    return then(then(ledger, set_roster, rows, [f"T{n % teams + 1}" for n in range(count * bool(teams))]), draw, 7)


def on_paper(ledger, fixture):
    """Player Pn scores 20 - n/2, so that they rank by their names."""
    cards = chain.from_iterable([role] * count for role, count in ledger.event.board(fixture).cards.items())
    rows = [
        PaperRow(player, role, ROLES[role].camp == "good", 20 - int(ledger.event.names[player][1:]) / 2)
        for player, role in zip(fixture.seats, cards, strict=True)
    ]
    return replace(ledger, event=enter_paper(ledger, fixture, rows, "good", "Sample judge"))


def played_out(ledger, stages=None):
    """To the end, or through this many stages."""
    for stage in range(stages or len(ledger.event.format.stages)):
        ledger = then(ledger, make_cut) if stage else ledger
        for fixture in ledger.event.fixtures_in(stage):
            ledger = on_paper(ledger, fixture)
    return ledger
