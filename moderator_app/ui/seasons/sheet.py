"""Making a season, or changing one."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox

from moderator_app.reports.season import day
from moderator_app.storage.club.occasions import stored_events
from moderator_app.storage.club.seasons import SeasonStore
from moderator_app.tournament.seasons import Season
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.sheet import Sheet, ask_first
from moderator_app.ui.kit.widgets import button, column, fields, holding, label, line_edit, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.members.tick_list import TickList, TickRow

_MOST = 9999


class SeasonSheet(Sheet):
    """`changed` is called with the id of the season to show, once a change is saved."""

    def __init__(self, host: Host, store: SeasonStore, season: Season | None, changed: Callable[[str], object]) -> None:
        super().__init__(host, tr("seasons.edit" if season else "seasons.new"), 980, tall=True)
        self._store, self._changed = store, changed
        self._season = start = season or Season(name="")
        self.name = line_edit(tr("seasons.name"), start.name, tr("seasons.name_hint"), 100)
        measures = [(tr("seasons.total"), "total"), (tr("seasons.average"), "average")]
        self.measure = Combo(tr("seasons.measure"), measures, start.measure)
        units = [
            (tr("seasons.count_all"), None),
            (tr("seasons.count_games"), "games"),
            (tr("seasons.count_events"), "events"),
        ]
        self.best_of = Combo(tr("seasons.counting"), units, start.best_of if start.best else None)
        self.best = Number(tr("seasons.how_many"), start.best or 10, 1, _MOST, 1)
        self.min_games = Number(tr("seasons.min_games"), start.min_games, 0, _MOST, 1)
        events = stored_events(store.database)[::-1]
        lines = [TickRow(each.id, (each.name, day(each))) for each in events]
        ticked = {each.id for each in events if start.includes(each.id)}
        self.events = TickList(tr("seasons.event_list"), [tr("seasons.event"), tr("seasons.date")], lines, ticked)
        self.open = QCheckBox(tr("seasons.open"))
        self.open.setChecked(start.open or not events)
        self.over = QCheckBox(tr("seasons.over"))
        self.over.setChecked(start.over)
        # A season that is over takes no more events.
        self.over.clicked.connect(lambda: self.open.setChecked(False))
        self.open.clicked.connect(lambda: self.over.setChecked(False))
        self.name.textEdited.connect(self.error.hide)
        named = (self.name, self.measure, self.best_of, self.best, self.min_games)
        form = fields(*((each.accessibleName(), each) for each in named))
        rules = column(form, label(tr("seasons.form_note"), "muted", wrap=True), None, gap=14)
        self.body.addLayout(row((holding(rules), 4), (column((self.events, 1), self.open, self.over), 5), gap=24), 1)
        self.best_of.currentIndexChanged.connect(lambda: form.setRowVisible(self.best, bool(self.best_of.value())))
        form.setRowVisible(self.best, bool(start.best))
        if season:
            self.footer.insertWidget(0, button(tr("seasons.delete") + "…", self._ask_delete, "danger"))
        self.add_action(tr("ui.save"), self._save)

    def _save(self) -> None:
        for number in (self.best, self.min_games):
            number.interpretText()
        season = replace(
            self._season,
            name=" ".join(self.name.text().split()),
            events=tuple(self.events.value()),
            open=self.open.isChecked(),
            without=tuple(self.events.unticked()) if self.open.isChecked() else (),
            over=self.over.isChecked(),
            measure=self.measure.value(),
            min_games=int(self.min_games.value()),
            best=int(self.best.value()) if self.best_of.value() else 0,
            best_of=self.best_of.value() or "games",
        )
        self._store.put(season)
        self._changed(season.id)

    def _ask_delete(self) -> None:
        def delete() -> None:
            self._store.delete(self._season.id)
            self.dismiss()
            self._changed("")

        question = tr("seasons.delete_question", name=self._season.name)
        ask_first(self.host, tr("seasons.delete"), question, tr("seasons.delete"), delete)
