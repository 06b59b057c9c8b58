"""Noticing that Windows duplicates a screen (Win+P). To Qt the two are one screen, and it sends no signal."""

import ctypes
import logging
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from ctypes import c_int32, c_uint32, wintypes

from PySide6.QtCore import QByteArray, QObject
from PySide6.QtGui import QGuiApplication, QWindow

WM_DISPLAYCHANGE = 0x7E
_ONLY_ACTIVE_PATHS = 2
# More than any machine has, so that a screen plugged in just now still fits.
_MOST_PATHS = 64


class DisplayPath(ctypes.Structure):
    """DISPLAYCONFIG_PATH_INFO: one lit monitor, and the mode of the picture that it shows."""

    _fields_ = (("source", c_uint32 * 3), ("mode", c_uint32), ("rest", c_uint32 * 14))


class DisplayMode(ctypes.Structure):
    """DISPLAYCONFIG_MODE_INFO, read as a picture's mode: where on the desktop it lies."""

    _fields_ = (
        ("head", c_uint32 * 4),
        ("size", c_uint32 * 2),
        ("pixel_format", c_uint32),
        ("corner", c_int32 * 2),
        ("rest", c_uint32 * 7),
    )


def shown_twice(paths: Iterable[DisplayPath], modes: Sequence[DisplayMode]) -> set[tuple[int, int]]:
    """The corners of the desktop areas that several monitors show.

    It compares positions, since monitors on two graphics cards show one picture under two names.
    """
    shown = (modes[path.mode] for path in paths if path.mode < len(modes))
    places = Counter((*mode.corner, *mode.size) for mode in shown)
    return {(x, y) for (x, y, *_), monitors in places.items() if monitors > 1}


def mirrored_corners() -> set[tuple[int, int]]:
    """The top left corner of each screen that is on several monitors. Other systems list a mirror as a screen."""
    if sys.platform != "win32":
        return set()
    paths, modes = (DisplayPath * _MOST_PATHS)(), (DisplayMode * (2 * _MOST_PATHS))()
    path_count, mode_count = c_uint32(len(paths)), c_uint32(len(modes))
    if error := ctypes.windll.user32.QueryDisplayConfig(
        _ONLY_ACTIVE_PATHS, ctypes.byref(path_count), paths, ctypes.byref(mode_count), modes, None
    ):
        # It fails over Remote Desktop. A change of screens still covers the window.
        logging.getLogger(__name__).info("QueryDisplayConfig failed with error %s", error)
        return set()
    return shown_twice(paths[: path_count.value], modes[: mode_count.value])


class DisplayWatch(QWindow):
    """A hidden window that receives `WM_DISPLAYCHANGE`. An event filter on the app would slow each key press."""

    def __init__(self, owner: QObject, changed: Callable[[], object]) -> None:
        super().__init__()
        self._changed = changed
        owner.destroyed.connect(self.deleteLater)
        if QGuiApplication.platformName() == "windows":
            self.create()

    def nativeEvent(self, kind: QByteArray | bytes | bytearray | memoryview, message: int) -> tuple[bool, int]:
        if wintypes.MSG.from_address(int(message)).message == WM_DISPLAYCHANGE:
            self._changed()
        return False, 0
