"""The rankings in the game screen's side panel, with the game in play counted provisionally."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from moderator_app.judging.session import Session
from moderator_app.storage.events.store import EventStore
from moderator_app.tournament.cut import cut_of
from moderator_app.tournament.doubts import warnings
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.ranking import tie_reason
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.widgets import column
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.tournament.breakdown import Breakdown
from moderator_app.ui.tournament.points_chart import PointsChart
from moderator_app.ui.tournament.standings_table import StandingsTable

_AFTER_PAINT_MS = 30


class RankingsPanel(QWidget):
    """It reads the event when first shown. It refreshes only while visible, on a timer, so that no key waits for it."""

    def __init__(self, host: Host, folder: DataFolder, session: Session) -> None:
        super().__init__()
        self._host, self._folder, self._session = host, folder, session
        self._stored: Ledger | None = None
        self._shown: object = None
        self.groups = Combo(tr("sheets.group"))
        self.table = StandingsTable(compact=True)
        self.notes = LineList(tr("tie.column"), size=12)
        self.chart = PointsChart(named=False)
        self.chart.setFixedHeight(120)
        self.notes.setMinimumHeight(theme.px(40))
        self.setLayout(column(self.groups, (self.table, 100), (self.notes, 1), self.chart, gap=2))
        for child in self.findChildren(QWidget):
            child.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._timer = QTimer(self, singleShot=True, interval=_AFTER_PAINT_MS)
        self._timer.timeout.connect(self.refresh)
        self.groups.activated.connect(self.refresh)
        self.table.opened.connect(self._open)
        session.listeners.append(self._schedule_refresh)

    def _schedule_refresh(self) -> None:
        if self.isVisible():
            self._timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._host.attempt(self.refresh)

    def _ledger(self) -> Ledger | None:
        game = self._session.game
        if self._stored is None and (found := EventStore(self._folder.database).find(game.header.event)):
            self._stored, event = found, found.event
            fixture = event.fixture_of(game.id)
            self.groups.fill(
                [(words(event.group_title(each)), each) for each in event.tables], fixture and fixture.group
            )
        stored = self._stored
        if stored and game.confirmed:
            played = stored.games.get(game.id)
            if played is None or (played.status, played.result) != (game.status, game.result()):
                stored = self._stored = EventStore(self._folder.database).ledger(game.header.event)
            return stored
        return stored and stored.counting({game.id: game.result()})

    def refresh(self) -> None:
        ledger, group = self._ledger(), self.groups.value()
        if ledger is None or group is None:
            self.notes.set_rows([Row(tr("event.not_here"), color="muted")])
            return
        cut = cut_of(ledger, group)
        live = any(ledger.event.game_id(f) in ledger.provisional for f in ledger.event.fixtures_of(group))
        doubts = warnings(ledger, [group], most=2)
        if (group, cut, live, doubts) == self._shown:
            return
        self._shown = group, cut, live, doubts
        self.table.show_group(ledger, group, cut)
        head = self.table.horizontalHeader().sizeHint().height()
        self.table.setMaximumHeight(head + len(cut.table) * self.table.rowHeight(0) + 14)
        self.chart.show_group(ledger, group, cut)
        rows = [Row(words(line), color="harm") for line in doubts.values()]
        rows += [Row(tr("tour.provisional_note"), color="accent")] * live
        if any(row.total for row in cut.table):
            ties = (place for place, row in enumerate(cut.table) if row.over_next)
            rows += [Row(words(tie_reason(cut.table, place)), color="muted") for place in ties]
        self.notes.set_rows(rows)

    def _open(self, player: str, number: int) -> None:
        if ledger := self._ledger():
            self._host.open(Breakdown(self._host, self._folder.store, ledger, self.groups.value(), player, number))
