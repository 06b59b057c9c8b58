"""The manual as a sheet: its pages or what a search finds on the left, and one page on the right."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem

from moderator_app.ui.help.chapters import chapter_of
from moderator_app.ui.help.manual import Spot, files_in, follow, is_web, read_page, search
from moderator_app.ui.help.page_view import ManualView
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import button, column, label, line_edit, row
from moderator_app.ui.kit.words import language, tr
from moderator_app.ui.routes import LessonRoute, Route

_LIST_WIDTH = 270
_STEPS = {int(Qt.Key.Key_Up): -1, int(Qt.Key.Key_Down): 1}


def open_manual(host: Host, route: Route) -> None:
    if isinstance(route, LessonRoute) and route.lesson.grade and not route.lesson.finished:
        host.notify(tr("exam.closed_book"))
    elif not any(isinstance(sheet, ManualSheet) for sheet in host.sheets):
        host.open(ManualSheet(host, chapter_of(route).spot(language())))


def _title(file: str) -> str:
    title = read_page(file).title
    return title if file.endswith(".zh.md") or language() == "en" else tr("manual.in_english", title=title)


class ManualSheet(Sheet):
    def __init__(self, host: Host, spot: Spot) -> None:
        super().__init__(host, tr("manual.title"), 1220, tall=True)
        # What each line of the list leads to, and the places that Back returns to, each with its scroll.
        self._spots: list[Spot] = []
        self._trail: list[tuple[Spot, int]] = []
        self.search = line_edit(tr("manual.search"), placeholder=tr("manual.search"))
        self.search.setClearButtonEnabled(True)
        self.found = label(kind="muted", wrap=True)
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("manual.contents"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setWordWrap(True)
        self.page = ManualView(spot)
        self.back_button = button("← " + tr("manual.back"), self._go_back)
        for widget in (self.search, self.found, self.contents):
            widget.setFixedWidth(theme.px(_LIST_WIDTH))
        self.body.addLayout(row(column(self.search, self.found, (self.contents, 1)), (self.page, 1), gap=14))
        self.footer.insertWidget(0, self.back_button)
        self.footer.insertWidget(1, label(tr("manual.keys"), "muted"))
        self.search.textChanged.connect(self._search)
        self.contents.currentRowChanged.connect(self._pick, Qt.ConnectionType.QueuedConnection)
        self.page.anchorClicked.connect(self._follow)
        self._list()

    def showEvent(self, event: QShowEvent) -> None:
        # The list was measured before the style sheet gave its lines their padding.
        self.contents.doItemsLayout()

    def _words(self) -> list[str]:
        return self.search.text().split()

    def _lines(self) -> Iterator[tuple[str, Spot, bool]]:
        """Each line's words, where it leads, and whether it is a page's title."""
        if words := self._words():
            for each in search(words, language()):
                title, is_top = _title(each.spot.file), each == read_page(each.spot.file).passages[0]
                yield title if is_top else f"{title} › {each.heading}", each.spot, is_top
            return
        shown = self.page.spot.file
        for listed in files_in(language()):
            # A link can lead to a page in the other language.
            file = shown if listed.partition(".")[0] == shown.partition(".")[0] else listed
            top, *others = read_page(file).passages
            yield _title(file), top.spot, True
            if file == shown:
                yield from ((f"　{each.heading}", each.spot, False) for each in others)

    def _list(self) -> None:
        lines, shown = list(self._lines()), self.page.spot
        spots = [spot for _, spot, _ in lines]
        self.contents.blockSignals(True)
        if spots != self._spots:
            self._spots = spots
            self.contents.clear()
            for text, _, is_title in lines:
                QListWidgetItem(text, self.contents).setFont(theme.font(bold=is_title))
        self.contents.setCurrentRow(spots.index(shown) if shown in spots else -1)
        self.contents.blockSignals(False)
        self.found.setText(tr("manual.found", count=len(spots)) if spots else tr("manual.nothing"))
        self.found.setVisible(bool(self._words()))
        self.back_button.setEnabled(bool(self._trail))

    def _show(self, spot: Spot) -> None:
        self.page.show_spot(spot, self._words())
        self._list()

    def _go(self, spot: Spot) -> None:
        self._trail.append((self.page.spot, self.page.verticalScrollBar().value()))
        self._show(spot)

    def _go_back(self) -> None:
        if self._trail:
            spot, scrolled = self._trail.pop()
            self.search.setFocus()
            self._show(spot)
            self.page.verticalScrollBar().setValue(scrolled)

    def _pick(self, place: int) -> None:
        if 0 <= place < len(self._spots):
            self._go(self._spots[place])

    def _search(self) -> None:
        found = search(self._words(), language()) if self._words() else []
        self._show(found[0].spot if found else self.page.spot)

    def _follow(self, url: QUrl) -> None:
        link = url.toString()
        if is_web(link):
            QApplication.clipboard().setText(link)
            self.host.notify(tr("manual.copied", link=link))
        elif spot := follow(link, self.page.spot.file):
            self.search.clear()
            self._go(spot if spot.anchor else read_page(spot.file).passages[0].spot)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The list and the page move while the search keeps the focus."""
        key = event.key()
        if key in _STEPS:
            self._pick(self.contents.currentRow() + _STEPS[key])
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            QApplication.sendEvent(self.page.verticalScrollBar(), event)
            event.accept()
        else:
            super().keyPressEvent(event)
