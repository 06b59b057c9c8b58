"""The card that shows one seat at the table."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QFontMetrics, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_emblem
from moderator_app.ui.kit.painting import box, tinted, write
from moderator_app.ui.kit.pictures import draw_cached
from moderator_app.ui.kit.widgets import tooltip
from moderator_app.ui.kit.words import tr

_TONES = {"skill": "text", "spent": "muted", "harm": "harm", "help": "help", "info": "info", "badge": "accent"}
# The width of the chip that counts those left out.
_MORE = 24
_ABOVE_CHIPS = 4
# A name shrinks to this share of its size before it is cut short.
_LEAST = 0.68
_MIDDLE = Qt.AlignmentFlag.AlignCenter


class SeatLook(Struct, frozen=True, kw_only=True):
    """All that a seat shows, in words. A state is never shown by colour alone."""

    name: str = ""
    # A role's id. Without one, the seat shows the back of a card.
    role: str = ""
    # A role's side, which colours it.
    side: str = ""
    # (text, `Tone`)
    chips: tuple[tuple[str, str], ...] = ()
    out: bool = False
    # A legal target.
    lit: bool = False
    # What is being entered for this seat.
    mark: str = ""
    # It is this player's turn to act or to speak.
    turn: bool = False
    key: str = ""


class SeatCard(QAbstractButton):
    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat
        self.look = SeatLook()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("word.seat", numbers=seat))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(210), 96)

    def minimumSizeHint(self) -> QSize:
        return QSize(150, 50)

    def set_look(self, look: SeatLook) -> None:
        old, self.look = self.look, look
        if look != old:
            self.update()
        if (look.name, look.role, look.chips) != (old.name, old.role, old.chips):
            description = " · ".join(
                filter(None, (look.name, look.role and tr(f"role.{look.role}"), *(text for text, _ in look.chips)))
            )
            self.setAccessibleDescription(description)
            self.setToolTip(tooltip(description))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Each part is cached by itself, since from one prompt to the next most seats only light up or go dark."""
        look, width, height = self.look, self.width(), self.height()
        # A short card, at a large table, takes smaller type whatever the text scale.
        unit = min(theme.px(100) / 100 * (1.25 if width > 290 else 1), max(height / 98, 0.72))
        edge = "accent" if look.mark else "secret" if look.turn else "line"
        ground = "picked" if look.mark else "secret_ground" if look.turn else "ground" if look.out else "surface"
        frame = edge, 2 if look.mark or look.turn else 1, ground, look.out, "" if look.out else look.side
        size, top = round(38 * unit), round(8 * unit)
        disc, heading = QRect(8, top, size, size), QRect(size + 15, 3, width - size - 19, size + 2 * top - 6)
        with QPainter(self) as painter:
            draw_cached(painter, self.rect(), ("seat frame", frame), lambda p: self._frame(p, *frame), "ground")
            key: tuple[object, ...] = "seat number", self.seat, look.lit, look.out, unit
            draw_cached(painter, disc, key, lambda p: self._number(p, QRectF(0, 0, size, size), unit))
            key = "seat heading", look.name, look.role, look.out, unit
            draw_cached(painter, heading, key, lambda p: self._heading(p, QRectF(QPointF(), heading.size()), unit))
            if look.mark or look.chips or look.key:
                below = self.rect().adjusted(0, top + size + round(7 * unit) - _ABOVE_CHIPS, 0, 0)
                key = "seat chips", look.mark, look.chips, look.key, unit
                draw_cached(painter, below, key, lambda p: self._chips(p, below.height(), unit))

    def _frame(self, painter: QPainter, edge: str, weight: int, ground: str, out: bool, side: str) -> None:
        """The living glow with their side's colour, and the dead are hatched."""
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        box(painter, area, ground, 9, edge, weight)
        if out:
            painter.setBrush(QBrush(theme.color("line"), Qt.BrushStyle.BDiagPattern))
        elif side:
            glow = QLinearGradient(area.center(), area.topRight())
            glow.setColorAt(0, tinted(side, 0))
            glow.setColorAt(1, tinted(side, 44))
            painter.setBrush(glow)
        painter.drawRoundedRect(area, 9, 9)

    def _number(self, painter: QPainter, disc: QRectF, unit: float) -> None:
        look = self.look
        # A legal target is a disc, any other seat a square.
        box(
            painter,
            disc,
            "accent" if look.lit else "ground" if look.out else "raised",
            disc.width() / 2 if look.lit else 7,
        )
        ink = "on_accent" if look.lit else "faint" if look.out else "text"
        write(painter, disc, str(self.seat), 22 * unit, ink, Qt.AlignmentFlag.AlignHCenter, bold=True)

    def _emblem(self, painter: QPainter, area: QRectF, unit: float) -> None:
        look, inset = self.look, area.height() / 5
        paint_emblem(painter, area.adjusted(1, 1, -1, -1), look.role, theme.color("faint") if look.out else None)
        if look.out:
            cross = area.adjusted(inset, inset, -inset, -inset)
            painter.setPen(QPen(theme.color("harm"), 4 * unit, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(cross.topLeft(), cross.bottomRight())
            painter.drawLine(cross.topRight(), cross.bottomLeft())

    def _heading(self, painter: QPainter, area: QRectF, unit: float) -> None:
        look, size, room = self.look, area.height(), area.width()
        role = tr(f"role.{look.role}") if look.role else ""
        # On a narrow card, the role's name comes before its emblem.
        if theme.advance(role, int(18 * unit * _LEAST), True) <= room - size:
            room -= size
            self._emblem(painter, QRectF(room, 0, size, size), unit)
        lines = [(role, look.side)] if role else []
        lines += [(look.name, "text")] if look.name else []
        top = size / 2 - 10.5 * unit * len(lines)
        for place, (text, ink) in enumerate(lines):
            line = QRectF(0, top + place * 21 * unit, room - 2, 21 * unit)
            write(
                painter,
                line,
                text,
                (14 if place else 18) * unit,
                "faint" if look.out else ink,
                bold=not place,
                least=_LEAST,
            )

    def _flow(self, room: int, size: int) -> tuple[list[tuple[QRectF, str, str]], bool]:
        """The chips laid out in type of this size, and whether all of them fit."""
        look, metrics = self.look, QFontMetrics(theme.exact_font(size))
        height, right = round(size * 1.45), self.width() - 8
        rows = max((room - _ABOVE_CHIPS - 2) // (height + 2), 1)
        chips = ([(look.mark, "mark")] if look.mark else []) + list(look.chips)
        placed: list[tuple[QRectF, str, str]] = []
        x, line = 8, 0
        for place, (text, tone) in enumerate(chips):
            width = theme.advance(text, size) + 10
            if width > right - 8:
                text, width = metrics.elidedText(text, Qt.TextElideMode.ElideRight, right - 18), right - 8
            if x + width > right and line + 1 < rows:
                x, line = 8, line + 1
            chip = QRectF(x, _ABOVE_CHIPS + line * (height + 2), width, height)
            spare = _MORE if place + 1 < len(chips) else 0
            if line + 1 == rows and x > 8 and x + width + spare > right:
                chip.setWidth(_MORE - 2)
                return [*placed, (chip, f"+{len(chips) - place}", "spent")], False
            placed.append((chip, text, tone))
            x += width + 3
        return placed, True

    def _chips(self, painter: QPainter, room: int, unit: float) -> None:
        """`room` is the height that is left below the heading."""
        # Smaller type before any chip is left to the tooltip.
        for size in (round(13 * unit), 12, 11):
            placed, whole = self._flow(room, size)
            if whole:
                break
        painter.setFont(theme.exact_font(size))
        for chip, text, tone in placed:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.color("accent" if tone == "mark" else "raised"))
            painter.drawRoundedRect(chip, 4, 4)
            painter.setPen(theme.color("on_accent" if tone == "mark" else _TONES[tone]))
            painter.drawText(chip, _MIDDLE, text)
        if key := self.look.key:
            width, height = theme.advance(key, size) + 10, size + 5
            cap = QRectF(self.width() - 8 - width, room - height - 6, width, height)
            if cap.top() >= _ABOVE_CHIPS - 2 and not any(chip.intersects(cap) for chip, _, _ in placed):
                painter.setPen(theme.color("line"))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(cap, 4, 4)
                painter.setPen(theme.color("muted"))
                painter.drawText(cap, _MIDDLE, key)
