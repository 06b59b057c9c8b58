"""Choosing a board's cards."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from moderator_app.rules.model.board import MAX_SEATS
from moderator_app.rules.roles import ROLES
from moderator_app.ui.kit.inputs import Number
from moderator_app.ui.kit.widgets import column, holding, label, row, tooltip
from moderator_app.ui.kit.words import tr

# The sides in each column.
_COLUMNS = (("wolf", "villager"), ("god", "neutral"))


class CardsForm(QWidget):
    """A count for each card that repeats, and a tick for each other."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, Number | QCheckBox] = {}
        self._headings = {side: label(kind="accent") for sides in _COLUMNS for side in sides}
        columns = (column(*(part for side in sides for part in self._side(side)), None, gap=7) for sides in _COLUMNS)
        self.setLayout(row(*((each, 1) for each in columns), gap=16))

    def _side(self, side: str) -> list[QWidget]:
        parts: list[QWidget] = [self._headings[side]]
        for role in sorted((r for r in ROLES.values() if r.side == side), key=lambda r: (not r.repeats, r.id)):
            name = tr(f"role.{role.id}")
            field: Number | QCheckBox
            if role.repeats:
                field = Number(name, 0, 0, MAX_SEATS, 1)
                field.valueChanged.connect(self._edited)
                parts.append(holding(row(label(name), field, None)))
            else:
                field = QCheckBox(name)
                field.setAccessibleName(name)
                field.toggled.connect(self._edited)
                parts.append(field)
            field.setToolTip(tooltip(tr(f"about.{role.id}")))
            self.fields[role.id] = field
        return parts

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
