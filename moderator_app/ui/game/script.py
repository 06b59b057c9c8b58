"""The prompt in large type, keeping apart what to say, what to sign and what to enter."""

from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.words import tr

Kind = Literal["say", "sign", "cue", "enter", "entered", "refusal"]


class Style(Struct, frozen=True):
    size: int
    color: str
    bold: bool = False
    ground: str = ""
    tagged: bool = True


_STYLES: dict[str, Style] = {
    "say": Style(28, "text"),
    "sign": Style(32, "secret", bold=True, ground="secret_ground"),
    "cue": Style(20, "secret", ground="secret_ground"),
    "enter": Style(16, "muted"),
    "entered": Style(26, "accent", bold=True, tagged=False),
    "refusal": Style(19, "harm", bold=True),
}
_WRAP = int(Qt.AlignmentFlag.AlignLeft) | Qt.TextFlag.TextWordWrap
# The type shrinks until all of it fits: nothing is ever clipped.
_SCALES = (1.3, 1.15, 1, 0.9, 0.8, 0.7, 0.62, 0.55, 0.48)
_SMALLEST = 12
_PAD = 6


def font_of(kind: str, scale: float = 1) -> QFont:
    style = _STYLES[kind]
    return theme.exact_font(max(round(theme.px(style.size) * scale), _SMALLEST), style.bold)


class Script(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[tuple[Kind, str]] = []
        self.setAccessibleName(tr("play.prompt"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(280, 90)

    def set_blocks(self, blocks: list[tuple[Kind, str]]) -> None:
        blocks = [(kind, text) for kind, text in blocks if text]
        if blocks != self.blocks:
            self.blocks = blocks
            self.setAccessibleDescription("\n".join(text for _, text in blocks))
            self.update()

    def text(self, kind: Kind) -> str:
        return "\n".join(text for each, text in self.blocks if each == kind)

    def fitted(self) -> list[tuple[QFont, QRect]]:
        """The font and the place of each block."""
        left = max(theme.advance(tr(f"play.tag_{kind}"), theme.px(13)) for kind in ("say", "sign", "cue", "enter")) + 22
        width = self.width() - left - _PAD
        placed: list[tuple[QFont, QRect]] = []
        for scale in _SCALES[0 if width > 760 else 2 :]:
            placed, top = [], 0
            for kind, text in self.blocks:
                style, font = _STYLES[kind], font_of(kind, scale)
                height = QFontMetrics(font).boundingRect(QRect(0, 0, width, 0), _WRAP, text).height()
                top += round(_PAD * scale) if style.tagged else -round(2 * _PAD * scale)
                placed.append((font, QRect(left, top, width, height)))
                top += height + round(2 * _PAD * scale)
            if top - _PAD * scale <= self.height():
                break
        return placed

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("surface"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (kind, text), (font, area) in zip(self.blocks, self.fitted(), strict=True):
                style = _STYLES[kind]
                if style.ground:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(theme.color(style.ground))
                    painter.drawRoundedRect(QRect(0, area.top() - 3, self.width(), area.height() + 6), 8, 8)
                if style.tagged:
                    painter.setFont(theme.font(13))
                    painter.setPen(theme.color("accent" if kind == "say" else style.color))
                    line = QRect(0, area.top(), area.left(), QFontMetrics(font).height())
                    painter.drawText(line, Qt.AlignmentFlag.AlignCenter, tr(f"play.tag_{kind}"))
                painter.setFont(font)
                painter.setPen(theme.color(style.color))
                painter.drawText(area, _WRAP | Qt.TextFlag.TextDontClip, text)
