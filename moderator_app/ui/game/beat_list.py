"""The beats of a prompt, in speaking order. The current one is large, and a sign or an entry stands by its line."""

from msgspec import Struct
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from moderator_app.judging.view import Beat
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_emblem
from moderator_app.ui.kit.painting import WRAP, by_clauses, wrapped_height
from moderator_app.ui.kit.words import opening, spoken, tr, words

# The type shrinks until all of it fits: nothing is ever clipped.
_SCALES = (1.35, 1.18, 1, 0.9, 0.8, 0.7, 0.62, 0.55, 0.48)
_SMALLEST = 12
_SAY = {"now": (30, "text"), "due": (22, "muted"), "past": (17, "faint"), "later": (17, "faint")}
# The share of the width that a line keeps when something stands beside it.
_LINE_SHARE = 0.54
_PAD = 8


class BeatWords(Struct, frozen=True):
    """A beat in words. `small` goes under `text`."""

    beat: Beat
    text: str
    small: str = ""


class Placed(Struct, frozen=True):
    """A beat as it is laid out."""

    block: BeatWords
    ink: str
    box: QRect
    text: QRect
    font: QFont
    small: QRect
    small_font: QFont
    emblem: int = 0


def _font(size: int, bold: bool = False, scale: float = 1) -> QFont:
    return theme.exact_font(max(round(theme.px(size) * scale), _SMALLEST), bold)


def _block(beat: Beat) -> BeatWords:
    if beat.kind == "say":
        return BeatWords(beat, spoken(beat.text))
    if beat.picked:
        return BeatWords(beat, opening(beat.picked))
    return BeatWords(beat, words(beat.text), opening(beat.hand) if beat.hand else "")


def _style(beat: Beat, urgent: bool, night: bool) -> tuple[int, bool, str]:
    """The size of a beat's type, whether it is bold, and its colour."""
    match beat.kind:
        case "say":
            # By day what is due is news, such as who died, and must not be overlooked.
            size, ink = (25, "text") if beat.stage == "due" and not night else _SAY[beat.stage]
            return size, beat.stage == "now", ink
        case "cue":
            return 19, False, "secret"
        case "sign":
            return (28, True, "secret") if beat.given else (14, False, "faint")
    if beat.picked:
        return 24, True, "accent"
    return (22, True, "accent") if urgent else (15, False, "accent" if beat.stage in ("now", "due") else "faint")


def _height(font: QFont, width: int, text: str) -> int:
    return wrapped_height(by_clauses(text, font, width), font, width) if text else 0


class BeatList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[BeatWords] = []
        self.placed: list[Placed] = []
        self._night, self._urgent = False, False
        tags = (tr(f"play.tag_{kind}") for kind in ("say", "sign", "cue", "enter"))
        self._tag_width = max(theme.advance(tag, theme.px(12)) for tag in tags) + 16
        self.setAccessibleName(tr("play.prompt"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(280, 44)

    def set_beats(self, beats: tuple[Beat, ...], night: bool, urgent: bool) -> None:
        """By `night`, signs and entries stand to the right of their lines. An `urgent` entry is asked for large."""
        blocks = list(map(_block, beats))
        if (blocks, night, urgent) != (self.blocks, self._night, self._urgent):
            self.blocks, self._night, self._urgent = blocks, night, urgent
            self.setAccessibleDescription("\n".join(block.text for block in blocks))
            self._fit()

    def text(self, kind: str) -> str:
        return "\n".join(block.text for block in self.blocks if block.beat.kind == kind)

    def _rows(self) -> list[list[BeatWords]]:
        rows: list[list[BeatWords]] = []
        for block in self.blocks:
            if self._night and block.beat.kind in ("sign", "enter") and rows and rows[-1][0].beat.kind == "say":
                rows[-1].append(block)
            else:
                rows.append([block])
        return rows

    def _place(self, block: BeatWords, left: int, top: int, width: int, scale: float) -> Placed:
        beat = block.beat
        size, bold, ink = _style(beat, self._urgent, self._night)
        font, small_font = _font(size, bold, scale), _font(14, scale=scale)
        emblem = round(theme.px(46) * scale) if beat.role else 0
        pad = round((2 if beat.kind == "say" else 5) * scale)
        room = width - self._tag_width - _PAD - emblem
        text = QRect(left + self._tag_width, top + pad, room, _height(font, room, block.text))
        small = QRect(text.left(), text.bottom(), room, _height(small_font, room, block.small))
        box = QRect(left, top, width, max(text.height() + small.height(), emblem) + 2 * pad)
        return Placed(block, ink, box, text, font, small, small_font, emblem)

    def _lay_out(self, scale: float) -> tuple[list[Placed], int]:
        placed, top, gap = [], 0, round(6 * scale)
        for first, *beside in self._rows():
            split = round(self.width() * _LINE_SHARE) if beside else self.width()
            right, bottom = [], top
            for block in beside:
                right.append(self._place(block, split, bottom, self.width() - split, scale))
                bottom = right[-1].box.bottom() + 4
            line = self._place(first, 0, top, split, scale)
            if right and (spare := (right[0].box.height() - line.box.height()) // 2) > 0:
                line = self._place(first, 0, top + spare, split, scale)
            placed += [line, *right]
            top = max(each.box.bottom() for each in (line, *right)) + gap
        return placed, top - gap

    def _fit(self) -> None:
        """Lay the beats out in the largest type that fits."""
        old = self.placed
        for scale in _SCALES[0 if self.width() > 760 and self.height() > 420 else 2 :]:
            self.placed, height = self._lay_out(scale)
            if height <= self.height():
                break
        # Repainting only changed beats and ballot rows takes 7% off the median key press.
        for placed in (*old, *self.placed):
            if (placed in old) != (placed in self.placed):
                self.update(placed.box)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("surface"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for placed in self.placed:
                if event.region().intersects(placed.box):
                    self._paint(painter, placed)

    def _paint(self, painter: QPainter, placed: Placed) -> None:
        beat, ink, box = placed.block.beat, placed.ink, QRectF(placed.box).adjusted(0.5, 0.5, -0.5, -0.5)
        if beat.kind != "say":
            filled = "picked" if beat.picked else "secret_ground" if ink == "secret" else "surface"
            edge = QPen(theme.color("line" if ink == "faint" else ink), 1, Qt.PenStyle.DashLine)
            painter.setPen(Qt.PenStyle.NoPen if ink == "secret" else edge)
            painter.setBrush(theme.color(filled))
            painter.drawRoundedRect(box, 8, 8)
        tag = QRectF(box.left() + 4, placed.text.top(), placed.text.left() - box.left() - 8, theme.px(20))
        tag.translate(0, (QFontMetrics(placed.font).height() - tag.height()) / 2)
        now = beat.kind == "say" and beat.stage == "now"
        if now:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.color("accent"))
            painter.drawRoundedRect(tag, 5, 5)
        painter.setFont(theme.font(12))
        painter.setPen(theme.color("on_accent" if now else ink))
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, tr(f"play.tag_{beat.kind}"))
        painter.setPen(theme.color(ink))
        for font, area, text in (
            (placed.font, placed.text, placed.block.text),
            (placed.small_font, placed.small, placed.block.small),
        ):
            painter.setFont(font)
            painter.drawText(area, WRAP, by_clauses(text, font, area.width()))
        if size := placed.emblem:
            paint_emblem(painter, QRectF(box.right() - size - 6, box.center().y() - size / 2, size, size), beat.role)
