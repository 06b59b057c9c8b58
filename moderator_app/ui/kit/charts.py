"""pyqtgraph in the app's colours. Importing it is slow, so a chart is made only after its screen has painted."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QFontMetrics, QShowEvent
from PySide6.QtWidgets import QWidget

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.widgets import column

Span = tuple[float, float]
_AFTER_PAINT_MS = 25


def series_color(index: int) -> QColor:
    """Colours that stay apart for up to 18 curves, and can carry their labels."""
    return QColor.fromHslF((0.11 + index * 0.381966) % 1, 0.68, 0.72 if theme.name() == "dark" else 0.27)


class Chart(QWidget):
    """`draw(pg, plot)` is given the pyqtgraph module and the `PlotItem`. It runs soon after `refresh`, while visible.

    pyqtgraph reads titles, legends and axis labels as HTML: escape users' text there.
    """

    def __init__(self, name: str, draw: Callable[[Any, Any], None]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setLayout(column())
        self.view: Any = None
        self._draw = draw
        self._stale = True
        self._timer = QTimer(self, singleShot=True, interval=_AFTER_PAINT_MS)
        self._timer.timeout.connect(self.draw_now)

    def refresh(self) -> None:
        self._stale = True
        if self.isVisible() and not self._timer.isActive():
            self._timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._timer.start()

    def draw_now(self) -> None:
        # 350 ms, so it waits until the screen has been painted.
        import pyqtgraph as pg  # noqa: PLC0415

        if self.view is None:
            pg.setConfigOptions(antialias=True)
            self.view = pg.PlotWidget(background=theme.color("surface"), enableMenu=False)
            self.view.setAntialiasing(True)
            self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.view.setAccessibleName(self.accessibleName())
            plot = self.view.getPlotItem()
            plot.setMouseEnabled(False, False)
            plot.hideButtons()
            for side in ("left", "bottom"):
                axis = plot.getAxis(side)
                axis.setPen(theme.color("line"))
                axis.setTextPen(theme.color("muted"))
                axis.setStyle(tickFont=theme.font(11), tickLength=0, maxTextLevel=0, maxTickLevel=0)
            if layout := self.layout():
                layout.addWidget(self.view)
        self._stale = False
        self._draw(pg, self.view.getPlotItem())

    def name_curves(self, pg: Any, ends: Sequence[tuple[int, str, float]], across: Span, up: Span, room: float) -> None:
        """Put names at the curves' ends, pushed apart where those crowd.

        An end is a colour's index, a name and a height. Each lead runs `across`, and names take `room` of the width.
        """
        plot, font, (low, high) = self.view.getPlotItem(), theme.font(12), up
        metrics, ceiling = QFontMetrics(font), high
        gap = (high - low) * min(metrics.height() / max(self.height() * 0.8, 1), 1 / len(ends))
        for place, (color, name, end) in enumerate(sorted(ends, key=lambda each: -each[2]), 1):
            y = max(min(end, ceiling), low + gap * (len(ends) - place))
            ceiling = y - gap
            text = pg.TextItem(color=series_color(color), anchor=(0, 0.5))
            text.setPlainText(metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(self.width() * room * 0.7)))
            text.setFont(font)
            text.setPos(across[1], y)
            plot.addItem(text)
            lead = pg.mkPen(series_color(color), style=Qt.PenStyle.DotLine)
            plot.addItem(pg.PlotCurveItem(list(across), [end, y], pen=lead))
