"""Names from when an event was one stage of groups and one final."""

from typing import Final

from moderator_app.tournament.cut import make_cut
from moderator_app.tournament.event import Event
from moderator_app.tournament.ledger import Ledger

# The last group of an event of several stages.
FINAL: Final = -1


def fill_final(ledger: Ledger) -> Event:
    return make_cut(ledger)
