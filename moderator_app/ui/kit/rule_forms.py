"""Forms for the house rules and the times."""

from collections.abc import Container, Iterable, Mapping

from msgspec import structs
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from moderator_app.rules.model.board import Seconds
from moderator_app.rules.model.house_rules import HouseRules, house_rule_values
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.widgets import label, set_kind
from moderator_app.ui.kit.words import tr


class _Grid(QGridLayout):
    """Fields, each after its accessible name."""

    def __init__(self, owner: QWidget, fields: Mapping[str, QWidget], columns: int, field_stretch: int) -> None:
        super().__init__(owner)
        self._fields, self._columns = fields, columns
        self._shown: list[str] = []
        self.captions = {name: label(field.accessibleName(), wrap=True) for name, field in fields.items()}
        self.setContentsMargins(0, 0, 6, 0)
        self.setHorizontalSpacing(12)
        self.setVerticalSpacing(5)
        if columns > 1:
            for caption in self.captions.values():
                # Otherwise a field would sit nearer to the next label than to its own.
                caption.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for x in range(columns):
            self.setColumnStretch(2 * x, 5)
            self.setColumnStretch(2 * x + 1, field_stretch)
        self.show_only(fields)
        self.setRowStretch(self.rowCount(), 1)

    def show_only(self, names: Container[str]) -> None:
        """Hide the other fields, and move these up so that no gaps are left."""
        shown = [name for name in self._fields if name in names]
        if shown == self._shown:
            return
        self._shown = shown
        for name, field in self._fields.items():
            for side, widget in enumerate((self.captions[name], field)):
                self.removeWidget(widget)
                if name in shown:
                    y, x = divmod(shown.index(name), self._columns)
                    self.addWidget(widget, y, 2 * x + side)
                widget.setVisible(name in shown)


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
        self._grid = _Grid(self, self.fields, columns, 6)
        self.set_value(rules)
        for field in self.fields.values():
            field.currentIndexChanged.connect(lambda: self.changed.emit())

    def show_only(self, names: Container[str]) -> None:
        """Hide the other rules, which keep their values."""
        self._grid.show_only(names)

    def mark(self, names: Container[str]) -> None:
        """Highlight these rules as changed."""
        for name, caption in self._grid.captions.items():
            set_kind(caption, "accent" if name in names else "")

    def set_value(self, rules: HouseRules) -> None:
        self._rules = rules
        for name, field in self.fields.items():
            field.select(getattr(rules, name))

    def value(self) -> HouseRules:
        return structs.replace(self._rules, **{name: field.value() for name, field in self.fields.items()})


class SecondsForm(QWidget):
    def __init__(self, seconds: Seconds, columns: int = 1) -> None:
        super().__init__()
        names = [name for name in Seconds.__struct_fields__ if name != "wolves_first_night"]
        names.insert(names.index("wolves") + 1, "wolves_first_night")
        self.fields = {name: Number(tr(f"seconds.{name}"), getattr(seconds, name), 5, 3600, 5) for name in names}
        first_night = self.fields["wolves_first_night"]
        first_night.setMinimum(0)
        first_night.setSpecialValueText(tr("new_game.as_later_nights"))
        first_night.setValue(seconds.wolves_first_night)
        self._grid = _Grid(self, self.fields, columns, 0)

    def value(self) -> Seconds:
        return Seconds(**{name: int(field.value()) for name, field in self.fields.items()})
