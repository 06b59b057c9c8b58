"""An event's rules: the readings (disputed rules that change results most), the house rules and the scoring table."""

from functools import partial
from typing import Literal, get_args

from msgspec.structs import replace
from PySide6.QtCore import QObject, QSignalBlocker
from PySide6.QtWidgets import QWidget

from moderator_app.rules.model.house_rules import house_rule_values
from moderator_app.scoring.lines import widens
from moderator_app.tournament.format import Format
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.widgets import column, holding, label, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.scoring.page import TablePage
from moderator_app.ui.tournament.house_page import HousePage

# In the order shown. All but `psychic` and `protect` are house rules.
_ReadingName = Literal[
    "badge_and_push",
    "psychic",
    "protect",
    "inherited_knife",
    "learned_gun_from",
    "claws_unless_exiled",
    "merchant_dies",
]
READINGS: tuple[_ReadingName, ...] = get_args(_ReadingName)


class RulesForms(QObject):
    """Keeps three widgets in step: `readings`, `house` and `values`. A reading applies to every board."""

    def __init__(self, host: Host, folder: DataFolder, format: Format) -> None:
        super().__init__()
        known = house_rule_values()
        self.house = HousePage(host, folder, format, READINGS)
        self.values = TablePage(host, folder, format.scoring)
        options = [(tr("setup.psychic_as_seer"), True), (tr("setup.psychic_as_god"), False)]
        self.psychic = Combo(tr("setup.psychic"), options)
        self.protect = Number(tr("setup.protect"))
        self.psychic.currentIndexChanged.connect(self._psychic_chosen)
        self.protect.valueChanged.connect(self._protect_typed)
        self.combos: dict[str, Combo] = {}
        for rule in filter(READINGS.__contains__, known):
            choices = [(tr(f"house.{rule}_{value}".lower()), value) for value in known[rule]]
            self.combos[rule] = Combo(tr(f"house.{rule}"), choices)
            self.combos[rule].currentIndexChanged.connect(partial(self._chosen, rule))
        widgets: dict[str, QWidget] = {**self.combos, "psychic": self.psychic, "protect": self.protect}
        lines = column(gap=6)
        self._lines: dict[str, QWidget] = {}
        self._notes = {name: label(tr(f"setup.why_{name}"), "muted", True) for name in READINGS}
        for name in READINGS:
            widget = widgets[name]
            widget.setFixedWidth(theme.px(210))
            texts = column(label(widget.accessibleName()), self._notes[name], gap=0)
            self._lines[name] = holding(row((texts, 1), widget, gap=12))
            lines.addWidget(self._lines[name])
        lines.addStretch(1)
        self.readings = holding(lines)
        self.house.changed.connect(self._show_readings)
        self.values.editor.changed.connect(self._show_readings)
        self._show_readings()

    def _show_readings(self) -> None:
        rules, usable, table = self.house.usual(), self.house.usable(), self.values.value()
        if not widens(table):
            usable.discard("badge_and_push")
        for name, combo in self.combos.items():
            with QSignalBlocker(combo):
                combo.select(getattr(rules, name))
            self._lines[name].setVisible(name in usable)
        # The notes and these two fields apply only to the tournament's scoring table, whatever its values.
        for widget in (*self._notes.values(), self._lines["psychic"], self._lines["protect"]):
            widget.setVisible(table.points is not None)
        if table.points and table.scored_as:
            with QSignalBlocker(self.psychic), QSignalBlocker(self.protect):
                self.psychic.select("psychic" in table.scored_as.seer)
                if self.protect.value() != table.points.protect:
                    self.protect.setValue(table.points.protect)

    def _psychic_chosen(self) -> None:
        table = self.values.value()
        if table.scored_as:
            others = tuple(role for role in table.scored_as.seer if role != "psychic")
            seers = (*others, "psychic") if self.psychic.value() else others
            self.values.set_value(replace(table, scored_as=replace(table.scored_as, seer=seers)))

    def _protect_typed(self, points: float) -> None:
        table = self.values.value()
        if table.points:
            self.values.set_value(replace(table, points=replace(table.points, protect=points)))

    def _chosen(self, name: str, _: int) -> None:
        self.house.set_reading(name, self.combos[name].value())

    def applied_to(self, format: Format) -> Format:
        return self.house.applied_to(replace(format, scoring=self.values.value()))
