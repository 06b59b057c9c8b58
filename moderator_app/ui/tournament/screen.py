"""The way in to the tournament's screens."""

from typing import Any

from moderator_app.ui.desk import Desk
from moderator_app.ui.kit.screen import Screen


def build(desk: Desk, event_id: str = "", page: str = "", **place: Any) -> Screen:
    """The list of events; with `event_id`, that event; with `page`, its `setup` or its `roster`."""
    if page == "setup":
        from moderator_app.ui.tournament.setup import SetupScreen

        return SetupScreen(desk, event_id, **place)
    if page == "roster":
        from moderator_app.ui.tournament.roster import RosterScreen

        return RosterScreen(desk, event_id, **place)
    if event_id:
        from moderator_app.ui.tournament.overview import EventScreen

        return EventScreen(desk, event_id, **place)
    from moderator_app.ui.tournament.event_list import EventList

    return EventList(desk)
