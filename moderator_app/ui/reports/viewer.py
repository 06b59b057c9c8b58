"""Scrolling through pages, or down a long picture. Only what is in view is painted."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QAbstractSlider

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.pictures import render_pixmap
from moderator_app.ui.reports.canvas import SCALE, TALLEST
from moderator_app.ui.reports.paper import A4, Printout, Side

_GAP = 12
_ENDS = {
    Qt.Key.Key_Home: QAbstractSlider.SliderAction.SliderToMinimum,
    Qt.Key.Key_End: QAbstractSlider.SliderAction.SliderToMaximum,
}


def _paint_image(image: QImage, painter: QPainter) -> None:
    # The painter's own scaling drops lines of pixels, which breaks small text.
    width = round(image.width() / SCALE * painter.deviceTransform().m11())
    small = image.scaledToWidth(max(width, 1), Qt.TransformationMode.SmoothTransformation)
    small.setDevicePixelRatio(painter.device().devicePixelRatioF())
    painter.resetTransform()
    painter.drawImage(0, 0, small)


class Viewer(QAbstractScrollArea):
    moved = Signal()

    def __init__(self, name: str, report: Printout | QImage) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(self.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._sides: Sequence[Side] = report.sides if isinstance(report, Printout) else [partial(_paint_image, report)]
        self._size = A4 if isinstance(report, Printout) else QSizeF(report.size()) / SCALE
        self._whole, self._scale = False, 1.0
        # The pages on show, by number, width and pixel ratio. A poster can be too large for `QPixmapCache`.
        self._shown: dict[tuple[int, int, float], QPixmap] = {}
        self.verticalScrollBar().setSingleStep(40)
        self.verticalScrollBar().valueChanged.connect(self.moved)

    @property
    def _pitch(self) -> int:
        """The distance from the top of one page to the top of the next."""
        return round(self._size.height() * self._scale) + _GAP

    @property
    def page(self) -> int:
        """The index of the page at the middle of the view."""
        middle = self.verticalScrollBar().value() + self.viewport().height() // 2
        return min(middle // self._pitch, len(self._sides) - 1)

    def show_whole(self, whole: bool) -> None:
        page, self._whole = self.page, whole
        self._fit()
        self.verticalScrollBar().setValue(page * self._pitch)

    def _fit(self) -> None:
        room, bar = self.viewport().size(), self.verticalScrollBar()
        self._scale = min(theme.px(100) / 100, max(room.width() - 2 * _GAP, 1) / self._size.width())
        self._scale = min(self._scale, TALLEST / self._size.height() / self.devicePixelRatioF())
        if self._whole:
            self._scale = min(self._scale, max(room.height() - 2 * _GAP, 1) / self._size.height())
        bar.setRange(0, max(self._pitch * len(self._sides) + _GAP - room.height(), 0))
        bar.setPageStep(self._pitch if self._whole else room.height())
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if action := _ENDS.get(Qt.Key(event.key())):
            self.verticalScrollBar().triggerAction(action)
        else:
            super().keyPressEvent(event)

    def _paint_side(self, side: Side, area: QRect, painter: QPainter) -> None:
        painter.fillRect(0, 0, area.width(), area.height(), Qt.GlobalColor.white)
        painter.scale(self._scale, self._scale)
        side(painter)

    def paintEvent(self, event: QPaintEvent) -> None:
        view, top = self.viewport(), self.verticalScrollBar().value()
        width, height = max(round(self._size.width() * self._scale), 1), self._pitch - _GAP
        ratio, before, self._shown = self.devicePixelRatioF(), self._shown, {}
        with QPainter(view) as painter:
            painter.fillRect(view.rect(), theme.color("raised"))
            for place, side in enumerate(self._sides):
                area = QRect((view.width() - width) // 2, _GAP + place * self._pitch - top, width, height)
                if area.intersects(view.rect()):
                    key, paint = (place, width, ratio), partial(self._paint_side, side, area)
                    self._shown[key] = before.get(key) or render_pixmap(area.size(), ratio, paint)
                    painter.drawPixmap(area.topLeft(), self._shown[key])
