"""The table at one moment: two columns of seats, as in play, with arrows between them."""

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from moderator_app.review.scene import ReviewScene
from moderator_app.rules.roles import ROLES
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.seat_card import SeatCard, SeatLook
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.review.arrow_painter import paint_arrows

_GAP = 4


class TableView(QWidget):
    seat_clicked = Signal(int)

    def __init__(self, names: tuple[str, ...]) -> None:
        super().__init__()
        self.setAccessibleName(tr("review.table"))
        self.names = names
        self.scene = ReviewScene({}, ())
        self.cards = {seat: SeatCard(seat) for seat in range(1, len(names) + 1)}
        for seat, card in self.cards.items():
            card.setParent(self)
            card.clicked.connect(lambda _=False, seat=seat: self.seat_clicked.emit(seat))

    def show_scene(self, scene: ReviewScene, viewer: int | None) -> None:
        self.scene = scene
        for seat, shown in scene.seats.items():
            look = SeatLook(
                name=self.names[seat - 1],
                role=shown.role,
                side=ROLES[shown.role].side if shown.role else "",
                chips=tuple((words(chip.text), chip.tone) for chip in shown.chips),
                out=shown.out,
                turn=seat == viewer,
            )
            self.cards[seat].set_look(look)
        arrows = (f"{a.source} → {a.target} {words(a.label) if a.label else ''}".strip() for a in scene.arrows)
        self.setAccessibleDescription("; ".join(arrows))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        rows = -(-len(self.cards) // 2)
        width, step = int(self.width() * 0.325), min((self.height() + _GAP) // rows, theme.px(130))
        top = (self.height() + _GAP - rows * step) // 2
        for seat, card in self.cards.items():
            side, place = divmod(seat - 1, rows)
            card.setGeometry(QRect(side * (self.width() - width), top + place * step, width, step - _GAP))

    def paintEvent(self, event: QPaintEvent) -> None:
        boxes = {seat: QRectF(card.geometry()) for seat, card in self.cards.items()}
        with QPainter(self) as painter:
            paint_arrows(painter, boxes, self.scene.arrows, words, 12)
