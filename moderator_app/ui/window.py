"""The main window: one screen at a time, sheets over it, and the cover over all."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QIcon,
    QKeySequence,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QToolTip, QWidget

from moderator_app.paths import RESOURCES
from moderator_app.ui.cover import Cover
from moderator_app.ui.held_keys import HeldKeys
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import label
from moderator_app.ui.kit.words import tr

if TYPE_CHECKING:
    from moderator_app.ui.desk import Desk

# F12 works in a text field too. With a Chinese input method the key left of 1 gives a middle dot.
COVER_KEYS = ("F12", "`", "·")
_TOAST_MS = 6000
_TITLE_BAR = 40


class MainWindow(QMainWindow):
    current: Screen

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.sheets: list[Sheet] = []
        self.cover: Cover | None = None
        self.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self.setAcceptDrops(True)
        self.setMinimumSize(1024, 600)
        self.resize(1366, 768)
        self.restoreGeometry(QByteArray.fromBase64(desk.settings.geometry.encode()))
        self.toast_label = label(wrap=True)
        self.toast_label.setParent(self)
        self.toast_label.setObjectName("toast")
        self.toast_label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.toast_label.hide()
        self._toast_timer = QTimer(self, singleShot=True, interval=_TOAST_MS)
        self._toast_timer.timeout.connect(self.toast_label.hide)
        self._shortcut(COVER_KEYS, lambda: self.set_covered(not self.covered), Qt.ShortcutContext.ApplicationShortcut)
        self._shortcut(("?", "？"), self._uncovered(self.list_keys))
        self._shortcut(("F9",), lambda: desk.projector.toggle())
        self._shortcut(("F10",), self._uncovered(self.open_menu))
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

    def fit_screen(self) -> None:
        """On a screen too small for the window and its frame, fill the screen."""
        room = self.screen().availableSize()
        if self.width() >= room.width() or self.height() + _TITLE_BAR > room.height():
            self.resize(self.size().boundedTo(room - QSize(0, _TITLE_BAR)))
            self.setWindowState(self.windowState() | Qt.WindowState.WindowMaximized)

    def show(self) -> None:
        super().show()
        self.windowHandle().installEventFilter(HeldKeys(self))

    def show_screen(self, screen: Screen) -> None:
        while self.sheets:
            self._drop(self.sheets[-1])
        if old := self.takeCentralWidget():
            old.hide()
            old.deleteLater()
        self.current = screen
        self.setCentralWidget(screen)
        screen.show()
        self._restack()

    def open_sheet(self, sheet: Sheet) -> None:
        self.sheets.append(sheet)
        sheet.setParent(self)
        sheet.setGeometry(self.rect())
        sheet.show()
        self._restack()

    def close_sheet(self, sheet: Sheet) -> None:
        if sheet in self.sheets:
            self._drop(sheet)
            self._restack()

    def _drop(self, sheet: Sheet) -> None:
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
        """Put the layers in order, and give the keys to the top one."""
        layers: list[QWidget | None] = [*self.sheets, self.toast_label, self.cover]
        for layer in filter(None, layers):
            layer.raise_()
        title = "" if self.cover else self.current.title.text()
        self.setWindowTitle(" — ".join(dict.fromkeys(filter(None, (title, tr("word.app"))))))
        if self.cover:
            self.cover.setFocus()
        else:
            (self.sheets[-1] if self.sheets else self.current).enter()

    def toast(self, text: str) -> None:
        """Under the cover it is not shown, since it may hold a secret: `Cover.note` is for that case."""
        toast = self.toast_label
        toast.setText(text)
        toast.ensurePolished()
        width = min(toast.fontMetrics().horizontalAdvance(text) + 48, 720)
        height = toast.heightForWidth(width)
        toast.setGeometry((self.width() - width) // 2, 56, width, height)
        toast.show()
        self._toast_timer.start()

    def open_menu(self) -> None:
        from moderator_app.ui.settings.menu import open_menu

        open_menu(self.desk)

    def list_keys(self) -> None:
        from moderator_app.ui.settings.keys import list_keys

        list_keys(self.desk)

    def resizeEvent(self, event: QResizeEvent) -> None:
        layers: list[QWidget | None] = [*self.sheets, self.cover]
        for layer in filter(None, layers):
            layer.setGeometry(self.rect())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self.covered and any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if paths:
            event.acceptProposedAction()
            self.desk.import_record(*paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.desk.finish()
        self.desk.change_settings(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        for other in QApplication.topLevelWidgets():
            # A projector left open would keep the app running.
            if other is not self and not isinstance(other, MainWindow):
                other.close()
