"""A ballot as it is entered: a row for each target, with his voters and his total."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from moderator_app.judging.view import BallotRow
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.painting import box, write
from moderator_app.ui.kit.words import tr

_MIDDLE, _RIGHT = Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight


class BallotRows(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: tuple[BallotRow, ...] = ()
        self.setAccessibleName(tr("sheets.ballots"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(280, 100)

    def set_rows(self, rows: tuple[BallotRow, ...] | None) -> None:
        old, self.rows = self.rows, rows or ()
        if len(old) != len(self.rows):
            self.update()
        for place, (before, row) in enumerate(zip(old, self.rows, strict=False)):
            if row != before:
                self.update(self._row_rect(place))
        self.setVisible(rows is not None)

    def _row_rect(self, place: int) -> QRect:
        pitch = min(self.height() // len(self.rows), theme.px(48))
        return QRect(0, place * pitch, self.width(), pitch)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("surface"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, row in enumerate(self.rows):
                if event.region().intersects(area := self._row_rect(place)):
                    self._paint_row(painter, QRectF(area).adjusted(1, 1, -1, -3), row)

    def _paint_row(self, painter: QPainter, area: QRectF, row: BallotRow) -> None:
        box(painter, area, "picked" if row.open else "ground", 8, "accent" if row.open else "", 2)
        size, lead = area.height() * 0.54, theme.px(84)
        ink = "muted" if row.target is None else "accent" if row.leads else "text"
        name = tr("projector.target", seat=row.target) if row.target else tr("projector.abstained")
        write(painter, QRectF(area.left() + 10, area.top(), lead - 14, area.height()), name, size, ink, bold=True)
        total = tr("projector.votes", count=row.total) if row.target else ""
        write(painter, area.adjusted(area.width() - lead, 0, -10, 0), total, size, ink, _RIGHT, bold=True)
        room = area.width() - lead * (2 if row.target else 1) - 8
        marks = [(str(voter), "text" if row.target else "muted") for voter in row.voters]
        marks += [(f"+{row.extra:g}", "harm")] * bool(row.extra)
        pitch = min(area.height() * 0.86, room / max(len(marks), 1))
        for place, (mark, color) in enumerate(marks):
            disc = QRectF(area.left() + lead + place * pitch, area.center().y() - pitch / 2 + 2, pitch - 4, pitch - 4)
            box(painter, disc, "raised", pitch / 2, "line")
            write(painter, disc, mark, pitch * 0.48, color, _MIDDLE, bold=True)
