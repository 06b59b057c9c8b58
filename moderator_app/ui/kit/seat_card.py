"""One seat at the table, painted by hand: eighteen of them must repaint within a key press."""

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.pictures import Pictures
from moderator_app.ui.kit.widgets import tooltip
from moderator_app.ui.kit.words import tr

_TONES = {"skill": "text", "spent": "muted", "harm": "harm", "help": "help", "info": "info", "badge": "accent"}
# The width of the chip that counts those left out.
_MORE = 24
_FRAMES, _NUMBERS, _HEADINGS, _CHIPS = Pictures(24), Pictures(60), Pictures(60), Pictures(60)
_MIDDLE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextSingleLine


class SeatLook(Struct, frozen=True, kw_only=True):
    """All that a seat shows, in words. A state is never shown by colour alone."""

    name: str = ""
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
        if look != self.look:
            self.look = look
            told = " · ".join(filter(None, (look.name, look.role, *(text for text, _ in look.chips))))
            self.setAccessibleDescription(told)
            self.setToolTip(tooltip(told))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """In layers, since from one prompt to the next most seats only light up or go dark."""
        look, width, height = self.look, self.width(), self.height()
        # A short card, at a large table, takes smaller type whatever the text scale.
        unit = min(theme.px(100) / 100 * (1.2 if width > 290 else 1), max(height / 88, 0.86))
        edge = "accent" if look.lit or look.mark else "secret" if look.turn else "line"
        ground = "picked" if look.mark else "secret_ground" if look.turn else "ground" if look.out else "surface"
        frame, size = (edge, 2 if look.mark or look.turn else 1, ground), round(30 * unit)
        top, words = round(7 * unit), (look.name, look.role, look.side, look.out, look.turn, unit)

        def paint_heading(painter: QPainter) -> None:
            self._heading(painter, QRectF(0, 0, width - size - 24, size), unit)

        with QPainter(self) as painter:
            painter.drawPixmap(
                0, 0, _FRAMES.get(self, frame, width, height, lambda p: self._frame(p, *frame), "ground")
            )
            disc = self.seat, look.lit, look.out, unit
            number = _NUMBERS.get(self, disc, size, size, lambda p: self._number(p, QRectF(0, 0, size, size), unit))
            painter.drawPixmap(8, top, number)
            painter.drawPixmap(size + 15, top, _HEADINGS.get(self, words, width - size - 22, size, paint_heading))
            if look.mark or look.chips or look.key:
                below = top + size + 4 * unit
                cut = int(below) - 4

                def paint_chips(painter: QPainter) -> None:
                    painter.translate(0, -cut)
                    self._chips(painter, below, unit)

                chips = _CHIPS.get(self, (look.mark, look.chips, look.key, below), width, height - cut, paint_chips)
                painter.drawPixmap(0, cut, chips)

    def _frame(self, painter: QPainter, edge: str, weight: int, ground: str) -> None:
        painter.setPen(QPen(theme.color(edge), weight))
        painter.setBrush(theme.color(ground))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 9, 9)

    def _number(self, painter: QPainter, disc: QRectF, unit: float) -> None:
        look = self.look
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.color("accent" if look.lit else "raised"))
        # A legal target is a disc, any other seat a square.
        radius = disc.width() / 2 if look.lit else 6
        painter.drawRoundedRect(disc, radius, radius)
        painter.setPen(theme.color("on_accent" if look.lit else "muted" if look.out else "text"))
        painter.setFont(theme.exact_font(round(17 * unit), True))
        painter.drawText(disc, _MIDDLE, str(self.seat))

    def _heading(self, painter: QPainter, area: QRectF, unit: float) -> None:
        look = self.look
        name = ("× " if look.out else "▶ " if look.turn else "") + look.name
        size = role_size = round(15 * unit)
        if look.name and theme.advance(look.role, size, True) + 2 > area.width() * 0.6:
            role_size = round(12 * unit)
        role_width = theme.advance(look.role, role_size, True) + 2
        painter.setFont(theme.exact_font(role_size, True))
        painter.setPen(theme.color(look.side or "text"))
        painter.drawText(area.adjusted(max(area.width() - role_width, 0), 0, 0, 0), _LEFT, look.role)
        painter.setFont(theme.exact_font(size))
        painter.setPen(theme.color("muted" if look.out else "text"))
        room = int(area.width() - role_width - 4)
        painter.drawText(area, _LEFT, painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room))

    def _flow(self, top: float, size: int) -> tuple[list[tuple[QRectF, str, str]], bool]:
        """The chips laid out in type of this size, and whether all of them fit."""
        look, metrics = self.look, QFontMetrics(theme.exact_font(size))
        height, right = round(size * 1.45), self.width() - 8
        rows = max(int((self.height() - top - 2) // (height + 2)), 1)
        chips = ([(look.mark, "mark")] if look.mark else []) + list(look.chips)
        placed: list[tuple[QRectF, str, str]] = []
        x, line = 8, 0
        for place, (text, tone) in enumerate(chips):
            width = theme.advance(text, size) + 10
            if width > right - 8:
                text, width = metrics.elidedText(text, Qt.TextElideMode.ElideRight, right - 18), right - 8
            if x + width > right and line + 1 < rows:
                x, line = 8, line + 1
            box = QRectF(x, top + line * (height + 2), width, height)
            spare = _MORE if place + 1 < len(chips) else 0
            if line + 1 == rows and x > 8 and x + width + spare > right:
                box.setWidth(_MORE - 2)
                return [*placed, (box, f"+{len(chips) - place}", "spent")], False
            placed.append((box, text, tone))
            x += width + 3
        return placed, True

    def _chips(self, painter: QPainter, top: float, unit: float) -> None:
        # Smaller type before any chip is left to the tooltip.
        for size in (round(13 * unit), 12, 11):
            placed, whole = self._flow(top, size)
            if whole:
                break
        painter.setFont(theme.exact_font(size))
        for box, text, tone in placed:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.color("accent" if tone == "mark" else "raised"))
            painter.drawRoundedRect(box, 4, 4)
            painter.setPen(theme.color("on_accent" if tone == "mark" else _TONES[tone]))
            painter.drawText(box, _MIDDLE, text)
        if key := self.look.key:
            width, height = theme.advance(key, size) + 10, size + 5
            cap = QRectF(self.width() - 8 - width, self.height() - height - 6, width, height)
            if cap.top() >= top - 2 and not any(box.intersects(cap) for box, _, _ in placed):
                painter.setPen(theme.color("line"))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(cap, 4, 4)
                painter.setPen(theme.color("muted"))
                painter.drawText(cap, _MIDDLE, key)
