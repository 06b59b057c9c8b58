"""The vote grid and the two curves, in pyqtgraph. Players' names go only into axis ticks, which read no markup."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QFontMetrics, Qt
from PySide6.QtWidgets import QWidget

from moderator_app.journal.game import Game
from moderator_app.review.digest import vote_words
from moderator_app.review.pictures import curves, end_labels, vote_grid
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.charts import Chart, series_color
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.widgets import card, column, label, row
from moderator_app.ui.kit.words import tr, words

# A side's mark as pyqtgraph names it, and as the legend shows it.
_SYMBOLS = {"god": ("o", "●"), "villager": ("s", "■"), "wolf": ("t", "▼"), "neutral": ("d", "◆")}
_FEWEST_COLUMNS = 4


def seat_title(game: Game, seat: int) -> str:
    role = game.state.role(seat)
    return " ".join(filter(None, (str(seat), tr(f"role.{role.id}") if role else "", game.name(seat))))


def _faded(color: QColor, alpha: int) -> QColor:
    return QColor(color.red(), color.green(), color.blue(), alpha)


def _write(
    pg: Any, plot: Any, text: str, color: QColor, x: float, y: float, size: int = 13, left: bool = False
) -> None:
    item = pg.TextItem(text, color, anchor=(0 if left else 0.5, 0.5))
    item.setFont(theme.font(size))
    item.setPos(x, y)
    plot.addItem(item)


class VoteGrid(QWidget):
    step_picked = Signal(int)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.columns = game, vote_grid(game)
        self.chart = Chart(tr("review.vote_grid"), self._draw)
        note = tr("review.vote_hint", key=tr("review.vote_key")) if self.columns else tr("review.no_ballots")
        self.setLayout(column(card((self.chart, 1), label(note, "muted", wrap=True), margin=10)))
        self.chart.setVisible(bool(self.columns))

    def _draw(self, pg: Any, plot: Any) -> None:
        plot.clear()
        seats, many = self.game.state.seats, len(self.columns) > 9
        cells = [(x, voter, cell) for x, ballot in enumerate(self.columns) for voter, cell in ballot.cells.items()]
        colors = [theme.color(theme.camp_ink(cell.camp)) for _, _, cell in cells]
        xs, ys = [x for x, _, _ in cells], [voter for _, voter, _ in cells]
        brushes = [_faded(color, 56 if cell.target else 24) for color, (_, _, cell) in zip(colors, cells, strict=True)]
        plot.addItem(pg.BarGraphItem(x=xs, y=ys, width=0.94, height=0.86, brushes=brushes, pen=pg.mkPen(None)))
        for (x, voter, cell), color in zip(cells, colors, strict=True):
            text = words(vote_words(cell)) if cell.target or not many else "—"
            _write(pg, plot, text, color, x, voter, 10 if many else 13)
        for x, ballot in enumerate(self.columns):
            kind = words(ballot.kind).replace(" ", "\n") if many else words(ballot.kind)
            _write(pg, plot, f"{words(ballot.day)}\n{kind}", theme.color("text"), x, -0.3, 10 if many else 12)
        metrics, axis = QFontMetrics(theme.font(13)), plot.getAxis("left")
        titles = [metrics.elidedText(seat_title(self.game, s), Qt.TextElideMode.ElideRight, 190) for s in seats]
        axis.setStyle(tickFont=theme.font(13))
        axis.setTicks([list(zip(seats, titles, strict=True))])
        axis.setPen(None)
        axis.setTextPen(theme.color("text"))
        axis.setWidth(max(map(metrics.horizontalAdvance, titles)) + 12)
        plot.hideAxis("bottom")
        plot.invertY(True)
        span = (-0.5, max(len(self.columns), _FEWEST_COLUMNS) - 0.5)
        plot.setRange(xRange=span, yRange=(-1.3 if many else -1, len(seats) + 0.5), padding=0)
        plot.scene().sigMouseClicked.connect(self._clicked, Qt.ConnectionType.UniqueConnection)

    def _clicked(self, event: Any) -> None:
        place = round(self.chart.view.getPlotItem().vb.mapSceneToView(event.scenePos()).x())
        if 0 <= place < len(self.columns):
            self.step_picked.emit(self.columns[place].at)


class GameCurves(QWidget):
    """Each player's points through the game, and how many of each side are left."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.curves = curves(game)
        players = [(seat_title(game, seat), seat) for seat in game.state.seats]
        self.player = Combo(tr("review.highlight"), [(tr("review.everyone"), None), *players])
        self.player.setMinimumWidth(theme.px(220))
        self.points_chart = Chart(tr("review.points_through"), self._draw_points)
        self.left_chart = Chart(tr("review.left"), self._draw_left)
        self.player.currentIndexChanged.connect(self.points_chart.refresh)
        legend = row(label(tr("review.left"), "heading"), None, gap=14)
        for side in self.curves.left:
            legend.addWidget(named := label(f"{_SYMBOLS[side][1]} {tr(f'side.{side}')}"))
            named.setStyleSheet(f"color: {theme.color(side).name()}")
        heading = row(label(tr("review.points_through"), "heading"), None, self.player)
        upper, lower = card(heading, (self.points_chart, 1), margin=10), card(legend, (self.left_chart, 1), margin=10)
        self.setLayout(column((upper, 2), (lower, 1)))

    def _draw_axes(self, plot: Any) -> range:
        plot.clear()
        spans = self.curves.phases
        plot.getAxis("bottom").setTicks([[(x, words(span.short_name)) for x, span in enumerate(spans)]])
        plot.getAxis("left").setWidth(theme.px(30))
        plot.showGrid(y=True, alpha=0.35)
        plot.setXRange(-0.03 * len(spans), (len(spans) - 1) * 1.24 + 0.2, padding=0)
        return range(len(spans))

    def _draw_points(self, pg: Any, plot: Any) -> None:
        xs, series, chosen = self._draw_axes(plot), self.curves.points, self.player.value()
        values = [value for each in series.values() for value in each]
        low, high = min(-1, *values), max(1, *values)
        for seat in sorted(series, key=lambda seat: seat == chosen):
            color = _faded(series_color(seat), 255 if chosen in (None, seat) else 50)
            dots = {"symbol": "o", "symbolSize": 7, "symbolBrush": color, "symbolPen": None} if seat == chosen else {}
            plot.plot(list(xs), series[seat], pen=pg.mkPen(color, width=3 if seat == chosen else 1.6), **dots)
        labels = end_labels(series, (high - low) / 17)
        for height, seats in labels:
            lit = chosen if chosen in seats else seats[0] if chosen is None and len(seats) == 1 else None
            color = series_color(lit) if lit else theme.color("muted" if chosen else "text")
            text = " " + tr("review.curve_end", seats=seats, total=series[seats[0]][-1])
            _write(pg, plot, text, color, xs[-1], height, 11, left=True)
        plot.setYRange(min(low, labels[0][0]), max(high, labels[-1][0]), padding=0.06)

    def _draw_left(self, pg: Any, plot: Any) -> None:
        xs, most = self._draw_axes(plot), max(max(counts) for counts in self.curves.left.values())
        for place, (side, counts) in enumerate(self.curves.left.items()):
            # A little apart, so that sides with equal counts do not hide each other.
            ys, color = [count + (1 - place) * most / 36 for count in counts], theme.color(side)
            marks = {"symbol": _SYMBOLS[side][0], "symbolSize": 8, "symbolBrush": color, "symbolPen": None}
            plot.plot(list(xs), ys, pen=pg.mkPen(color, width=2), **marks)
        plot.getAxis("left").setTicks([[(count, str(count)) for count in range(0, most + 1, 1 + most // 6)]])
        plot.setYRange(0, most, padding=0.12)
