"""One group's rankings, large, with the chart."""

from PySide6.QtWidgets import QCheckBox, QWidget

from moderator_app.tournament.cut import cut_of
from moderator_app.tournament.event import FINAL
from moderator_app.tournament.ledger import Ledger
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.widgets import button, card, column, label, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.tournament import sheets
from moderator_app.ui.tournament.breakdown import show_breakdown
from moderator_app.ui.tournament.open_event import OpenEvent
from moderator_app.ui.tournament.points_chart import PointsChart
from moderator_app.ui.tournament.standings_table import StandingsTable


class RankingsTab(QWidget):
    def __init__(self, current: OpenEvent, preferences: Preferences) -> None:
        super().__init__()
        self.current, self.preferences, self._counted = current, preferences, current.ledger
        self.groups = Combo(tr("sheets.group"))
        self.groups.setMinimumWidth(theme.px(140))
        # Off at first: running scores give roles away, and players look at this screen.
        self.live = QCheckBox(tr("tour.count_live"))
        self.live.setAccessibleName(tr("tour.count_live"))
        self.note = Elided(kind="muted")
        self.again = button(tr("tour.rule_again"), self._rule_again, "quiet")
        self.table, self.chart = StandingsTable(), PointsChart(named=True)
        chart = card(label(tr("tour.chart"), "muted"), (self.chart, 1), margin=10)
        top = row(self.groups, (self.note, 1), self.again, self.live, gap=14)
        self.setLayout(column(top, (row((self.table, 2), (chart, 1), gap=12), 1)))
        self.setFocusProxy(self.table)
        self.groups.activated.connect(self._show)
        self.live.toggled.connect(self._show)
        self.table.opened.connect(self._open)

    def refresh(self) -> None:
        event = self.current.ledger.event
        grown = len(event.tables) != self.groups.count()
        chosen = FINAL if grown and FINAL in event.tables else self.groups.value()
        self.groups.fill([(words(event.group_title(group)), group) for group in event.tables], chosen)
        self._show()

    def _with_live(self, group: int) -> Ledger:
        ledger = self.current.ledger
        fixtures = [f for f in ledger.event.fixtures_of(group) if ledger.begun(f) and not ledger.confirmed(f)]
        ids = map(ledger.event.game_id, fixtures if self.live.isChecked() else ())
        return ledger.counting({game_id: self.current.store.games.load(game_id).result() for game_id in ids})

    def _show(self) -> None:
        group = self.groups.value()
        self.again.setVisible(self.current.ledger.organiser and bool(self._ruled(group)))
        if group is None:
            self.table.setRowCount(0)
            self.note.setText(tr("tour.no_rankings"))
            return
        ledger = self._counted = self._with_live(group)
        cut, fixtures = cut_of(ledger, group), ledger.event.fixtures_of(group)
        self.table.show_group(ledger, group, cut)
        self.chart.show_group(ledger, group, cut)
        note = tr("tour.rankings_note", done=sum(map(ledger.confirmed, fixtures)), games=len(fixtures))
        self.note.setText(f"{note} {tr('tour.provisional_note')}" if ledger.provisional else note)

    def _ruled(self, group: int | None) -> list[tuple[str, ...]]:
        """The judges' decisions that order this table now."""
        ledger = self.current.ledger
        if group is None:
            return []
        ruled = {row.id for row in ledger.standings(group) if row.over_next == "ruling"}
        return [r.order for r in ledger.event.rulings if r.group == group and set(r.order[:-1]) <= ruled]

    def _rule_again(self) -> None:
        group = self.groups.value()
        orders, table = self._ruled(group), self._counted.standings(group)
        picked = table[self.table.currentRow()].id
        players = next((order for order in orders if picked in order), orders[-1])
        names = tuple(map(self.current.ledger.event.names.__getitem__, players))
        sheets.ask_ruling(self.current, self.preferences, group, players, tr("tour.ruled_before", names=names))

    def _open(self, player: str, number: int) -> None:
        show_breakdown(self.current.host, self._counted, self.groups.value(), player, number)
