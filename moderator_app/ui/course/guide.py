"""A game screen with a guide's words above the table, and a frame round what they speak of."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from moderator_app.ui.kit import theme
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.widgets import column, label, row


class GuideBar(QFrame):
    """Its height is fixed, so that the table below it stays still."""

    def __init__(self, *buttons: KeyButton) -> None:
        super().__init__()
        self.setObjectName("card")
        self.heading, self.text = label(kind="accent"), label(kind="large", wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(row((column(self.heading, (self.text, 1), gap=0), 1), *buttons, margin=8))
        self.setFixedHeight(theme.px(96))

    def say(self, heading: str, text: str) -> None:
        self.heading.setText(heading)
        self.text.setText(text)


class Spotlight(QWidget):
    """It lies over its parent, and lets every click through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._parent, self._lit = parent, list[QWidget]()

    def light(self, widgets: list[QWidget]) -> None:
        self._lit = widgets
        self.setGeometry(self._parent.rect())
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.color("accent"), 3))
            for widget in filter(QWidget.isVisible, self._lit):
                area = QRect(widget.mapTo(self._parent, widget.rect().topLeft()), widget.size())
                painter.drawRoundedRect(QRectF(area.adjusted(-2, -2, 2, 2) & self.rect().adjusted(2, 2, -2, -2)), 9, 9)
