"""The events on this laptop, with buttons to organise a new one or to join one from its file."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPushButton, QWidget

from moderator_app.storage.events.store import EventStore, EventSummary, archived_events, event_names, event_summary
from moderator_app.storage.recovery.backups import back_up
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.runner import run_job
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import button, card, column, empty, holding, label, row, scrolled
from moderator_app.ui.kit.words import tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import EventRoute, EventSetupRoute, MembersRoute, SeasonsRoute
from moderator_app.ui.tournament.exchange import ask_import

_FIRST_SHOWN = 20


def _way_to_start(title: str, about: str, *buttons: QPushButton) -> QWidget:
    return card(label(title, "title"), label(about, "muted", wrap=True), None, row(*buttons, None))


class EventList(Screen):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder) -> None:
        super().__init__(tr("home.tournament"))
        self.host, self.navigator, self.folder = host, navigator, folder
        self.tools.addWidget(button(tr("home.members"), partial(navigator.go, MembersRoute()), "quiet"))
        self.tools.addWidget(button(tr("home.seasons"), partial(navigator.go, SeasonsRoute()), "quiet"))
        self._store, self._listed = EventStore(folder.database), column(gap=8)
        self._new = button(tr("tour.new"), partial(navigator.go, EventSetupRoute()), "primary")
        night = button(tr("tour.new_night"), partial(navigator.go, EventSetupRoute(template="club")))
        join = button(tr("tour.import") + "…", partial(ask_import, host, navigator, folder))
        ways = [
            _way_to_start(tr("tour.organise"), tr("tour.organise_about"), self._new, night),
            _way_to_start(tr("tour.join"), tr("tour.join_about"), join),
        ]
        self.archive = button(tr("tour.archived_events", count=0), self._fill, "quiet")
        self.archive.setCheckable(True)
        self._area, self._shown = scrolled(self._listed), _FIRST_SHOWN
        top = row(*((way, 1) for way in ways), gap=14)
        page = holding(column(top, (self._area, 1), row(self.archive, None), gap=14, margin=12))
        page.setMaximumWidth(theme.px(1000))
        self.body.addLayout(row(None, (page, 20), None))
        self._open_buttons: list[QPushButton] = []
        self._fill()

    def _fill(self) -> None:
        database = self.folder.database
        put_away = archived_events(database)
        archived = len(put_away)
        self.archive.setText(tr("tour.archived_events", count=archived))
        self.archive.setAccessibleName(self.archive.text())
        self.archive.setChecked(self.archive.isChecked() and archived > 0)
        self.archive.setVisible(archived > 0)
        empty(self._listed)
        self._open_buttons = []
        events = [each for each in event_names(database) if (each in put_away) == self.archive.isChecked()]
        for event_id in events[: self._shown]:
            self._listed.addWidget(self._card(event_summary(database, event_id)))
        if earlier := len(events[self._shown :]):
            self._listed.addWidget(button(tr("tour.earlier_events", count=earlier), self._show_more, "quiet"))
        self._listed.addStretch(1)

    def _show_more(self) -> None:
        first_new, self._shown = self._shown, self._shown * 3
        self._fill()
        reached = self._open_buttons[first_new]
        reached.setFocus()
        # Once the list has been laid out again.
        QTimer.singleShot(50, reached, lambda: self._area.ensureWidgetVisible(reached))

    def _card(self, event: EventSummary) -> QWidget:
        copy = tr("tour.organiser_copy" if event.organiser else "tour.table_copy")
        time = f"{datetime.fromtimestamp(event.updated):%Y-%m-%d %H:%M}"
        about = label(tr("tour.event_line", copy=copy, games=event.confirmed_games, time=time), "muted")
        line = row((column(Elided(event.name, "heading"), about, gap=0), 1))
        acts: dict[str, Callable[[], object]] = {
            "tour.again": partial(self.navigator.go, EventSetupRoute(like=event.id)),
            "tour.unarchive" if event.archived else "tour.archive": partial(self._archive, event),
        }
        for key, act in acts.items():
            line.addWidget(button(tr(key), partial(self.host.attempt, act), "quiet"))
        if event.archived:
            line.addWidget(button(tr("tour.delete") + "…", partial(self._ask_to_delete, event), "danger"))
        self._open_buttons.append(button(tr("tour.open"), partial(self.navigator.go, EventRoute(event.id))))
        line.addWidget(self._open_buttons[-1])
        return card(line, margin=12)

    def _archive(self, event: EventSummary) -> None:
        self._store.archive(event.id, not event.archived)
        self._fill()
        self.host.notify(tr("tour.unarchived" if event.archived else "tour.archived", name=event.name))

    def _ask_to_delete(self, event: EventSummary) -> None:
        def delete(backup: object) -> None:
            self._store.delete(event.id)
            self._fill()
            self.host.notify(tr("tour.deleted", name=event.name))

        work = partial(back_up, self.folder.database, "delete")
        sheet = Sheet(self.host, tr("tour.delete"))
        sheet.body.addWidget(label(tr("tour.delete_note", name=event.name, games=event.confirmed_games), wrap=True))
        sheet.add_action(
            tr("tour.back_up_and_delete"), partial(run_job, self.host, tr("tour.delete"), work, delete), "danger"
        )
        self.host.open(sheet)

    def enter(self) -> None:
        next(iter(self._open_buttons), self._new).setFocus()
