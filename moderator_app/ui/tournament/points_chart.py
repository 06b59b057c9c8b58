"""Each player's running total, game by game."""

from itertools import accumulate
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from moderator_app.tournament.cut import Cut
from moderator_app.tournament.ledger import Ledger
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.charts import Chart, series_color
from moderator_app.ui.kit.words import tr, words

# The share of the plot's width that is left for names.
_NAME_ROOM = 0.3
# In a larger field only the leaders can be told apart.
_CURVES = 15


class PointsChart(Chart):
    def __init__(self, named: bool) -> None:
        super().__init__(tr("tour.chart"), self._plot)
        self._named = named
        self._games: list[str] = []
        # Best first: the colour's index, the name, and the totals from the start on.
        self.curves: list[tuple[int, str, list[float]]] = []

    def show_group(self, ledger: Ledger, group: int, cut: Cut) -> None:
        members = ledger.members(group)
        rounds = ledger.event.rounds_of(group)
        counted = {n: place for place, (n, tables) in enumerate(rounds.items()) if any(map(ledger.result, tables))}
        games = [words(ledger.event.round_title(group, number)) for number in counted]
        sat_out, curves = {number: ledger.sat_out(group, number) for number in counted}, []
        for row in cut.table[:_CURVES]:
            credit = row.entrant.average * bool(row.entrant.sat_out)
            steps = [
                game.total if (game := row.entrant.games[place]) else credit * (row.id in sat_out[number])
                for number, place in counted.items()
            ]
            curves.append((members.index(row.id), row.name, list(accumulate([row.entrant.carried, *steps]))))
        if (games, curves) != (self._games, self.curves):
            self._games, self.curves = games, curves
            self.refresh()

    def _plot(self, pg: Any, plot: Any) -> None:
        plot.clear()
        last = max(len(self._games), 1)
        values = [value for _, _, totals in self.curves for value in totals]
        low, high = min([-2, *values]), max([2, *values])
        plot.addLine(y=0, pen=theme.color("line"))
        for color, _, totals in reversed(self.curves):
            plot.addItem(pg.PlotCurveItem(totals, pen=pg.mkPen(series_color(color), width=1 + self._named)))
        if self._named and self._games:
            self._name_curves(pg, plot, last, low, high)
        plot.getAxis("bottom").setTicks([list(enumerate(self._games, 1))])
        plot.getAxis("left").setWidth(theme.px(26))
        plot.setXRange(0, last * (1 / (1 - _NAME_ROOM) if self._named else 1.14), padding=0)
        plot.setYRange(low, high, padding=0.06)

    def _name_curves(self, pg: Any, plot: Any, last: int, low: float, high: float) -> None:
        """Write each name at the end of its curve, moving names apart where they would overlap."""
        font = theme.font(12)
        metrics = QFontMetrics(font)
        gap = (high - low) * min(metrics.height() / max(self.height() * 0.8, 1), 1 / len(self.curves))
        ceiling = high
        for place, (color, name, totals) in enumerate(sorted(self.curves, key=lambda curve: -curve[2][-1]), 1):
            y = max(min(totals[-1], ceiling), low + gap * (len(self.curves) - place))
            ceiling = y - gap
            shown = metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(self.width() * _NAME_ROOM * 0.7))
            text = pg.TextItem(color=series_color(color), anchor=(0, 0.5))
            text.setPlainText(shown)
            text.setFont(font)
            text.setPos(last * 1.06, y)
            plot.addItem(text)
            lead = pg.mkPen(series_color(color), style=Qt.PenStyle.DotLine)
            plot.addItem(pg.PlotCurveItem([last, last * 1.06], [totals[-1], y], pen=lead))
