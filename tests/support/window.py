"""Using the window as a person does."""

import gc

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from moderator_app.ui.desk import Desk
from moderator_app.ui.kit.words import tr


def running_desk():
    """The desk of an app that was started by its command. No widget leads to it."""
    (desk,) = (each for each in gc.get_objects() if type(each) is Desk)
    return desk


def top(desk):
    """What the user is looking at: the cover, the top sheet, or the screen."""
    window = desk.window
    return window.cover or (window.sheets[-1] if window.sheets else window.current)


def find(desk, name, kind=QWidget):
    """The one visible control with this accessible name or text."""
    found = [
        widget
        for widget in top(desk).findChildren(kind)
        if widget.isVisible()
        and (widget.accessibleName() == name or (isinstance(widget, QAbstractButton) and widget.text() == name))
    ]
    assert found, f"nothing named {name!r} is on show"
    return found[0]


def click(desk, key, **args):
    """Click the button whose words are this catalogue key's."""
    QApplication.processEvents()
    QTest.mouseClick(find(desk, tr(key, **args), QAbstractButton), Qt.MouseButton.LeftButton)


def press(desk, key, modifier=Qt.KeyboardModifier.NoModifier):
    """Press a key, a `Qt.Key` or a character, on whatever has the focus."""
    QTest.keyClick(desk.window.focusWidget() or desk.window, key, modifier)


def shown_text(desk):
    return "\n".join(each.text() for each in top(desk).findChildren(QLabel) if each.isVisible())


def finish_jobs(desk, qtbot):
    qtbot.waitUntil(lambda: not desk.window.jobs, timeout=60_000)


def key_twice(desk, key):
    """A double press, 150 ms apart, through the native window."""
    for time in (5000, 5150):
        for kind, delay in ((QEvent.Type.KeyPress, 0), (QEvent.Type.KeyRelease, 60)):
            event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier)
            event.setTimestamp(time + delay)
            QApplication.sendEvent(desk.window.windowHandle(), event)


def click_more(desk, key):
    """Click a button that asks for more, and so has an ellipsis after its words."""
    QApplication.processEvents()
    QTest.mouseClick(find(desk, tr(key) + "…", QAbstractButton), Qt.MouseButton.LeftButton)
