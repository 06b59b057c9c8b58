"""A list of boards, each with its cards as emblems."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from moderator_app.ui.choosing.listing import PickerRow, cards_of, cards_text
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_emblem
from moderator_app.ui.kit.painting import box, write
from moderator_app.ui.kit.pictures import draw_cached
from moderator_app.ui.kit.widgets import tooltip
from moderator_app.ui.kit.words import tr

_HEADING, _NAME, _EMBLEM, _PAD = 22, 24, 26, 8
_Index = QModelIndex | QPersistentModelIndex


class BoardList(QListWidget):
    """A group's heading is painted with its first row, so that the arrow keys meet only boards."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[PickerRow] = ()
        self.headings: dict[int, str] = {}
        self.none_found = ""
        self.setAccessibleName(tr("new_game.board"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(theme.px(_NAME))
        self.setItemDelegate(_BoardDelegate(self))

    def fill(self, lines: Sequence[PickerRow], grouped: bool) -> None:
        self.clear()
        self.lines, groups = lines, [line.group for line in lines]
        self.headings = {groups.index(group): tr(f"picker.{group}") for group in groups if group and grouped}
        for line in lines:
            item, cards = QListWidgetItem(line.name, self), cards_text(line.board)
            item.setToolTip(tooltip(f"{line.name}\n{line.fault or cards}".strip()))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, line.fault or cards)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.lines:
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.color("muted"))
                area = self.viewport().rect().adjusted(_PAD, _PAD, -_PAD, 0)
                painter.drawText(area, Qt.TextFlag.TextWordWrap, self.none_found)


class _BoardDelegate(QStyledItemDelegate):
    def __init__(self, view: BoardList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        view, place = self._view, index.row()
        cards = bool(cards_of(view.lines[place].board))
        return QSize(0, theme.px(_HEADING * (place in view.headings) + _NAME + _EMBLEM * cards + 4))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, area = self._view, QRectF(option.rect).adjusted(2, 0, -2, 0)
        line = view.lines[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if heading := view.headings.get(index.row()):
            above = QRectF(area.left() + _PAD, area.top(), area.width() - 2 * _PAD, theme.px(_HEADING))
            write(painter, above, heading, theme.px(12), "accent", bold=True)
            area.setTop(above.bottom())
        if option.state & QStyle.StateFlag.State_Selected:
            box(painter, area.adjusted(0.5, 0.5, -0.5, -0.5), "picked", 6, "accent")
        top = QRectF(area.left() + _PAD, area.top() + 1, area.width() - 2 * _PAD, theme.px(_NAME))
        if line.board and (cards := cards_of(line.board)):
            seats = tr("picker.players", count=line.board.seats)
            write(painter, top, seats, theme.px(12), "muted", Qt.AlignmentFlag.AlignRight)
            width, height = int(top.width()), theme.px(_EMBLEM)
            below = QRect(top.bottomLeft().toPoint(), QSize(width, height))
            draw_cached(painter, below, ("board cards", cards), partial(_paint_cards, cards, width, height))
            top.setWidth(top.width() - theme.advance(seats, theme.px(12)) - _PAD)
        write(painter, top, line.name, theme.px(theme.BODY), "harm" if line.fault else "text", least=0.85)
        painter.restore()


def _paint_cards(cards: list[tuple[str, int]], width: int, height: int, painter: QPainter) -> None:
    """Paint the emblems in a row, shrunk until all fit. A count such as ×4 takes 0.8 of an emblem's width."""
    step = min(height + 2, width / (len(cards) + 0.8 * sum(count > 1 for _, count in cards)))
    left = 0.0
    for role, count in cards:
        paint_emblem(painter, QRectF(left, 0, step - 2, height), role)
        left += step
        if count > 1:
            write(painter, QRectF(left - 2, 0, 0.8 * step, height), f"×{count}", theme.px(12), "muted")
            left += 0.8 * step
