"""Choosing a board's cards."""

from collections.abc import Container
from math import ceil

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QWidget

from moderator_app.rules.model.board import MAX_SEATS
from moderator_app.rules.model.role import Side
from moderator_app.rules.roles import ROLES
from moderator_app.ui.kit.inputs import Number
from moderator_app.ui.kit.widgets import holding, label, row, set_kind, tooltip
from moderator_app.ui.kit.words import tr

# Villagers come first: below the many gods, their count would be out of sight.
_SIDES: tuple[Side, ...] = ("villager", "wolf", "god", "neutral")
_MOST_ACROSS = 5


class CardsForm(QWidget):
    """A count for each card that repeats, and a tick for each other."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, Number | QCheckBox] = {}
        self._headings = {side: label(kind="accent") for side in _SIDES}
        self._grid = QGridLayout(self)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._grid.setContentsMargins(0, 0, 4, 0)
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(4)
        self._parts = {side: self._fields_of(side) for side in _SIDES}
        self._widest = max(part.sizeHint().width() for parts in self._parts.values() for part in parts) + 12
        self._across = 0
        self._arrange(_MOST_ACROSS)

    def _fields_of(self, side: Side) -> list[QWidget]:
        parts: list[QWidget] = []
        for role in sorted((r for r in ROLES.values() if r.side == side), key=lambda r: (not r.repeats, r.id)):
            name = tr(f"role.{role.id}")
            field: Number | QCheckBox
            if role.repeats:
                field = Number(name, 0, 0, MAX_SEATS, 1)
                field.valueChanged.connect(self._edited)
                parts.append(holding(row(label(name), field, None, gap=6)))
            else:
                field = QCheckBox(name)
                field.setAccessibleName(name)
                field.toggled.connect(self._edited)
                parts.append(field)
            field.setToolTip(tooltip(tr(f"about.{role.id}")))
            self.fields[role.id] = field
        return parts

    def _arrange(self, across: int) -> None:
        if across == self._across:
            return
        grid, self._across, y = self._grid, across, 0
        for old in range(grid.rowCount()):
            grid.setRowStretch(old, 0)
        for side, parts in self._parts.items():
            grid.removeWidget(self._headings[side])
            grid.addWidget(self._headings[side], y, 0, 1, across)
            for place, part in enumerate(parts):
                grid.removeWidget(part)
                grid.addWidget(part, y + 1 + place // across, place % across)
            y += 1 + ceil(len(parts) / across)
        grid.setRowStretch(y, 1)
        for x in range(_MOST_ACROSS):
            grid.setColumnStretch(x, int(x < across))

    def minimumSizeHint(self) -> QSize:
        """One column's width, so that it takes fewer columns and never scrolls sideways."""
        return QSize(self._widest, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(next((n for n in range(_MOST_ACROSS, 1, -1) if self._width_of(n) <= self.width()), 1))

    def _width_of(self, across: int) -> int:
        columns = ([part for parts in self._parts.values() for part in parts[x::across]] for x in range(across))
        return sum(max((part.sizeHint().width() for part in parts), default=0) + 8 for parts in columns)

    def mark(self, faulty: Container[object]) -> None:
        """Flag the cards that the rules refuse."""
        for role, field in self.fields.items():
            set_kind(field, "error" if role in faulty else "")

    def _edited(self) -> None:
        cards = self.value()
        for side, heading in self._headings.items():
            heading.setText(tr(f"boards.{side}_cards", count=sum(n for r, n in cards.items() if ROLES[r].side == side)))
        self.changed.emit()

    def set_value(self, cards: dict[str, int]) -> None:
        self.blockSignals(True)
        for role, field in self.fields.items():
            if isinstance(field, QCheckBox):
                field.setChecked(cards.get(role, 0) > 0)
            else:
                field.setValue(min(max(cards.get(role, 0), 0), MAX_SEATS))
        self._edited()
        self.blockSignals(False)

    def value(self) -> dict[str, int]:
        counts = {r: int(f.isChecked() if isinstance(f, QCheckBox) else f.value()) for r, f in self.fields.items()}
        return {role: count for role, count in counts.items() if count}
