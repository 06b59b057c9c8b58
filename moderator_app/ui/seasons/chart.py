"""How the leaders' points have run, event by event."""

from math import ceil
from typing import Any

from moderator_app.reports.season import day
from moderator_app.storage.club.seasons import Standings
from moderator_app.tournament.seasons import Rung, points_after
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.charts import Chart, series_color
from moderator_app.ui.kit.words import tr

LEADERS = 6
# A longer season is drawn at so many of its events.
_MOST_POINTS = 40
_MOST_TICKS = 5
# The share of the plot's width that is left for names.
_NAME_ROOM = 0.22


class LadderChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("seasons.chart"), self._plot)
        self.setMinimumHeight(theme.px(150))
        self._dates: list[str] = []
        self._chosen = 0
        # The leaders, then the chosen one if he is not among them: the name, and the points by place from the left.
        self.curves: list[tuple[str, dict[int, float]]] = []

    def show_ladder(self, standings: Standings, rungs: list[Rung], chosen: Rung) -> None:
        season, played = standings.season, [place for place, event in enumerate(standings.events) if event.games]
        played = played[:: -ceil(len(played) / _MOST_POINTS)][::-1]
        shown = list({rung.id: rung for rung in (*rungs[:LEADERS], chosen)}.values())
        self._dates = [day(standings.events[place].occasion) for place in played]
        self._chosen, self.curves = [rung.id for rung in shown].index(chosen.id), []
        for rung in shown:
            found = {x: points_after(season, rung, place) for x, place in enumerate(played, 1)}
            # A total starts from nothing, but an average has no value before the first game.
            curve = {x: y or 0.0 for x, y in {0: None, **found}.items() if y is not None or season.measure == "total"}
            self.curves.append((rung.name, curve))
        self.refresh()

    def _plot(self, pg: Any, plot: Any) -> None:
        plot.clear()
        if not self.curves:
            return
        first, last = min(min(curve) for _, curve in self.curves), len(self._dates)
        values = [value for _, curve in self.curves for value in curve.values()]
        low, high, width = min([0, *values]), max([1, *values]), max(last - first, 1)
        plot.addLine(y=0, pen=theme.color("line"))
        for place, (_, curve) in enumerate(self.curves):
            color, chosen = series_color(place), place == self._chosen
            dots = {"symbol": "o", "symbolSize": 5 + 2 * chosen, "symbolBrush": color, "symbolPen": None}
            pen = pg.mkPen(color, width=3 if chosen else 1.2)
            plot.plot(list(curve), list(curve.values()), pen=pen, **(dots if last <= 12 else {})).setZValue(chosen)
        ends = [(place, name, curve[last]) for place, (name, curve) in enumerate(self.curves)]
        self.name_curves(pg, ends, (last, last + width * 0.05), (low, high), _NAME_ROOM)
        one_year = self._dates[0][:4] == self._dates[-1][:4]
        steps = range(last, 0, -ceil(last / _MOST_TICKS))
        plot.getAxis("bottom").setTicks(
            [[(x, self._dates[x - 1][5:] if one_year else self._dates[x - 1][:7]) for x in steps]]
        )
        plot.setXRange(first - width * 0.06, first + width / (1 - _NAME_ROOM) * 1.06, padding=0)
        plot.setYRange(low, high, padding=0.07)
