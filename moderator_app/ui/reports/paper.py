"""What goes on paper. The preview, the PDF and the printer all paint the same sheets."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from moderator_app.ui.reports.canvas import picture

DOTS_PER_INCH = 96
A4 = QSizeF(794, 1123)
# Inside margins of 14 mm.
PRINTED = QRectF(53, 53, A4.width() - 106, A4.height() - 106)
# A picture is cut only where this many rows of pixels are identical, which they never are in text.
_CLEAR_LINES = 8

# Paints one side of a sheet of paper.
Side = Callable[[QPainter], object]
# Called with the amount done and the total.
ProgressCallback = Callable[[int, int], None]


def ignore_progress(done: int, total: int) -> None:
    """A progress callback that does nothing."""


class Printout(Struct, frozen=True):
    """Each side paints one page of size `A4`, from any thread."""

    title: str
    sides: Sequence[Side]


def paint_sides(
    painter: QPainter, device: QPagedPaintDevice, sides: Sequence[Side], progress: ProgressCallback
) -> None:
    """Paint a side on each page, scaled to fit if the paper is not A4."""
    scale = min(device.width() / A4.width(), device.height() / A4.height())
    for place, side in enumerate(sides):
        progress(place, len(sides))
        if place:
            device.newPage()
        painter.save()
        painter.translate((device.width() - A4.width() * scale) / 2, 0)
        painter.scale(scale, scale)
        side(painter)
        painter.restore()


def pdf_bytes(paper: Printout, progress: ProgressCallback = ignore_progress) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(paper.title)
    writer.setResolution(DOTS_PER_INCH)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        paint_sides(painter, writer, paper.sides, progress)
    return bytes(buffer.data().data())


def side_image(side: Side) -> QImage:
    return picture(A4.width(), A4.height(), QColor(Qt.GlobalColor.white), side)


def _cut_position(image: QImage, top: int, lowest: int) -> int:
    """The lowest y, down to `lowest`, at which a cut runs through no text."""

    def clear(y: int) -> bool:
        return all(image.constScanLine(y - up) == image.constScanLine(y) for up in range(_CLEAR_LINES))

    return next((y - _CLEAR_LINES // 2 for y in range(lowest, (top + lowest) // 2, -1) if clear(y)), lowest)


def _paint_part(image: QImage, top: int, bottom: int, scale: float, painter: QPainter) -> None:
    width = image.width() * scale
    area = QRectF(PRINTED.center().x() - width / 2, PRINTED.top(), width, (bottom - top) * scale)
    painter.drawImage(area, image.copy(0, top, image.width(), bottom - top))


def image_paper(title: str, image: QImage) -> Printout:
    """A picture that is a little too long shrinks to one page. A longer one runs on over several."""
    scale = PRINTED.width() / image.width()
    if (whole := PRINTED.height() / image.height()) > scale * 0.6:
        return Printout(title, [partial(_paint_part, image, 0, image.height(), min(scale, whole))])
    scale *= 0.8
    sides, top, most = [], 0, int(PRINTED.height() / scale)
    while top < image.height():
        bottom = _cut_position(image, top, top + most) if top + most < image.height() else image.height()
        sides.append(partial(_paint_part, image, top, bottom, scale))
        top = bottom
    return Printout(title, sides)
