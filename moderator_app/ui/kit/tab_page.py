"""A tab's page that joins the window only when it is first shown."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from moderator_app.ui.kit.widgets import column, holding


class TabPage(QWidget):
    """Styling its hidden tabs would take a fifth of the time to open an event's setup or the board editor."""

    def __init__(self, content: QLayout) -> None:
        super().__init__()
        self._content = holding(content)

    def showEvent(self, event: QShowEvent) -> None:
        if self.layout() is None:
            self.setLayout(column(self._content))
            # Or Qt would show it only after painting the empty page.
            self._content.show()
