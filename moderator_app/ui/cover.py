"""The cover, which hides the whole window at one key."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from moderator_app.ui.keys.reader import KeyReader, key_name
from moderator_app.ui.kit.widgets import button, column, label, row
from moderator_app.ui.kit.words import tr


class Cover(QFrame):
    """It takes every key and click, so that nothing is entered unseen."""

    def __init__(self, parent: QWidget, lift: Callable[[], object]) -> None:
        super().__init__(parent)
        self._lift, self._reader = lift, KeyReader()
        self.setObjectName("cover")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.lift_button = button(tr("ui.uncover"), lift)
        self.lift_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.note = label(kind="accent", wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts = (label(tr("word.app"), "display"), label(tr("ui.covered"), "muted"), self.lift_button)
        self.setLayout(column(None, *(row(None, part, None) for part in parts), self.note, None, gap=16, margin=60))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and self._reader.read(key_name(event)).action == "cover":
            self._lift()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return True
