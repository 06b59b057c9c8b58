"""Laying out pages of tables and lines, on paper or as a picture, in the bundled font."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTextDocument

from moderator_app.reports.pages import Page, Table, html
from moderator_app.ui.reports.canvas import light, picture, plain_font
from moderator_app.ui.reports.paper import PRINTED, Counter, Printout, Side, uncounted

_FOOTER = 18
_BODY = QSizeF(PRINTED.width(), PRINTED.height() - _FOOTER)
_IMAGE_WIDTH = 720
_IMAGE_MARGIN = 24
# A picture widens until its narrowest column holds a figure such as (−6.23) on one line.
_NARROWEST_COLUMN = 52
# A page is set smaller if that saves a side, so that its last few lines do not stand alone.
_SCALES = (1, 0.94, 0.88)


def _document(page: Page, margin: int) -> QTextDocument:
    document = QTextDocument()
    document.setDefaultFont(plain_font(12))
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(margin)
    document.setHtml(html(page))
    return document


def _paged(page: Page, scale: float) -> QTextDocument:
    document = _document(page, 1)
    document.setPageSize(_BODY / scale)
    return document


def _paint_side(page: Page, scale: float, side: int, painter: QPainter) -> None:
    # Laid out anew, since a document belongs to the thread that made it.
    document = _paged(page, scale)
    if (sides := document.pageCount()) > 1:
        painter.setFont(plain_font(9))
        painter.setPen(light("muted"))
        corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
        painter.drawText(PRINTED, corner, f"{page.title}  {side + 1}/{sides}")
    shown = QRectF(QPointF(0, side * document.pageSize().height()), document.pageSize())
    painter.translate(PRINTED.topLeft())
    painter.scale(scale, scale)
    painter.translate(-shown.topLeft())
    document.drawContents(painter, shown)


def _sides(page: Page) -> list[Side]:
    counts = {}
    for scale in _SCALES:
        counts[scale] = _paged(page, scale).pageCount()
        if counts[scale] == 1:
            break
    best = min(counts, key=counts.__getitem__)
    return [partial(_paint_side, page, best, side) for side in range(counts[best])]


def pages_paper(pages: Sequence[Page], progress: Counter = uncounted) -> Printout:
    sides: list[Side] = []
    for place, page in enumerate(pages):
        progress(place, len(pages))
        sides += _sides(page)
    return Printout(pages[0].title, sides)


def page_image(page: Page) -> QImage:
    document = _document(page, _IMAGE_MARGIN)
    share = min((width for block in page.blocks if isinstance(block, Table) for width in block.widths), default=100)
    document.setTextWidth(max(_IMAGE_WIDTH, round(100 * _NARROWEST_COLUMN / share) + 2 * _IMAGE_MARGIN))
    return picture(document.size().width(), document.size().height(), QColor("white"), document.drawContents)
