"""The side panel: running scores with their chart, the group rankings, and the log."""

from collections.abc import Callable
from typing import Any, Literal

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QStackedWidget, QTabBar, QWidget

from moderator_app.journal.log import LogLine
from moderator_app.judging.view import View
from moderator_app.scoring.result import SeatResult
from moderator_app.ui.game.score_rows import score_rows
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.charts import Chart
from moderator_app.ui.kit.line_list import LineList, Row
from moderator_app.ui.kit.widgets import button, column, holding, label, row
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.preferences import Preferences

_LOG_COLORS = {"phase": "accent", "death": "harm", "flag": "accent", "amendment": "accent", "note": "info"}


class SidePanel(QFrame):
    # The id of a decision whose line in the log was clicked.
    entry_picked = Signal(str)
    toggled = Signal()

    def __init__(self, preferences: Preferences, log: Callable[[], list[LogLine]], rankings: QWidget | None) -> None:
        """`log` gives the log as far as it may be seen just now."""
        super().__init__()
        self.setObjectName("card")
        self._preferences, self._log = preferences, log
        self._seats: tuple[SeatResult, ...] | None = ()
        self._names: tuple[str, ...] = ()
        self._opened: set[int] = set()
        self.bars: Any = None
        self.scores = LineList(tr("play.scores"), lead_width=24, size=14)
        self.scores.activated.connect(self._fold)
        self.order = button(tr("play.by_points"), self._reorder, "quiet")
        self.order.setCheckable(True)
        self.order.setChecked(preferences.settings.scores_by_points)
        self.chart = Chart(tr("play.chart"), self._draw)
        self.chart.setFixedHeight(132)
        self.log = LineList(tr("play.log"), lead_width=58)
        self.log.activated.connect(self.entry_picked)
        scores = column((self.scores, 1), row(None, self.order), self.chart, gap=2)
        self.pages: dict[Literal["scores", "rankings", "log"], QWidget] = {"scores": holding(scores)}
        if rankings:
            self.pages["rankings"] = rankings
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

    def toggle(self) -> None:
        self._preferences.change(side_panel=not self._preferences.settings.side_panel)
        self.toggled.emit()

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
        self.stack.setCurrentWidget(self.hidden_note if self._seats is None and page is not self.log else page)
        if page is self.log:
            self.fill_log()

    def follow_log(self) -> None:
        if self.stack.currentWidget() is self.log:
            self._log_timer.start()

    def show_view(self, view: View) -> None:
        old, names = self._seats, tuple(seat.name for seat in view.seats)
        if (view.scores, names) == (old, self._names):
            return
        self._seats, self._names = view.scores, names
        if (view.scores is None) != (old is None):
            self._turn_page()
        if view.scores is None:
            self.log.set_rows(self.log.rows if self.stack.currentWidget() is self.log else ())
        if [(s.total, s.side) for s in view.scores or ()] != [(s.total, s.side) for s in old or ()]:
            self.chart.refresh()
        self._fill_scores()

    def _fill_scores(self) -> None:
        seats = self._seats or ()
        ordered = sorted(seats, key=lambda seat: -seat.total) if self.order.isChecked() else seats
        self.scores.set_rows(score_rows(ordered, self._names, self._opened))

    def _fold(self, seat: str) -> None:
        self._opened ^= {int(seat)}
        self._fill_scores()

    def _reorder(self) -> None:
        self._preferences.change(scores_by_points=self.order.isChecked())
        self._fill_scores()

    def fill_log(self) -> None:
        rows = [
            Row(
                words(line.text),
                "" if line.kind == "phase" else f"{line.time:%H:%M:%S}",
                color=_LOG_COLORS.get(line.kind, "text"),
                heading=line.kind == "phase",
                link=line.entry,
            )
            for line in self._log()
        ]
        self.log.set_rows(rows, follow=True)

    def _draw(self, pg: Any, plot: Any) -> None:
        if not self._seats:
            return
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
