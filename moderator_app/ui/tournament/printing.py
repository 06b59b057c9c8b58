"""Pages as a PDF or a PNG, in the bundled font. No widget is used, so this may run in a worker thread."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QImageWriter, QPageSize, QPainter, QPdfWriter, QTextDocument

from moderator_app.reports.pages import Page, html
from moderator_app.ui.kit import theme

_MARGIN_MM = 14
_FOOTER = 18
_IMAGE_WIDTH = 720
_IMAGE_MARGIN = 24
# Sharp on a phone.
_IMAGE_SCALE = 2


def _font(pixels: int) -> QFont:
    font = QFont(theme.family())
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _document(page: Page, margin: int = 1) -> QTextDocument:
    document = QTextDocument()
    document.setDefaultFont(_font(12))
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(margin)
    document.setHtml(html(page))
    return document


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def pdf_bytes(pages: Sequence[Page], progress: Callable[[int, int], None] = lambda done, total: None) -> bytes:
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), writer.pageLayout().Unit.Millimeter)
    writer.setTitle(pages[0].title)
    width, height = writer.width(), writer.height() - _FOOTER
    with QPainter(writer) as painter:
        painter.setFont(_font(9))
        painter.setPen(QColor("#525b68"))
        for place, page in enumerate(pages):
            progress(place, len(pages))
            document = _document(page)
            document.setPageSize(QSizeF(width, height))
            sheets = document.pageCount()
            for sheet in range(sheets):
                if place or sheet:
                    writer.newPage()
                painter.save()
                painter.translate(0, -sheet * height)
                document.drawContents(painter, QRectF(0, sheet * height, width, height))
                painter.restore()
                if sheets > 1:
                    footer = f"{page.title}  {sheet + 1}/{sheets}"
                    painter.drawText(QRectF(0, height + 4, width, _FOOTER), Qt.AlignmentFlag.AlignRight, footer)
    return bytes(buffer.data().data())


def png_bytes(page: Page) -> bytes:
    document = _document(page, _IMAGE_MARGIN)
    document.setTextWidth(_IMAGE_WIDTH)
    image = QImage((document.size() * _IMAGE_SCALE).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.scale(_IMAGE_SCALE, _IMAGE_SCALE)
        document.drawContents(painter)
    buffer = _buffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
