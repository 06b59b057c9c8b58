"""The end of a game: who won, every card with its points, and the two awards."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from moderator_app.judging.view import Ending, ResultRow
from moderator_app.text import points
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_emblem, paint_mark
from moderator_app.ui.kit.line_list import points_color
from moderator_app.ui.kit.painting import box, tinted, write
from moderator_app.ui.kit.words import opening, tr

_MIDDLE = Qt.AlignmentFlag.AlignHCenter
_GAP = 6


class ResultTile(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.player: ResultRow | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_player(self, player: ResultRow) -> None:
        if player != self.player:
            self.player = player
            self.setAccessibleName(tr("word.seat", numbers=player.seat))
            self.setAccessibleDescription(f"{player.name} {tr(f'role.{player.role}')} {points(player.total)}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (player := self.player) is None:
            return
        whole = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        height = whole.height()

        def band(top: float, share: float) -> QRectF:
            return QRectF(6, height * top, whole.width() - 10, height * share)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            prize = player.prize
            box(painter, whole, "picked" if prize else "ground", 10, "accent" if prize else "line", 2 if prize else 1)
            paint_emblem(painter, band(0.06, 0.38), player.role)
            write(painter, band(0.03, 0.17), str(player.seat), height * 0.125, "text", bold=True)
            write(painter, band(0.45, 0.13), tr(f"role.{player.role}"), height * 0.1, player.side, _MIDDLE, True)
            write(painter, band(0.57, 0.12), player.name, height * 0.09, "text", _MIDDLE, least=0.8)
            write(
                painter,
                band(0.68, 0.18),
                points(player.total),
                height * 0.15,
                points_color(player.total),
                _MIDDLE,
                True,
            )
            fate = opening(player.fate)
            write(painter, band(0.86, 0.11), fate, max(height * 0.075, 11), "faint" if player.out else "muted", _MIDDLE)
            if prize:
                ribbon = QRectF(whole.right() - 42, 5, 38, 18)
                box(painter, ribbon, "accent", 5)
                write(painter, ribbon, prize.upper(), 12, "on_accent", _MIDDLE, True)
            if player.scapegoat:
                mark = tr("play.scapegoat_mark")
                width = theme.advance(mark, 12, True) + 10
                ribbon = QRectF(whole.right() - width - 4, 26 if prize else 5, width, 18)
                box(painter, ribbon, "harm", 5)
                write(painter, ribbon, mark, 12, "on_accent", _MIDDLE, True)


class ResultPage(QWidget):
    seat_clicked = Signal(int)

    def __init__(self, seats: int) -> None:
        super().__init__()
        self.ending: Ending | None = None
        self._locked = False
        self.tiles = {seat: ResultTile(self) for seat in range(1, seats + 1)}
        for seat, tile in self.tiles.items():
            tile.clicked.connect(partial(self._clicked, seat))
        self.setAccessibleName(tr("play.result"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(280, 270)

    def _clicked(self, seat: int, checked: bool = False) -> None:
        self.seat_clicked.emit(seat)

    def set_ending(self, ending: Ending | None, locked: bool) -> None:
        if (ending, locked) != (self.ending, self._locked):
            self.ending, self._locked = ending, locked
            for player in ending.players if ending else ():
                self.tiles[player.seat].set_player(player)
            self._arrange()
            self.update()
        self.setVisible(ending is not None)

    def _band(self, won: bool) -> QRect:
        """A camp's heading and its tiles."""
        top = self._banner().bottom()
        height = (self.height() - top) // 2
        return QRect(0, top + (0 if won else height), self.width(), height)

    def _banner(self) -> QRect:
        return QRect(0, 0, self.width(), max(self.height() // 7, 54))

    def _arrange(self) -> None:
        if self.ending is None:
            return
        camps = {won: [each.seat for each in self.ending.players if each.won == won] for won in (True, False)}
        area = self._band(True).adjusted(0, theme.px(28), 0, 0)
        pitch = min((self.width() + _GAP) // max(map(len, camps.values())), area.height())
        for won, seats in camps.items():
            left, top = (self.width() + _GAP - pitch * len(seats)) // 2, self._band(won).top() + theme.px(28)
            for place, seat in enumerate(seats):
                self.tiles[seat].setGeometry(left + place * pitch, top, pitch - _GAP, area.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def heading(self, won: bool) -> str:
        assert self.ending
        prize, seat = ("mvp", self.ending.mvp) if won else ("svp", self.ending.svp)
        camp = tr("play.winners" if won else "play.losers")
        if seat or self._locked:
            return f"{camp} · {tr('decision.award', prize=prize, seat=seat)}"
        return f"{camp} · {tr('play.pick_award', prize=prize)}"

    def paintEvent(self, event: QPaintEvent) -> None:
        if (ending := self.ending) is None:
            return
        banner, ink = QRectF(self._banner()), theme.camp_ink(ending.winner)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            glow = QLinearGradient(banner.topLeft(), banner.topRight())
            for place, alpha in ((0, 10), (0.5, 80), (1, 10)):
                glow.setColorAt(place, tinted(ink, alpha))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(glow)
            painter.drawRoundedRect(banner, 9, 9)
            title, size = tr(f"wins.{ending.winner}"), int(banner.height() * 0.56)
            write(painter, banner, title, size, "text", _MIDDLE, True)
            for side in (-1, 1):
                cup = QRectF(0, 0, size * 1.1, size * 1.1)
                cup.moveCenter(banner.center())
                cup.translate(side * (theme.advance(title, size, True) / 2 + size * 1.1), 0)
                paint_mark(painter, cup, "trophy", theme.color("accent"))
            for won, seat in ((True, ending.mvp), (False, ending.svp)):
                head = QRectF(self._band(won))
                head.setHeight(theme.px(28))
                waiting = not (seat or self._locked)
                write(painter, head, self.heading(won), theme.px(15), "accent" if waiting else "text", _MIDDLE, True)
