"""Factories for plain widgets and layouts. Text given to them is never read as markup.

Every launch imports this, and PySide builds each class on import: the costly ones are in `inputs` and `tables`.
"""

import html
from collections.abc import Callable, Sequence
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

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


def set_kind(widget: QWidget, kind: LabelKind) -> None:
    """The style sheet does not notice a changed property by itself."""
    if (widget.property("kind") or "") != kind:
        widget.setProperty("kind", kind)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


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


def empty(layout: QLayout) -> None:
    """Delete all that a layout holds."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)
