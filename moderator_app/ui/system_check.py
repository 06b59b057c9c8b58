"""Naming the system libraries that Qt lacks on Linux, before it can abort with a message of its own."""

import ctypes
import os
import sys
from collections.abc import Iterable

from moderator_app.rules.message import refuse

# Each library with the Debian or Ubuntu package that has it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def _lacking(libraries: Iterable[str]) -> list[str]:
    missing = []
    for library in libraries:
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(library)
    return missing


def check_system(window: bool = True) -> None:
    """Raises `Refusal`, with what to install. Without a `window`, only what Qt needs to draw off screen."""
    if sys.platform != "linux":
        return
    asked = os.environ.get("QT_QPA_PLATFORM", "")
    wayland = bool(os.environ.get("WAYLAND_DISPLAY"))
    x11 = window and (asked.startswith("xcb") or not (asked or wayland))
    needed = QT_LIBRARIES | (X11_LIBRARIES if x11 else {})
    if missing := _lacking(needed):
        raise refuse(
            "ui.missing_libraries", libraries=tuple(missing), packages=" ".join(map(needed.__getitem__, missing))
        )
    if x11 and not os.environ.get("DISPLAY"):
        raise refuse("ui.no_display")
