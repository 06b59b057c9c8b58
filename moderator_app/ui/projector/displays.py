"""The machine's screens, and moving windows between them."""

import os

from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from moderator_app.ui.projector.mirrors import DisplayWatch, mirrored_corners

_FILLING = Qt.WindowState.WindowMaximized | Qt.WindowState.WindowFullScreen
# Room for a title bar and a frame.
_FRAME = 40
# Qt's sizes are rounded, so a neighbour may seem to overlap by this many pixels.
_ROUNDING = 2


def _area(rect: QRect) -> int:
    return rect.width() * rect.height()


def _scale(screen: QScreen) -> float:
    """Desktop units per Qt unit. macOS and Wayland lay screens out in points, and other systems in pixels."""
    if QGuiApplication.platformName().startswith(("cocoa", "wayland")):
        return float(os.environ.get("QT_SCALE_FACTOR") or 1)
    return screen.devicePixelRatio()


def _native(rect: QRect, screen: QScreen) -> QRect:
    """`rect` in desktop units. Qt scales each screen about its own corner, which leaves false overlaps and gaps."""
    corner, scale = screen.geometry().topLeft(), _scale(screen)
    place = QRect(corner + (rect.topLeft() - corner) * scale, rect.size() * scale)
    return place.adjusted(_ROUNDING, _ROUNDING, -_ROUNDING, -_ROUNDING)


def _native_geometry(screen: QScreen) -> QRect:
    return _native(screen.geometry(), screen)


class Displays(QObject):
    # A screen came, went or changed its size. Mirroring often shows only as a change of size.
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        self.watch = DisplayWatch(self, self._report)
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
        return max(among, key=lambda screen: self.overlap(window, screen), default=None)

    def overlap(self, window: QWidget, screen: QScreen) -> int:
        """How many of a window's pixels are on a screen."""
        return _area(_native(window.geometry(), window.screen()) & _native_geometry(screen))

    def duplicates(self, window: QWidget) -> bool:
        """Whether Windows shows some of a window on two monitors."""
        corners = mirrored_corners()
        twice = (screen for screen in self.screens() if (screen.geometry().x(), screen.geometry().y()) in corners)
        return any(self.overlap(window, screen) for screen in twice)

    def apart_from(self, screen: QScreen) -> list[QScreen]:
        """The screens that do not overlap this one, and so do not mirror it."""
        return [other for other in self.screens() if not _native_geometry(other).intersects(_native_geometry(screen))]

    def fill(self, screen: QScreen, window: QWidget) -> None:
        if window.isVisible() and window.geometry() == screen.geometry():
            return
        window.hide()
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
        # Not `showFullScreen`, which would take the keyboard focus from the judge's window.
        window.setWindowState(Qt.WindowState.WindowFullScreen)
        window.show()

    def move_onto(self, screen: QScreen, window: QWidget) -> None:
        state, room = window.windowState(), screen.availableGeometry()
        window.setWindowState(state & ~_FILLING)
        place = QRect(room.topLeft(), window.size().boundedTo(room.adjusted(0, _FRAME, 0, 0).size()))
        place.moveCenter(room.adjusted(0, _FRAME, 0, 0).center())
        # Qt would guess the screen from the position, which is ambiguous when screens are scaled.
        window.setScreen(screen)
        window.setGeometry(place)
        window.setWindowState(state)
