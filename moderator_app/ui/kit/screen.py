"""The base class of screens: a bar with the way back, a title and the menu, and a body below it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from moderator_app.ui.kit.elided import Elided
from moderator_app.ui.kit.widgets import button, column, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import Route


class Screen(QFrame):
    """Put buttons in `tools` and the content in `body`.

    A screen is built afresh when it is returned to, and when the language or the theme changes.
    """

    back_asked = Signal()
    menu_asked = Signal()
    # A column at the right that sheets leave in view.
    beside_sheets: QWidget | None = None

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setObjectName("screen")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.back_button = button("← " + tr("ui.back"), self.back_asked.emit, "quiet")
        self.title = Elided(title, "heading")
        self.tools = row(gap=4)
        self.menu_button = button(tr("ui.menu"), self.menu_asked.emit, "quiet")
        self.bar = QFrame()
        self.bar.setObjectName("bar")
        self.bar.setLayout(row(self.back_button, (self.title, 1), self.tools, self.menu_button, margin=6))
        self.body = column(margin=14, gap=12)
        self.setLayout(column(self.bar, (self.body, 1), gap=0))

    def route(self) -> Route | None:
        """The route that brings back where the user is. `None` if the one that opened it will do."""
        return None

    def keys(self) -> list[tuple[str, str]]:
        """This screen's keys and what each does, for the list that `?` opens."""
        return []

    def extend_menu(self, menu: QMenu) -> None:
        """Add this screen's own items at the top of the menu."""

    def enter(self) -> None:
        """Called once it is on show, and again whenever a sheet closes or the cover lifts."""
        (self.focusWidget() or self).setFocus()

    def lets_go(self, go: Callable[[], object]) -> bool:
        """Whether the user may simply go back, or close the window. If not, it asks him, and calls `go` on a yes."""
        return True

    def leave(self) -> None:
        """Called before it is deleted."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.back_asked.emit()
        else:
            super().keyPressEvent(event)
