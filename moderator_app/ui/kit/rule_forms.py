"""Forms for the house rules, the point values and the times."""

from collections.abc import Container, Iterable

from msgspec import structs
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from moderator_app.rules.model.board import Seconds
from moderator_app.rules.model.house_rules import HouseRules, house_rule_values
from moderator_app.scoring.table import ScoringTable
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.widgets import label
from moderator_app.ui.kit.words import tr


def _grid(owner: QWidget, pairs: Iterable[tuple[str, QWidget]], columns: int, field_stretch: int) -> None:
    grid = QGridLayout(owner)
    grid.setContentsMargins(0, 0, 6, 0)
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(5)
    for place, (text, field) in enumerate(pairs):
        y, x = divmod(place, columns)
        name = label(text, wrap=True)
        if columns > 1:
            # Otherwise a field would sit nearer to the next label than to its own.
            name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(name, y, 2 * x)
        grid.addWidget(field, y, 2 * x + 1)
        grid.setColumnStretch(2 * x, 5)
        grid.setColumnStretch(2 * x + 1, field_stretch)
    grid.setRowStretch(grid.rowCount(), 1)


class HouseRulesForm(QWidget):
    """A rule's name is the text `house.<name>`, and each of its values `house.<name>_<value>`, in lower case."""

    changed = Signal()

    def __init__(self, rules: HouseRules, only: Iterable[str] | None = None, columns: int = 1) -> None:
        super().__init__()
        values = house_rule_values()
        self.fields = {
            name: Combo(tr(f"house.{name}"), [(tr(f"house.{name}_{v}".lower()), v) for v in values[name]])
            for name in only or values
        }
        _grid(self, ((field.accessibleName(), field) for field in self.fields.values()), columns, 6)
        self.set_value(rules)
        for field in self.fields.values():
            field.currentIndexChanged.connect(lambda: self.changed.emit())

    def show_only(self, names: Container[str]) -> None:
        """The others keep their values."""
        for caption, (name, field) in zip(self.findChildren(QLabel), self.fields.items(), strict=True):
            for widget in (caption, field):
                widget.setHidden(name not in names)

    def set_value(self, rules: HouseRules) -> None:
        self._rules = rules
        for name, field in self.fields.items():
            field.select(getattr(rules, name))

    def value(self) -> HouseRules:
        return structs.replace(self._rules, **{name: field.value() for name, field in self.fields.items()})


class PointValuesForm(QWidget):
    """A value's name is the text `value.<name>`. Who is scored as what is kept as it is."""

    changed = Signal()

    def __init__(self, table: ScoringTable, columns: int = 2) -> None:
        super().__init__()
        self.fields = {name: Number(tr(f"value.{name}")) for name in table.points.__struct_fields__}
        _grid(self, ((field.accessibleName(), field) for field in self.fields.values()), columns, 0)
        self.set_value(table)
        for field in self.fields.values():
            field.valueChanged.connect(lambda: self.changed.emit())

    def set_value(self, table: ScoringTable) -> None:
        self._table = table
        for name, field in self.fields.items():
            field.setValue(getattr(table.points, name))

    def value(self) -> ScoringTable:
        values = {name: field.value() for name, field in self.fields.items()}
        return structs.replace(self._table, points=structs.replace(self._table.points, **values))


class SecondsForm(QWidget):
    def __init__(self, seconds: Seconds, columns: int = 1) -> None:
        super().__init__()
        self.fields = {
            name: Number(tr(f"seconds.{name}"), value, 5, 3600, 5) for name, value in structs.asdict(seconds).items()
        }
        first_night = self.fields["wolves_first_night"]
        first_night.setMinimum(0)
        first_night.setSpecialValueText(tr("new_game.as_later_nights"))
        first_night.setValue(seconds.wolves_first_night)
        _grid(self, ((field.accessibleName(), field) for field in self.fields.values()), columns, 0)

    def value(self) -> Seconds:
        return Seconds(**{name: int(field.value()) for name, field in self.fields.items()})
