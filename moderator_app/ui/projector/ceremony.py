"""The scene that ends an event. Like the rankings, it is made of confirmed results alone."""

from collections.abc import Sequence

from moderator_app.reports.event_poster import final_places, summary, team_ranking
from moderator_app.reports.pages import shown
from moderator_app.reports.poster import PODIUM_PLACES, Place, on_podium
from moderator_app.text import Language, text
from moderator_app.tournament.doubts import warnings
from moderator_app.tournament.ledger import Ledger
from moderator_app.ui.projector.scene import Listing, ProjectedLine, ProjectorScene

_MOST_TEAMS = 6
# Beside the podium, for players and teams together.
_MOST_LINES = 9


def places_listing(title: str, places: Sequence[Place], marked: int = 0) -> Listing:
    """A ranking in which the places ranked `marked` or better are highlighted."""
    lines = (ProjectedLine(shown(p.rank), p.name, shown(p.points), 0 < (p.rank or 0) <= marked) for p in places)
    return Listing(title, tuple(lines))


def podium_scene(ledger: Ledger, lang: Language) -> ProjectorScene | None:
    """`None` while the event is undecided."""
    event, places = ledger.event, final_places(ledger, lang)
    if not places:
        return None
    podium, teams = on_podium(places), team_ranking(ledger, lang)
    best = teams.places[:_MOST_TEAMS]
    rest = places[len(podium) :][: _MOST_LINES - len(best)]
    listings = (
        places_listing(text("projector.other_places", lang), rest),
        places_listing(teams.title, best, PODIUM_PLACES),
    )
    doubt = f" · {text('differs.mark', lang)}" if warnings(ledger, event.tables) else ""
    shown_listings = tuple(listing for listing in listings if listing.lines)
    return ProjectorScene(
        title=event.name, detail=summary(ledger, lang) + doubt, podium=podium, listings=shown_listings
    )
