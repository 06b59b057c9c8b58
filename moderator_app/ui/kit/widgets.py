"""Plain widgets, made the same way everywhere. Whatever text they are given stays text."""

import html
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QBoxLayout,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from moderator_app.rules.decisions import MAX_POINTS
from moderator_app.ui.kit import theme

LabelKind = Literal["", "display", "title", "heading", "large", "muted", "error", "good", "accent"]
ButtonKind = Literal["", "primary", "quiet", "danger"]
# A widget or a layout, either of them with a stretch factor, or `None` for empty stretch.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def label(text: str = "", kind: LabelKind = "", wrap: bool = False) -> QLabel:
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("kind", kind)
    made.setWordWrap(wrap)
    return made


def unmnemonic(text: str) -> str:
    """For buttons, tabs and menus, where `&` would otherwise vanish."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """For `setToolTip`, which would otherwise read markup."""
    return f"<qt style='white-space: pre-wrap'>{html.escape(text)}</qt>" if text else ""


def button(text: str, pressed: Callable[[], object] | None = None, kind: ButtonKind = "") -> QPushButton:
    made = QPushButton(unmnemonic(text))
    made.setProperty("kind", kind)
    made.setAccessibleName(text)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    # So that Enter presses it when it has the focus.
    made.setAutoDefault(True)
    if pressed:
        made.clicked.connect(lambda: pressed())
    return made


def line_edit(name: str, text: str = "", placeholder: str = "", longest: int = 200) -> QLineEdit:
    made = QLineEdit()
    made.setMaxLength(longest)
    made.setText(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(placeholder)
    return made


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


def _fill(layout: QBoxLayout, parts: Sequence[Part], gap: int, margin: int) -> None:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item, stretch)
        else:
            layout.addLayout(item, stretch)


def row(*parts: Part, gap: int = 8, margin: int = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, parts, gap, margin)
    return layout


def column(*parts: Part, gap: int = 8, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, gap, margin)
    return layout


def fields(*pairs: tuple[str, QWidget]) -> QFormLayout:
    """Labelled fields, one a line."""
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(8)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for text, widget in pairs:
        layout.addRow(label(text, "muted"), widget)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(*parts: Part, gap: int = 8, margin: int = 16) -> QFrame:
    frame = QFrame()
    frame.setObjectName("card")
    frame.setLayout(column(*parts, gap=gap, margin=margin))
    return frame


def scrolled(content: QWidget | QLayout) -> QScrollArea:
    widget = content if isinstance(content, QWidget) else holding(content)
    widget.setObjectName("scrolled")
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(widget)
    return area


def table(name: str, headers: Sequence[str], stretch: int = -1) -> QTableWidget:
    """A read-only table of whole rows. The column `stretch` takes the spare width."""
    made = QTableWidget(0, len(headers))
    made.setAccessibleName(name)
    made.setHorizontalHeaderLabels(list(headers))
    made.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    made.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    made.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    made.setTabKeyNavigation(False)
    made.setShowGrid(False)
    made.setWordWrap(False)
    made.verticalHeader().hide()
    made.verticalHeader().setDefaultSectionSize(theme.px(30))
    header = made.horizontalHeader()
    header.setHighlightSections(False)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    header.setSectionResizeMode(stretch % len(headers), QHeaderView.ResizeMode.Stretch)
    return made


def fill_table(view: QTableWidget, rows: Sequence[Sequence[str]]) -> None:
    view.setRowCount(len(rows))
    for y, cells in enumerate(rows):
        for x, cell in enumerate(cells):
            item = QTableWidgetItem(cell)
            item.setToolTip(tooltip(cell))
            view.setItem(y, x, item)
    for x in range(view.columnCount()):
        if view.horizontalHeader().sectionResizeMode(x) != QHeaderView.ResizeMode.Stretch:
            view.resizeColumnToContents(x)
            view.setColumnWidth(x, min(view.columnWidth(x) + 10, theme.px(320)))


def empty(layout: QLayout) -> None:
    """Delete all that a layout holds."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)
