"""Setting an event up, or changing it before play."""

from collections.abc import Callable
from datetime import date
from typing import get_args

from msgspec.structs import replace
from PySide6.QtWidgets import QTabWidget

from moderator_app.reports.format_words import format_lines
from moderator_app.rules.message import Refusal
from moderator_app.storage.events.store import EventStore, event_names
from moderator_app.storage.events.templates import template_format
from moderator_app.tournament.format import Format, Template, check_format
from moderator_app.tournament.planning import new_event, set_format, with_players_of
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.discard import ask_to_discard
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import ask_first
from moderator_app.ui.kit.widgets import button, card, column, holding, label, line_edit, row, scrolled
from moderator_app.ui.kit.words import language, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import EventRoute, EventSetupRoute, RosterRoute, Route
from moderator_app.ui.tournament.format_form import FormatForm
from moderator_app.ui.tournament.rules_forms import RulesForms


def _start_options(folder: DataFolder) -> list[tuple[str, tuple[str, str]]]:
    """The templates, then the earlier events. Each value is a route's `(template, like)`."""
    names: tuple[Template, ...] = get_args(Template)
    templates: list[tuple[str, tuple[str, str]]] = [(tr(f"setup.template_{name}"), (name, "")) for name in names]
    events = event_names(folder.database).items()
    return templates + [(tr("setup.like", name=name), ("tournament", event_id)) for event_id, name in events]


class SetupScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder, route: EventSetupRoute) -> None:
        event_id, draft = route.event_id, route.draft
        super().__init__(tr("tour.setup" if event_id else "tour.new"))
        self.host, self.navigator = host, navigator
        self._id, self._store = event_id, EventStore(folder.database, language())
        ledger = self._store.ledger(event_id) if event_id else None
        self._route, self._like = route, self._store.ledger(route.like).event if route.like else None
        if ledger:
            self._initial = ledger.event.name, ledger.event.format
        else:
            format = self._like.format if self._like else template_format(route.template, folder.path, language())
            self._initial = tr(f"setup.name_{format.template}", date=str(date.today())), format
        name, self._base = draft or (route.name or self._initial[0], self._initial[1])
        self.name = line_edit(tr("setup.name"), name)
        self.form, self.rules = FormatForm(host, folder, self._base), RulesForms(host, folder, self._base)
        self.summary, self.problem = label(kind="muted", wrap=True), label(kind="error", wrap=True)
        self.save = button(tr("setup.confirm"), self._save, "primary")
        self.template = Combo(
            tr("setup.start_from"), [] if ledger else _start_options(folder), (route.template, route.like)
        )
        self.template.setMinimumWidth(theme.px(300))
        self.template.activated.connect(self._start_over)
        readings = card(label(tr("setup.readings"), "heading"), (scrolled(self.rules.readings), 1))
        pages = {
            "setup.format_tab": row((card(scrolled(self.form)), 6), (readings, 5), gap=12),
            "setup.house_tab": column(card(self.rules.house)),
            "handout.values": column(card(scrolled(self.rules.values))),
        }
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("tour.setup"))
        for key, page in pages.items():
            page.setContentsMargins(0, 10, 0, 0)
            self.tabs.addTab(holding(page), tr(key))
        start = [] if ledger else [label(tr("setup.start_from"), "muted"), self.template]
        self.body.addLayout(row(label(tr("setup.name"), "muted"), (self.name, 1), *start))
        self.body.addWidget(self.tabs, 1)
        self.body.addLayout(row((column(self.summary, self.problem, gap=0), 1), self.save, gap=16))
        self._why_locked = ""
        if ledger and (not ledger.organiser or ledger.under_way()):
            self._why_locked = tr("event.under_way" if ledger.organiser else "event.not_organiser")
            for widget in (self.form, self.rules.readings, self.rules.values):
                widget.setEnabled(False)
            self.rules.house.lock()
            self.name.setEnabled(ledger.organiser)
            self.save.setText(tr("ui.save"))
        self.form.changed.connect(self._check)
        self._check()

    def format(self) -> Format:
        return self._base if self._why_locked else self.rules.applied_to(self.form.applied_to(self._base))

    def _start_over(self) -> None:
        template, like = self.template.value()
        self.template.select((self._route.template, self._route.like))
        if (template, like) == self.template.value():
            return

        def start_over() -> None:
            name = "" if self.name.text() == self._initial[0] else self.name.text()
            self.navigator.swap(EventSetupRoute(template=template, like=like, name=name))

        if self.format() == self._initial[1]:
            start_over()
        else:
            ask_first(self.host, tr("setup.start_from"), tr("setup.start_over"), tr("ui.ok"), start_over)

    def _check(self) -> None:
        format = self.format()
        self.rules.house.set_boards(format)
        self.summary.setText(self._why_locked or "\n".join(format_lines(format, language())))
        self.problem.hide()
        self.summary.show()
        self.save.setEnabled(self.host.attempt(lambda: check_format(format), self._refused) and self.name.isEnabled())

    def _refused(self, refused: Refusal) -> None:
        self.problem.setText(words(refused.reason))
        self.problem.show()
        self.summary.hide()

    def _save(self) -> None:
        def save() -> None:
            if self._id:
                self._store.change(self._id, lambda ledger: set_format(ledger, self.name.text(), self.format()))
                self._initial = self.name.text(), self.format()
                self.navigator.back()
            else:
                event = new_event(self.name.text(), self.format())
                self._store.put(with_players_of(event, self._like) if self._like else event)
                self.navigator.swap(EventRoute(event.id))
                if not event.format.open:
                    self.navigator.go(RosterRoute(event.id))

        self.host.attempt(save, self._refused)

    def lets_go(self, go: Callable[[], object]) -> bool:
        unchanged = self.format() == self._initial[1]
        if not (unchanged or self.host.sheets):
            ask_to_discard(self.host, go)
        return unchanged

    def route(self) -> Route:
        return replace(self._route, draft=(self.name.text(), self.format()))

    def enter(self) -> None:
        (self.focusWidget() or self.name).setFocus()
