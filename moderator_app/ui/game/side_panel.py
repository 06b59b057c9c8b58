"""The side panel: running scores with their chart, the group rankings, and the log."""

from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QStackedWidget, QTabBar, QWidget

from moderator_app.journal.game import Game
from moderator_app.journal.log import log
from moderator_app.scoring.result import SeatResult
from moderator_app.ui.game.play import Play
from moderator_app.ui.game.score_rows import score_rows
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.charts import Chart
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.widgets import column, holding, label
from moderator_app.ui.kit.words import tr, words

_LOG_COLORS = {"phase": "accent", "death": "harm", "flag": "accent", "amendment": "accent", "note": "info"}


class SidePanel(QFrame):
    # The id of a decision whose line in the log was clicked.
    entry_picked = Signal(str)

    def __init__(self, play: Play) -> None:
        super().__init__()
        self.setObjectName("card")
        self.play = play
        self._seats: tuple[SeatResult, ...] = ()
        self.bars: Any = None
        self._shown: tuple[Game | None, bool] = (None, False)
        self.scores = LineList(tr("play.scores"), lead_width=24)
        self.chart = Chart(tr("play.chart"), self._draw)
        self.chart.setFixedHeight(132)
        self.log = LineList(tr("play.log"), lead_width=58)
        self.log.activated.connect(self.entry_picked)
        self.pages: dict[str, QWidget] = {"scores": holding(column((self.scores, 1), self.chart, gap=4))}
        if play.game.header.event and play.session.stored:
            from moderator_app.ui.tournament.rankings_panel import RankingsPanel

            self.pages["rankings"] = RankingsPanel(play.host, play.folder, play.session)
        self.pages["log"] = self.log
        self.hidden_note = label(tr("play.scores_hidden"), "muted", wrap=True)
        self.hidden_note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.tabs, self.stack = QTabBar(expanding=True, drawBase=False), QStackedWidget()
        self.tabs.setAccessibleName(tr("play.side_panel"))
        for name, page in self.pages.items():
            self.tabs.addTab(tr(f"play.{name}"))
            self.stack.addWidget(page)
        self.stack.addWidget(self.hidden_note)
        self.setLayout(column(self.tabs, (self.stack, 1), gap=2, margin=6))
        for child in self.findChildren(QWidget):
            child.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # The log is long, so it follows once the prompt has painted.
        self._log_timer = QTimer(self, singleShot=True, interval=20)
        self._log_timer.timeout.connect(self.fill_log)
        self.tabs.currentChanged.connect(self._turn_page)

    def next_tab(self) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + 1) % self.tabs.count())

    def turn(self, pages: int) -> None:
        """Scroll the open tab."""
        page = self.stack.currentWidget() or self
        area = page if isinstance(page, QAbstractScrollArea) else page.findChild(QAbstractScrollArea)
        if area:
            bar = area.verticalScrollBar()
            bar.setValue(bar.value() + pages * bar.pageStep() * 3 // 4)

    def _turn_page(self) -> None:
        page = list(self.pages.values())[self.tabs.currentIndex()]
        self.stack.setCurrentWidget(self.hidden_note if self.play.veil.scores and page is not self.log else page)
        if page is self.log:
            self.fill_log()

    def refresh(self) -> None:
        game, hidden = self.play.game, self.play.veil.scores
        old_game, was_hidden = self._shown
        self._shown = game, hidden
        if hidden != was_hidden:
            self._turn_page()
        if game is old_game:
            return
        if self.stack.currentWidget() is self.log:
            self._log_timer.start()
        seats = game.result().seats
        if seats != self._seats or (old_game and old_game.names != game.names):
            if [(s.total, s.side) for s in seats] != [(s.total, s.side) for s in self._seats]:
                self.chart.refresh()
            self._seats = seats
            self.scores.set_rows(score_rows(sorted(seats, key=lambda seat: -seat.total), game.names))

    def fill_log(self) -> None:
        rows = [
            Row(
                words(line.text),
                "" if line.kind == "phase" else f"{line.time:%H:%M:%S}",
                color=_LOG_COLORS.get(line.kind, "text"),
                heading=line.kind == "phase",
                link=line.entry,
            )
            for line in log(self.play.game, public=self.play.veil.scores)
        ]
        self.log.set_rows(rows, follow=True)

    def _draw(self, pg: Any, plot: Any) -> None:
        seats = [seat.seat for seat in self._seats]
        totals = [seat.total for seat in self._seats]
        look = {"x": seats, "height": totals, "brushes": [theme.color(s.side or "muted") for s in self._seats]}
        if self.bars is None:
            self.bars = pg.BarGraphItem(width=0.66, pen=pg.mkPen(None), **look)
            plot.addItem(self.bars)
            plot.addLine(y=0, pen=theme.color("line"))
            plot.getAxis("bottom").setTicks([[(seat, str(seat)) for seat in seats]])
            plot.getAxis("left").setWidth(theme.px(26))
            plot.setXRange(0.4, len(seats) + 0.6, padding=0)
        self.bars.setOpts(**look)
        plot.setYRange(min(-2, *totals), max(2, *totals), padding=0.12)
