"""The base class of anything that is laid over the screen."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget


class Layer(QWidget):
    closed = Signal()

    def enter(self) -> None:
        """Called when it comes to the top, to take the focus."""
