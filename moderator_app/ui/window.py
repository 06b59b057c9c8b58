"""The main window: one screen at a time, sheets over it, and the cover over all."""

from collections.abc import Callable
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QByteArray, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QIcon,
    QKeySequence,
    QRegion,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QToolTip, QWidget

from moderator_app.paths import RESOURCES
from moderator_app.rules.message import Refusal
from moderator_app.storage.database.connection import StorageError
from moderator_app.ui.cover import Cover
from moderator_app.ui.double_presses import DoublePresses
from moderator_app.ui.held_keys import HeldKeys
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import L
from moderator_app.ui.kit.layer import Layer
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.widgets import label
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.seat_keys import SeatKeysFirst

# F12 works in a text field too. With a Chinese input method the key left of 1 gives a middle dot.
COVER_KEYS = ("F12", "`", "·")
_TOAST_MS = 6000
_TITLE_BAR = 40


class MainWindow(QMainWindow):
    """The `Host` of every screen and sheet. It passes requests that it cannot serve to `Desk`, by signals."""

    leaving = Signal()
    closing = Signal()
    menu_asked = Signal()
    keys_asked = Signal()
    manual_asked = Signal()
    projector_asked = Signal()
    # With a list of paths.
    files_dropped = Signal(object)
    # With the `StorageError`.
    storage_failed = Signal(object)

    current: Screen

    def __init__(self, geometry: str) -> None:
        """`geometry` is what `saved_geometry` gave, or empty."""
        super().__init__()
        self.sheets: list[Layer] = []
        self.jobs: list[Thread] = []
        self.cover: Cover | None = None
        self.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self.setAcceptDrops(True)
        self.setMinimumSize(1024, 600)
        theme.style(self)
        self.resize(1366, 768)
        self.restoreGeometry(QByteArray.fromBase64(geometry.encode()))
        self.toast_label = label(wrap=True)
        self.toast_label.setParent(self)
        self.toast_label.setObjectName("toast")
        self.toast_label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.toast_label.hide()
        self._toast_timer = QTimer(self, singleShot=True, interval=_TOAST_MS)
        self._toast_timer.timeout.connect(self.toast_label.hide)
        self._shortcut(COVER_KEYS, lambda: self.set_covered(not self.covered), Qt.ShortcutContext.ApplicationShortcut)
        self._shortcut(("?", "？"), self._uncovered(self.keys_asked.emit))
        self._shortcut(("F1",), self._ask_for_manual)
        self._shortcut(("F9",), self.projector_asked.emit)
        self._shortcut(("F10",), self._uncovered(self.menu_asked.emit))
        self._shortcut(("F11",), lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen))

    def _shortcut(
        self,
        keys: tuple[str, ...],
        act: Callable[[], object],
        context: Qt.ShortcutContext = Qt.ShortcutContext.WindowShortcut,
    ) -> None:
        shortcut = QShortcut(self)
        shortcut.setKeys([QKeySequence(key) for key in keys])
        shortcut.setContext(context)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(act)

    def _uncovered(self, act: Callable[[], object]) -> Callable[[], object]:
        return lambda: self.covered or self.sheets or act()

    def _ask_for_manual(self) -> None:
        """The manual opens over a sheet too, since that is where a judge may be stuck."""
        if not self.covered:
            self.manual_asked.emit()

    @property
    def widget(self) -> QWidget:
        return self

    def saved_geometry(self) -> str:
        return bytes(self.saveGeometry().toBase64().data()).decode()

    def fit_screen(self) -> None:
        """On a screen too small for the window and its frame, fill the screen."""
        room = self.screen().availableSize()
        if self.width() >= room.width() or self.height() + _TITLE_BAR > room.height():
            self.resize(self.size().boundedTo(room - QSize(0, _TITLE_BAR)))
            self.setWindowState(self.windowState() | Qt.WindowState.WindowMaximized)

    def show(self) -> None:
        super().show()
        self.windowHandle().installEventFilter(SeatKeysFirst(self))
        self.windowHandle().installEventFilter(DoublePresses(self, self._top))
        self.windowHandle().installEventFilter(HeldKeys(self))

    def _top(self) -> QWidget:
        return self.cover or (self.sheets[-1] if self.sheets else self.current)

    def leave_screen(self) -> None:
        """Tell the open screen, if there is one, that it is about to be deleted."""
        if self.centralWidget():
            self.leaving.emit()
            self.current.leave()

    def show_screen(self, screen: Screen) -> None:
        while self.sheets:
            self._drop(self.sheets[-1])
        if old := self.takeCentralWidget():
            old.hide()
            old.deleteLater()
        self.current = screen
        screen.menu_asked.connect(self.menu_asked)
        self.setCentralWidget(screen)
        screen.show()
        self._restack()

    def open(self, sheet: L) -> L:
        self.sheets.append(sheet)
        sheet.setParent(self)
        self._lay_over(sheet)
        sheet.show()
        self._restack()
        return sheet

    def _lay_over(self, sheet: Layer) -> None:
        if spared := self.current.beside_sheets:
            hole = QRect(spared.mapTo(self, QPoint()), spared.size())
            sheet.setContentsMargins(0, 0, self.width() - hole.left(), 0)
            sheet.setMask(QRegion(self.rect()).subtracted(hole))
        sheet.setGeometry(self.rect())

    def close_sheet(self, sheet: Layer) -> None:
        if sheet in self.sheets:
            self._drop(sheet)
            self._restack()

    def _drop(self, sheet: Layer) -> None:
        self.sheets.remove(sheet)
        sheet.hide()
        sheet.closed.emit()
        sheet.deleteLater()

    @property
    def covered(self) -> bool:
        return self.cover is not None

    def set_covered(self, on: bool) -> None:
        if on and self.cover is None:
            # These are windows of their own, which the cover would not hide.
            QToolTip.hideText()
            while popup := QApplication.activePopupWidget():
                popup.close()
            self.toast_label.hide()
            self.cover = Cover(self, lambda: self.set_covered(False))
            self.cover.setGeometry(self.rect())
            self.cover.show()
            self._restack()
            self.cover.repaint()
        elif self.cover and not on:
            self.cover.hide()
            self.cover.deleteLater()
            self.cover = None
            self._restack()

    def _restack(self) -> None:
        """Put the layers in order, and give the focus to the top one."""
        layers: list[QWidget | None] = [*self.sheets, self.toast_label, self.cover]
        for layer in filter(None, layers):
            layer.raise_()
        title = "" if self.cover else self.current.title.text()
        self.setWindowTitle(" — ".join(dict.fromkeys(filter(None, (title, tr("word.app"))))))
        if self.cover:
            self.cover.setFocus()
        else:
            (self.sheets[-1] if self.sheets else self.current).enter()

    def notify(self, text: str) -> None:
        """Under the cover it is not shown, since it may hold a secret: `Cover.note` is for that case."""
        toast = self.toast_label
        toast.setText(text)
        toast.ensurePolished()
        width = min(toast.fontMetrics().horizontalAdvance(text) + 48, 720)
        height = toast.heightForWidth(width)
        toast.setGeometry((self.width() - width) // 2, 56, width, height)
        toast.show()
        self._toast_timer.start()

    def attempt(self, act: Callable[[], object], refused: Callable[[Refusal], object] | None = None) -> bool:
        try:
            act()
        except StorageError as error:
            self.storage_failed.emit(error)
        except Refusal as refusal:
            if refused:
                refused(refusal)
            else:
                self.notify(words(refusal.reason))
        else:
            return True
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        for sheet in self.sheets:
            self._lay_over(sheet)
        if self.cover:
            self.cover.setGeometry(self.rect())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self.covered and any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if paths:
            event.acceptProposedAction()
            self.files_dropped.emit(paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        # Under the cover a question could not be seen.
        if event.spontaneous() and self.centralWidget() and not self.covered and not self.current.lets_go(self.close):
            event.ignore()
            return
        self.closing.emit()
        for other in QApplication.topLevelWidgets():
            # A projector left open would keep the app running.
            if other.isVisible() and not isinstance(other, MainWindow):
                other.close()
