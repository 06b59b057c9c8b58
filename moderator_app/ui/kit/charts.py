"""pyqtgraph in the app's colours. Importing it is slow, so a chart is made only after its screen has painted."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QWidget

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.widgets import column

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
        import pyqtgraph as pg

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
