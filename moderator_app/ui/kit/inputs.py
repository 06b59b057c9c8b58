"""Drop-down lists and number fields."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
)

from moderator_app.rules.model.decisions import MAX_POINTS
from moderator_app.ui.kit import theme


class Combo(QComboBox):
    """A drop-down list of (text, value)."""

    def __init__(self, name: str, options: Iterable[tuple[str, object]] = (), value: object = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setMaxVisibleItems(20)
        self._values: list[object] = []
        self.fill(options, value)

    def fill(self, options: Iterable[tuple[str, object]], value: object = None) -> None:
        pairs = list(options)
        self.clear()
        self._values = [each for _, each in pairs]
        self.addItems([text for text, _ in pairs])
        self.select(value)

    def select(self, value: object) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def value(self) -> Any:
        return self._values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, theme.px(640)))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        """As Qt paints it, but a long value ends in an ellipsis, not half a letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        text = self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, self.width() - 34)
        option.currentText = text
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling a form must not change a rule.
        event.ignore()


class Number(QDoubleSpinBox):
    """A number field. By default it takes points, in halves."""

    def __init__(
        self,
        name: str,
        value: float = 0,
        least: float = -MAX_POINTS,
        most: float = MAX_POINTS,
        step: float = 0.5,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setDecimals(0 if step == int(step) else 2)
        self.setRange(least, most)
        self.setSingleStep(step)
        self.setValue(value)

    def textFromValue(self, value: float) -> str:
        return f"{value:.10g}".replace(".", self.locale().decimalPoint())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
