"""An event's rules: the readings that move results most, the other house rules, and the point values."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QSignalBlocker
from PySide6.QtWidgets import QWidget

from moderator_app.rules.model.house_rules import house_rule_values
from moderator_app.tournament.format import Format
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo, Number
from moderator_app.ui.kit.rule_forms import PointValuesForm
from moderator_app.ui.kit.widgets import column, holding, label, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.tournament.house_page import HousePage

# In the order shown. All but `psychic` and `protect` are house rules.
READINGS = (
    "badge_and_push",
    "psychic",
    "protect",
    "inherited_knife",
    "learned_gun_from",
    "claws_unless_exiled",
    "merchant_dies",
)


class RulesForms(QObject):
    """`readings`, `house` and `values` are its three widgets. A reading holds for every board."""

    def __init__(self, host: Host, folder: DataFolder, format: Format) -> None:
        super().__init__()
        known = house_rule_values()
        self.house = HousePage(host, folder, format, READINGS)
        self.values = PointValuesForm(format.scoring, columns=3)
        assert format.scoring.points and format.scoring.scored_as
        options = [(tr("setup.psychic_as_seer"), True), (tr("setup.psychic_as_god"), False)]
        self.psychic = Combo(tr("setup.psychic"), options, "psychic" in format.scoring.scored_as.seer)
        self.protect = Number(tr("setup.protect"), format.scoring.points.protect)
        self.protect.valueChanged.connect(self.values.fields["protect"].setValue)
        self.values.fields["protect"].valueChanged.connect(self.protect.setValue)
        self.combos: dict[str, Combo] = {}
        for name in filter(known.__contains__, READINGS):
            choices = [(tr(f"house.{name}_{value}".lower()), value) for value in known[name]]
            self.combos[name] = Combo(tr(f"house.{name}"), choices)
        for name, combo in self.combos.items():
            combo.currentIndexChanged.connect(partial(self._chosen, name))
        widgets: dict[str, QWidget] = {**self.combos, "psychic": self.psychic, "protect": self.protect}
        lines = column(gap=6)
        self._lines: dict[str, QWidget] = {}
        for name in READINGS:
            widget = widgets[name]
            widget.setFixedWidth(theme.px(210))
            words = column(label(widget.accessibleName()), label(tr(f"setup.why_{name}"), "muted", True), gap=0)
            self._lines[name] = holding(row((words, 1), widget, gap=12))
            lines.addWidget(self._lines[name])
        lines.addStretch(1)
        self.readings = holding(lines)
        self.house.changed.connect(self._show_readings)
        self._show_readings()

    def _show_readings(self) -> None:
        rules, usable = self.house.usual(), self.house.usable()
        for name, combo in self.combos.items():
            with QSignalBlocker(combo):
                combo.select(getattr(rules, name))
            self._lines[name].setVisible(name in usable)

    def _chosen(self, name: str, _: int) -> None:
        self.house.set_reading(name, self.combos[name].value())

    def applied_to(self, format: Format) -> Format:
        scoring = self.values.value()
        assert scoring.scored_as
        seers = scoring.scored_as.seer
        if self.psychic.value() != ("psychic" in seers):
            seers = (*seers, "psychic") if self.psychic.value() else tuple(role for role in seers if role != "psychic")
        scoring = replace(scoring, scored_as=replace(scoring.scored_as, seer=seers))
        return self.house.applied_to(replace(format, scoring=scoring))
