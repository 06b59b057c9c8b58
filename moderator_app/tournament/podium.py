"""Who has won an event."""

from moderator_app.tournament.cut import cut_of
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.ranking import Standing, rank


def podium(ledger: Ledger) -> list[Standing]:
    """The last stage's ranking, best first, without the disqualified. Empty until every game and tie is settled."""
    event, format = ledger.event, ledger.event.format
    groups = format.groups_of(len(format.stages) - 1)
    if not all(map(ledger.complete, (*event.tables, *groups))) or any(cut_of(ledger, each).ties for each in groups):
        return []
    table = [row for group in groups for row in ledger.standings(group)]
    if len(groups) > 1:
        rulings = (ruling.order for ruling in event.rulings if ruling.group in groups)
        table = rank((row.entrant for row in table), format.tie_breaks, rulings)
    return [row for row in table if not row.entrant.disqualified]
