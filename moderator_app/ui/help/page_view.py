"""One page of the manual in the theme's colours. It loads only the page's own pictures, and follows no link itself."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QResizeEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from moderator_app.paths import DOCS
from moderator_app.ui.help.manual import Spot, read_page
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.words import tr

_MARGIN = 18
_STYLE = """
    p {{ margin: 8px 0; }}
    li {{ margin-bottom: 4px; }}
    h1 {{ font-size: x-large; }}
    h2 {{ font-size: large; color: {accent}; margin-top: 22px; }}
    h3 {{ font-size: medium; color: {accent}; margin-top: 16px; }}
    a {{ color: {god}; }}
    code {{ font-family: "{family}"; color: {accent}; background-color: {raised}; }}
    pre {{ white-space: pre-wrap; background-color: {raised}; }}
    pre code {{ color: {text}; }}
    table {{ border-collapse: collapse; margin: 8px 0; }}
    th, td {{ border: 1px solid {line}; padding: 5px 8px; }}
    th {{ background-color: {raised}; text-align: left; }}
"""


class ManualView(QTextBrowser):
    def __init__(self, spot: Spot) -> None:
        super().__init__()
        self.spot = spot
        self._words: Sequence[str] = ()
        self.setAccessibleName(tr("manual.title"))
        self.setOpenLinks(False)
        self.setFont(theme.font(15))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(_MARGIN)
        self.document().setIndentWidth(theme.px(24))
        self.document().setDefaultStyleSheet(_STYLE.format(family=theme.family(), **theme.themes()[theme.name()]))

    def show_spot(self, spot: Spot, words: Sequence[str] = ()) -> None:
        """`words` are marked wherever they stand, and the first after the heading is brought into view."""
        self.spot, self._words = spot, words
        page, frame = read_page(spot.file), self.document()
        # Or Qt would keep each picture at its old width.
        frame.clear()
        self.setHtml(page.html)
        # Room below the end, so that the last heading too can stand at the top.
        shape = frame.rootFrame().frameFormat()
        shape.setBottomMargin(self.viewport().height() * 0.8)
        frame.rootFrame().setFrameFormat(shape)
        if spot.anchor != page.passages[0].spot.anchor:
            self.scrollToAnchor(spot.anchor)
        self._mark_words()

    def _mark_words(self) -> None:
        marks = []
        for word in self._words:
            found = QTextCursor(self.document())
            while not (found := self.document().find(word, found)).isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = found
                mark.format.setBackground(theme.color("accent"))
                mark.format.setForeground(theme.color("on_accent"))
                marks.append(mark)
        self.setExtraSelections(marks)
        lines = (self.cursorRect(mark.cursor) for mark in marks)
        first = min((line.bottom() for line in lines if line.top() >= 0), default=0)
        if first > (height := self.viewport().height()):
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + first - height // 2)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        path = QUrl(name).toString()
        if path not in read_page(self.spot.file).pictures:
            return QImage()
        picture, ratio = QImage(str(DOCS / path)), self.devicePixelRatioF()
        width = min(picture.width(), self.viewport().width() - 2 * _MARGIN - 2)
        picture = picture.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture

    def showEvent(self, event: QShowEvent) -> None:
        # Qt scrolls to the cursor here.
        super().showEvent(event)
        self.show_spot(self.spot, self._words)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.show_spot(self.spot, self._words)
