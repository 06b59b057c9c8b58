"""A button that shows its key. It never takes the focus, so Space and Enter always mean the same."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_emblem
from moderator_app.ui.kit.pictures import draw_cached


class KeyButton(QAbstractButton):
    def __init__(
        self, size: int = 14, height: int = 36, primary: bool = False, quiet: bool = False, ground: str = ""
    ) -> None:
        """`ground` is the colour behind it, if that is known. Qt then need not repaint its parents with it."""
        super().__init__()
        self._ground = ground
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, bool(ground))
        self._size, self._height, self._primary, self._quiet = size, theme.px(height), primary, quiet
        self._words, self.key, self.on = "", "", False
        self._role = ""
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_words(self, words: str, key: str = "", on: bool = False) -> None:
        if (words, key, on) != (self._words, self.key, self.on):
            resized = (words, key) != (self._words, self.key)
            self._words, self.key, self.on = words, key, on
            self.setAccessibleName(words)
            self.setAccessibleDescription(key)
            if resized and self.sizePolicy().horizontalPolicy() != QSizePolicy.Policy.Ignored:
                self.updateGeometry()
            self.update()

    def set_card(self, role: str, height: int) -> None:
        """A button that stands for a card shows its emblem above its words."""
        if (role, theme.px(height)) != (self._role, self._height):
            self._role, self._height = role, theme.px(height)
            self.updateGeometry()
            self.update()

    def _key_width(self) -> int:
        return theme.advance(self.key, theme.px(11)) + 10 if self.key else 0

    def sizeHint(self) -> QSize:
        width = theme.advance(self._words, theme.px(self._size), self._primary)
        return QSize(width + self._key_width() + (20 if self._quiet else 34), self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, self._height)

    def paintEvent(self, event: QPaintEvent) -> None:
        kind = self._size, self._primary, self._quiet, self._role, self._ground
        look = kind, self._words, self.key, self.on, self.isDown(), self.isEnabled(), self.underMouse()
        with QPainter(self) as painter:
            draw_cached(painter, self.rect(), ("button", look), self._paint, self._ground)

    def _paint(self, painter: QPainter) -> None:
        live = self.isEnabled()
        filled, active = self._primary and live, self.on or self.isDown()
        if active or not self._quiet or (live and self.underMouse()):
            edge = "accent" if filled or active else "muted" if live and self.underMouse() else "line"
            painter.setPen(QPen(theme.color(edge), 2 if self.on else 1))
            painter.setBrush(theme.color("accent" if filled else "picked" if active else "raised"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 7, 7)
        if self._role:
            below = theme.px(30)
            paint_emblem(painter, QRectF(0, 8, self.width(), self.height() - below - 8), self._role)
            painter.translate(0, (self.height() - below) / 2 - 2)
        cap, bold = self._key_width(), self._primary or self.on
        room = self.width() - cap - (6 if cap else 0) - 10
        # Smaller type before an ellipsis.
        for size in (self._size, self._size - 2, 11):
            if fits := theme.advance(self._words, theme.px(size), bold) <= room:
                break
        font = theme.font(size, bold)
        words = self._words if fits else QFontMetrics(font).elidedText(self._words, Qt.TextElideMode.ElideRight, room)
        width = theme.advance(words, theme.px(size), bold)
        left = (self.width() - width - cap - (6 if cap else 0)) / 2
        if cap:
            box = QRectF(left, (self.height() - theme.px(18)) / 2, cap, theme.px(18))
            painter.setPen(theme.color("on_accent" if filled else "muted"))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, 4, 4)
            painter.setFont(theme.font(11))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.key)
            left += cap + 6
        painter.setFont(font)
        painter.setPen(theme.color("on_accent" if filled else "text" if live else "muted"))
        painter.drawText(QRectF(left, 0, width + 2, self.height()), Qt.AlignmentFlag.AlignVCenter, words)
