"""Laying out pages of tables and lines, on paper or as a picture, in the bundled font."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTextDocument

from moderator_app.reports.pages import Page, html
from moderator_app.ui.reports.canvas import light, picture, plain_font
from moderator_app.ui.reports.paper import PRINTED, Counter, Paper, Side, uncounted

_FOOTER = 18
_BODY = QSizeF(PRINTED.width(), PRINTED.height() - _FOOTER)
_IMAGE_WIDTH = 720
_IMAGE_MARGIN = 24


def _document(page: Page, margin: int) -> QTextDocument:
    document = QTextDocument()
    document.setDefaultFont(plain_font(12))
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(margin)
    document.setHtml(html(page))
    return document


def _paged(page: Page) -> QTextDocument:
    document = _document(page, 1)
    document.setPageSize(_BODY)
    return document


def _paint_side(page: Page, side: int, painter: QPainter) -> None:
    # Laid out anew, since a document belongs to the thread that made it.
    document, shown = _paged(page), QRectF(QPointF(0, side * _BODY.height()), _BODY)
    painter.translate(PRINTED.topLeft() - shown.topLeft())
    document.drawContents(painter, shown)
    if (sides := document.pageCount()) > 1:
        painter.setFont(plain_font(9))
        painter.setPen(light("muted"))
        footer = QRectF(0, shown.bottom() + 4, shown.width(), _FOOTER)
        painter.drawText(footer, Qt.AlignmentFlag.AlignRight, f"{page.title}  {side + 1}/{sides}")


def pages_paper(pages: Sequence[Page], progress: Counter = uncounted) -> Paper:
    sides: list[Side] = []
    for place, page in enumerate(pages):
        progress(place, len(pages))
        sides += (partial(_paint_side, page, side) for side in range(_paged(page).pageCount()))
    return Paper(pages[0].title, sides)


def page_image(page: Page) -> QImage:
    document = _document(page, _IMAGE_MARGIN)
    document.setTextWidth(_IMAGE_WIDTH)
    return picture(document.size().width(), document.size().height(), QColor("white"), document.drawContents)
