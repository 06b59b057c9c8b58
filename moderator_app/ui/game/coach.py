"""How practice takes part in the real game screen."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from moderator_app.rules.decisions import Decision
from moderator_app.ui.game.veil import OPEN, Veil


class Coach(QObject):
    """Emit `changed` whenever one of these would now answer differently."""

    changed = Signal()

    def panel(self) -> QWidget:
        """A new widget for the centre column, above the buttons. It is deleted with the screen."""
        raise NotImplementedError

    def veil(self) -> Veil:
        return OPEN

    def holds_input(self) -> bool:
        """While true the prompt's own entry is put away, and seats go to `seat_pressed`."""
        return False

    def seat_pressed(self, seat: int) -> None:
        pass

    def key_pressed(self, event: QKeyEvent) -> bool:
        """It sees each key first, but never a repeat. True if it took it."""
        return False

    def marks(self) -> dict[int, str]:
        """Words to show on seats, such as who points or whose hand is up."""
        return {}

    def allows(self, decision: Decision) -> bool:
        """Called before a decision is made. False drops it, and the coach may make another on the session."""
        return True

    def allows_undo(self) -> bool:
        """Whether the judge may undo, correct and overrule."""
        return True
