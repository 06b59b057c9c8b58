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
# A longer season is sampled down to this many events.
_MOST_POINTS = 40
_MOST_TICKS = 5
# The share of the plot's width that is left for names.
_NAME_ROOM = 0.22


class LadderChart(Chart):
    def __init__(self, standings: Standings) -> None:
        super().__init__(tr("seasons.chart"), self._plot)
        self.setMinimumHeight(theme.px(150))
        played = [place for place, event in enumerate(standings.events) if event.games]
        self._season, self._events = standings.season, played[:: -(ceil(len(played) / _MOST_POINTS) or 1)][::-1]
        self._dates = [day(standings.events[place].occasion) for place in self._events]
        self._shown: list[Rung] = []
        self._chosen = 0
        # By a rung's id, its points at each place from the left. A curve is worked out when it is first drawn.
        self._curves: dict[str, dict[int, float]] = {}

    def show_ladder(self, rungs: list[Rung], chosen: Rung) -> None:
        """The leaders, and the chosen one if he is not among them."""
        self._shown = list({rung.id: rung for rung in (*rungs[:LEADERS], chosen)}.values())
        self._chosen = [rung.id for rung in self._shown].index(chosen.id)
        self.refresh()

    def _curve(self, rung: Rung) -> dict[int, float]:
        if rung.id not in self._curves:
            found = {x: points_after(self._season, rung, place) for x, place in enumerate(self._events, 1)}
            # A total starts from nothing, but an average has no value before the first game.
            whole = self._season.measure == "total"
            self._curves[rung.id] = {x: y or 0.0 for x, y in {0: None, **found}.items() if whole or y is not None}
        return self._curves[rung.id]

    @property
    def curves(self) -> list[tuple[str, dict[int, float]]]:
        return [(rung.name, self._curve(rung)) for rung in self._shown]

    def _plot(self, pg: Any, plot: Any) -> None:
        plot.clear()
        if not self._shown:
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
