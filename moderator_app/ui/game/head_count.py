"""How many wolves, gods and villagers are left."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from moderator_app.judging.view import SideCount
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_side
from moderator_app.ui.kit.painting import write
from moderator_app.ui.kit.pictures import draw_cached
from moderator_app.ui.kit.words import tr

_TEXT_KEYS = {
    "": "play.count_all",
    "wolf": "play.count_wolf",
    "god": "play.count_god",
    "villager": "play.count_villager",
    "neutral": "play.count_neutral",
}


class HeadCount(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.counts: tuple[SideCount, ...] = ()
        self.setFixedSize(theme.px(222), theme.px(30))

    def texts(self) -> list[str]:
        return [tr(_TEXT_KEYS[count.side], count=count.left) for count in self.counts]

    def set_counts(self, counts: tuple[SideCount, ...]) -> None:
        if counts != self.counts:
            self.counts = counts
            self.setAccessibleName(" · ".join(self.texts()))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_cached(painter, self.rect(), ("head count", self.counts), self._paint)

    def _paint(self, painter: QPainter) -> None:
        pitch, size = self.width() / max(len(self.counts), 1), theme.px(20)
        for place, (count, text) in enumerate(zip(self.counts, self.texts(), strict=True)):
            area = QRectF(place * pitch, 0, pitch - 4, self.height())
            if count.side:
                paint_side(painter, QRectF(area.left(), area.center().y() - size / 2, size, size), count.side)
                write(painter, area.adjusted(size + 4, 0, 0, 0), text, theme.px(18), count.side, bold=True)
            else:
                write(painter, area, text, theme.px(18), "text", Qt.AlignmentFlag.AlignHCenter, bold=True)
