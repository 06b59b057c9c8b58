"""Slides, turned one at a time: the hand signs, or a board's lesson."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QGridLayout, QWidget

from moderator_app.paths import RESOURCES
from moderator_app.practice.slides import Tile
from moderator_app.storage.database.practice import PracticeStore
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.emblems import paint_emblem
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.widgets import LabelKind, card, column, empty, label, row, scrolled
from moderator_app.ui.kit.words import opening, tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import Route, SlidesRoute

_ONWARD = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Right, Qt.Key.Key_PageDown, Qt.Key.Key_Space)
_BACK = (Qt.Key.Key_Left, Qt.Key.Key_PageUp)
# By how many rows of drawings a slide has.
_DRAWING = {1: 190, 2: 150}


class _Picture(QWidget):
    """A tile's drawn hand, or else its emblem."""

    def __init__(self, tile: Tile, size: int) -> None:
        super().__init__()
        path = RESOURCES / "hands" / f"{tile.hand}.svg"
        self._role, self._hand = tile.role, QSvgRenderer(str(path), self) if path.is_file() else None
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._hand:
                self._hand.render(painter, QRectF(self.rect()))
            elif self._role:
                paint_emblem(painter, QRectF(self.rect()), self._role)


def _tile(tile: Tile, rows: int, pictured: bool) -> QWidget:
    # Where there is room, as for traps.
    kind: LabelKind = "large" if rows <= 2 else ""
    texts = [label(opening(tile.title), "heading", True), *(label(opening(line), kind, True) for line in tile.lines)]
    texts += [label(words(note), "muted", True) for note in tile.notes]
    if not tile.hand:
        picture = [column(_Picture(tile, theme.px(44)), None)] if pictured else []
        return card(row(*picture, (column(*texts, None, gap=3), 1), gap=12), margin=10)
    for text in texts:
        text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return card(row(None, _Picture(tile, theme.px(_DRAWING.get(rows, 96))), None), *texts, None, gap=1, margin=6)


class SlidesScreen(Screen):
    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder, route: SlidesRoute) -> None:
        super().__init__(words(route.title))
        self.host, self.navigator, self.folder, self._route, self.place = host, navigator, folder, route, route.place
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.heading, self.lead, self.count = label(kind="title"), label(kind="large", wrap=True), label(kind="muted")
        self._grid = QGridLayout()
        self._grid.setSpacing(8)
        self._area = scrolled(column(self._grid, None))
        self.before, self.onward = KeyButton(15, 42), KeyButton(16, 42, primary=True)
        self.before.set_words(tr("course.previous"), "←")
        self.onward.setMinimumWidth(theme.px(200))
        self.before.clicked.connect(lambda: self._turn(-1))
        self.onward.clicked.connect(lambda: self._turn(1))
        self.body.addLayout(column(self.heading, self.lead, gap=2))
        self.body.addWidget(self._area, 1)
        self.body.addLayout(row(self.count, None, self.before, self.onward))
        self._turn(0)

    def _turn(self, by: int) -> None:
        slides = self._route.slides
        if self.place + by == len(slides):
            if self.host.attempt(lambda: PracticeStore(self.folder.database).finish_unit(self._route.unit)):
                self.navigator.back()
            return
        self.place = max(self.place + by, 0)
        slide = slides[self.place]
        self.heading.setText(words(slide.title))
        self.lead.setText(words(slide.lead))
        self.count.setText(f"{self.place + 1} / {len(slides)}")
        self.before.setEnabled(self.place > 0)
        self.onward.set_words(tr("course.finish" if self.place == len(slides) - 1 else "course.next"), "Enter")
        empty(self._grid)
        rows, pictured = -(-len(slide.tiles) // slide.across), any(tile.role for tile in slide.tiles)
        for place, tile in enumerate(slide.tiles):
            self._grid.addWidget(_tile(tile, rows, pictured), *divmod(place, slide.across))
        for x in range(self._grid.columnCount()):
            self._grid.setColumnStretch(x, int(x < slide.across))
        self._area.verticalScrollBar().setValue(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*_ONWARD, *_BACK) and not event.isAutoRepeat():
            self._turn(1 if event.key() in _ONWARD else -1)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._area.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def keys(self) -> list[tuple[str, str]]:
        return [("Enter  →", tr("course.next")), ("←", tr("course.previous"))]

    def route(self) -> Route:
        return replace(self._route, place=self.place)
