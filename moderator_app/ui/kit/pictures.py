"""Pictures that are painted once and then only copied. Shaping text and smoothing curves cost far more than a copy."""

from collections.abc import Callable, Hashable
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.look import current_look


class Pictures:
    """It keeps those that were used last, up to `most`. One that widgets share also serves the next game."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[Hashable, QPixmap] = {}

    def get(
        self,
        widget: QWidget,
        key: Hashable,
        width: int,
        height: int,
        paint: Callable[[QPainter], object],
        ground: str = "",
    ) -> QPixmap:
        """`key` is all that `paint` depends on. With no `ground` colour, the picture is clear."""
        ratio = widget.devicePixelRatioF()
        key = key, width, height, ratio, current_look()
        picture = self._kept.pop(key, None)
        if picture is None:
            picture = QPixmap(ceil(width * ratio), ceil(height * ratio))
            picture.setDevicePixelRatio(ratio)
            picture.fill(theme.color(ground) if ground else Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint(painter)
        self._kept[key] = picture
        # On a dense screen each picture weighs several times as much.
        while len(self._kept) > ceil(self._most / ratio):
            del self._kept[next(iter(self._kept))]
        return picture
