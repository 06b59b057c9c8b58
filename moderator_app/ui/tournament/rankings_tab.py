"""One group's rankings, large, with the chart and the teams."""

from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from moderator_app.reports.format_words import ranking_notes
from moderator_app.text import number
from moderator_app.tournament.cut import cut_of, wildcards
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.planning import lot_is_open, rounds_in_lot
from moderator_app.tournament.stations import own_station
from moderator_app.tournament.teams import team_standings
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.tables import fill_table, table
from moderator_app.ui.kit.widgets import button, column, label, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.tournament import sheets
from moderator_app.ui.tournament.breakdown import Breakdown
from moderator_app.ui.tournament.open_event import OpenEvent
from moderator_app.ui.tournament.points_chart import PointsChart
from moderator_app.ui.tournament.standings_table import StandingsTable


class RankingsTab(QWidget):
    def __init__(self, current: OpenEvent, preferences: Preferences) -> None:
        super().__init__()
        self.current, self.preferences, self._counted = current, preferences, current.ledger
        self.groups = Combo(tr("sheets.group"))
        self.groups.setMinimumWidth(theme.px(170))
        # Off at first: running scores give roles away, and players look at this screen.
        self.live = QCheckBox(tr("tour.count_live"))
        self.live.setAccessibleName(tr("tour.count_live"))
        self.note = Elided(kind="muted")
        self.again = button(tr("tour.rule_again"), self._rule_again, "quiet")
        self.table, self.chart = StandingsTable(), PointsChart(named=True)
        self.lot = button(tr("tour.lot") + "…", lambda: sheets.ask_lot(current, self.groups.value()), "quiet")
        self.recount = button(
            tr("tour.count_again") + "…", lambda: sheets.ask_to_count_again(current, self.groups.value()), "quiet"
        )
        self.remarks = label(kind="muted", wrap=True)
        heads = ("event.rank", "roster_page.team", "sheets.games_played", "word.column_total", "sheets.average")
        self.teams = table(tr("sheets.teams"), [tr(key) for key in heads], stretch=1)
        heads = ("event.rank", "word.column_name", "sheets.group", "word.column_total", "sheets.remark")
        self.wildcards = table(tr("event.wildcards"), [tr(key) for key in heads], stretch=1)
        self.side = QTabWidget()
        self.side.setAccessibleName(tr("tour.chart"))
        for page, key in (
            (self.teams, "sheets.teams"),
            (self.chart, "tour.chart"),
            (self.wildcards, "event.wildcards"),
        ):
            self.side.addTab(page, tr(key))
        top = row(self.groups, (self.note, 1), self.again, self.recount, self.lot, self.live, gap=10)
        self.setLayout(column(top, (row((self.table, 2), (self.side, 1), gap=12), 1), self.remarks))
        self.setFocusProxy(self.table)
        self.groups.activated.connect(self._show)
        self.live.toggled.connect(self._show)
        self.table.opened.connect(self._open)

    def refresh(self) -> None:
        event = self.current.ledger.event
        chosen, own = self.groups.value(), own_station(self.current.ledger)
        if len(event.tables) != self.groups.count():
            chosen = own[0] if own else event.format.groups_of(event.latest_stage)[0]
        self.groups.fill([(words(event.group_title(group)), group) for group in event.tables], chosen)
        self._show()

    def _with_live(self, group: int) -> Ledger:
        ledger = self.current.ledger
        fixtures = [f for f in ledger.event.fixtures_of(group) if ledger.begun(f) and not ledger.confirmed(f)]
        ids = map(ledger.event.game_id, fixtures if self.live.isChecked() else ())
        return ledger.counting({game_id: self.current.store.games.load(game_id).result() for game_id in ids})

    def _show(self) -> None:
        group = self.groups.value()
        self.again.setVisible(self.current.ledger.organiser and bool(self._rulings(group)))
        can_change = self.current.ledger.organiser and group is not None
        self.lot.setVisible(can_change and bool(rounds_in_lot(self.current.ledger, group)))
        left_out = any(fixture.left_out for fixture in self.current.ledger.event.fixtures_of(group))
        self.recount.setVisible(can_change and left_out and lot_is_open(self.current.ledger, group))
        self.side.setVisible(group is not None)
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
        self.remarks.setText(" ".join(map(words, ranking_notes(ledger, group))))
        self.remarks.setVisible(bool(self.remarks.text()))
        self._show_stage(ledger, ledger.event.format.stage_of(group))

    def _show_stage(self, ledger: Ledger, stage: int) -> None:
        """Fill the tables that span the stage's groups: the teams and the wildcards."""
        event, teams, pool = ledger.event, team_standings(ledger, stage), wildcards(ledger, stage)
        fill_table(self.teams, [(str(t.rank), t.name, str(t.games), number(t.total), number(t.average)) for t in teams])
        homes = {p: words(event.group_title(g)) for g in event.format.groups_of(stage) for p in ledger.members(g)}
        marks = {row.id: tr("event.wildcard") for row in pool.through}
        fill_table(
            self.wildcards,
            [(str(r.rank), r.name, homes[r.id], number(r.total), marks.get(r.id, "")) for r in pool.table],
        )
        for page in (self.teams, self.wildcards):
            self.side.setTabVisible(self.side.indexOf(page), page.rowCount() > 0)

    def _rulings(self, group: int | None) -> list[tuple[str, ...]]:
        """The judges' rulings on ties that now affect this group, each as an order of player ids."""
        ledger = self.current.ledger
        if group is None:
            return []
        format = ledger.event.format
        ranked = (*ledger.standings(group), *wildcards(ledger, format.stage_of(group)).table)
        ruled = {row.id for row in ranked if row.over_next == "ruling"}
        groups = format.groups_of(format.stage_of(group))
        here = set(ledger.members(group))
        return [
            r.order
            for r in ledger.event.rulings
            if r.group in groups and set(r.order[:-1]) <= ruled and here & set(r.order)
        ]

    def _rule_again(self) -> None:
        group = self.groups.value()
        orders, table = self._rulings(group), self._counted.standings(group)
        picked = table[self.table.currentRow()].id
        players = next((order for order in orders if picked in order), orders[-1])
        names = tuple(map(self.current.ledger.event.names.__getitem__, players))
        sheets.ask_ruling(self.current, self.preferences, group, players, tr("tour.ruled_before", names=names))

    def _open(self, player: str, number: int) -> None:
        host, games = self.current.host, self.current.store.games
        host.open(Breakdown(host, games, self._counted, self.groups.value(), player, number))
