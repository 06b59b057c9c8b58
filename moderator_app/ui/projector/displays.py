"""The machine's screens, and moving windows between them."""

from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

_FILLING = Qt.WindowState.WindowMaximized | Qt.WindowState.WindowFullScreen
# Room for a title bar and a frame.
_FRAME = 40


def _area(rect: QRect) -> int:
    return rect.width() * rect.height()


class Displays(QObject):
    # A screen came, went or changed its size. Starting to mirror one often shows only as the last.
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._added)
        app.screenRemoved.connect(self._report)
        app.primaryScreenChanged.connect(self._report)
        for screen in app.screens():
            screen.geometryChanged.connect(self._report)

    def _added(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._report)
        self._report()

    def _report(self) -> None:
        self.changed.emit()

    def screens(self) -> list[QScreen]:
        return QGuiApplication.screens()

    def named(self, name: str | None) -> QScreen | None:
        return next((screen for screen in self.screens() if screen.name() == name), None)

    def holding(self, window: QWidget, among: list[QScreen]) -> QScreen | None:
        """The screen that has most of a window."""
        return max(among, key=lambda screen: _area(screen.geometry() & window.geometry()), default=None)

    def apart_from(self, screen: QScreen) -> list[QScreen]:
        """The screens that show nothing of this one: its mirrors overlap it."""
        return [other for other in self.screens() if not other.geometry().intersects(screen.geometry())]

    def fill(self, screen: QScreen, window: QWidget) -> None:
        if window.isVisible() and window.geometry() == screen.geometry():
            return
        window.hide()
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
        # Not `showFullScreen`, which would take the keys from the judge.
        window.setWindowState(Qt.WindowState.WindowFullScreen)
        window.show()

    def move_onto(self, screen: QScreen, window: QWidget) -> None:
        state, room = window.windowState(), screen.availableGeometry()
        window.setWindowState(state & ~_FILLING)
        place = QRect(room.topLeft(), window.size().boundedTo(room.adjusted(0, _FRAME, 0, 0).size()))
        place.moveCenter(room.adjusted(0, _FRAME, 0, 0).center())
        window.setGeometry(place)
        window.setWindowState(state)
