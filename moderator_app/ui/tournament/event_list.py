"""The events on this laptop, and the two ways to add one."""

from datetime import datetime
from functools import partial

from moderator_app.storage.events.store import list_events
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.widgets import button, card, column, holding, label, row, scrolled
from moderator_app.ui.kit.words import tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import EventRoute, EventSetupRoute
from moderator_app.ui.tournament.exchange import ask_import


class EventList(Screen):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder) -> None:
        super().__init__(tr("home.tournament"))
        events = list_events(folder.database)
        new = button(tr("tour.new"), partial(navigator.go, EventSetupRoute()), "" if events else "primary")
        join = button(tr("tour.import") + "…", partial(ask_import, host, navigator, folder))
        ways = [
            card(label(tr(f"tour.{key}"), "title"), label(tr(f"tour.{key}_about"), "muted", True), None, row(go, None))
            for key, go in (("organise", new), ("join", join))
        ]
        listed, opens = column(gap=8), []
        for event in events:
            opens.append(button(tr("tour.open"), partial(navigator.go, EventRoute(event.id))))
            copy = tr("tour.organiser_copy" if event.organiser else "tour.table_copy")
            time = f"{datetime.fromtimestamp(event.updated):%Y-%m-%d %H:%M}"
            about = label(tr("tour.event_line", copy=copy, games=event.confirmed_games, time=time), "muted")
            listed.addWidget(card(row((column(Elided(event.name, "heading"), about, gap=0), 1), opens[-1]), margin=12))
        listed.addStretch(1)
        self._first = next(iter(opens), new)
        page = holding(column(row(*((way, 1) for way in ways), gap=14), (scrolled(listed), 1), gap=18, margin=12))
        page.setMaximumWidth(theme.px(1000))
        self.body.addLayout(row(None, (page, 20), None))

    def enter(self) -> None:
        self._first.setFocus()
