"""Laying out pages of tables and lines, on paper or as a picture, in the bundled font."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTextDocument, QTextTable

from moderator_app.reports.pages import Page, Signatures, Table, html
from moderator_app.ui.kit.window_pause import window_paused
from moderator_app.ui.reports.canvas import light, picture, plain_font
from moderator_app.ui.reports.paper import PRINTED, Printout, ProgressCallback, Side, ignore_progress

_FOOTER = 18
_BODY = QSizeF(PRINTED.width(), PRINTED.height() - _FOOTER)
_IMAGE_WIDTH = 720
_IMAGE_MARGIN = 24
# A picture widens until its narrowest column holds a figure such as (−6.23) on one line.
_NARROWEST_COLUMN = 52
# A page shrinks if that saves a side of paper, so that its last few lines do not stand alone.
_SCALES = (1, 0.94, 0.88)
# A table's lower rule and margin in page.html, and the document's own margin.
_BELOW_A_TABLE = 16


def _document(page: Page, margin: int) -> QTextDocument:
    """It connects signals of its own, so it may live only inside `window_paused`."""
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


def _rows_that_fit(table: Table, frame: QTextTable) -> int:
    """How many rows end on the side where the table begins, with room for its closing rule and margin."""
    layout, height = frame.document().documentLayout(), frame.document().pageSize().height()
    top = layout.blockBoundingRect(frame.firstCursorPosition().block()).top()
    limit = (top // height + 1) * height - table.padding - _BELOW_A_TABLE
    head_rows = frame.rows() - len(table.rows)
    for row in range(len(table.rows)):
        cells = (frame.cellAt(head_rows + row, column) for column in range(frame.columns()))
        if any(layout.blockBoundingRect(cell.lastCursorPosition().block()).bottom() > limit for cell in cells):
            return row
    return len(table.rows)


def _split_first_overflow(page: Page, document: QTextDocument) -> Page | None:
    """The page with its first table that runs over a side's end cut in two there. `None` if no table does."""
    frames = iter(document.rootFrame().childFrames())
    for place, block in enumerate(page.blocks):
        # Qt makes a frame of each <table> that has a cell.
        has_frame = isinstance(block, Signatures) or (isinstance(block, Table) and (block.rows or any(block.heads)))
        frame = next(frames, None) if has_frame else None
        if not isinstance(block, Table) or not isinstance(frame, QTextTable):
            continue
        # A row that is taller than a whole side has to be cut.
        fit = max(_rows_that_fit(block, frame), 1 if block.starts_side else 0)
        if fit < len(block.rows):
            rest = replace(block, rows=block.rows[fit:], line=max(block.line - fit, 0), starts_side=True)
            parts = [replace(block, rows=block.rows[:fit], warnings=()), replace(rest, title="")] if fit else [rest]
            return replace(page, blocks=[*page.blocks[:place], *parts, *page.blocks[place + 1 :]])
    return None


@window_paused()
def _paginate(page: Page, scale: float) -> tuple[Page, int]:
    """The page with a table of its own for each side, and the number of sides.

    Left to itself, Qt cuts through a row and draws no rule under the table at the foot of the side.
    """
    document = _paged(page, scale)
    while document.pageCount() > 1 and (split := _split_first_overflow(page, document)):
        page, document = split, _paged(split, scale)
    return page, document.pageCount()


@window_paused()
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
    layouts = {}
    for scale in _SCALES:
        layouts[scale] = _paginate(page, scale)
        if layouts[scale][1] == 1:
            break
    best = min(layouts, key=lambda scale: layouts[scale][1])
    paginated, count = layouts[best]
    return [partial(_paint_side, paginated, best, side) for side in range(count)]


def pages_paper(pages: Sequence[Page], progress: ProgressCallback = ignore_progress) -> Printout:
    sides: list[Side] = []
    for place, page in enumerate(pages):
        progress(place, len(pages))
        sides += _sides(page)
    return Printout(pages[0].title, sides)


@window_paused()
def page_image(page: Page) -> QImage:
    document = _document(page, _IMAGE_MARGIN)
    share = min((width for block in page.blocks if isinstance(block, Table) for width in block.widths), default=100)
    document.setTextWidth(max(_IMAGE_WIDTH, round(100 * _NARROWEST_COLUMN / share) + 2 * _IMAGE_MARGIN))
    return picture(document.size().width(), document.size().height(), QColor("white"), document.drawContents)
