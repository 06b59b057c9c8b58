"""The settings."""

from typing import Literal, get_args

from msgspec import structs
from PySide6.QtWidgets import QCheckBox

from moderator_app.rules.model.board import Seconds
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.rule_forms import SecondsForm
from moderator_app.ui.kit.sheet import Sheet
from moderator_app.ui.kit.widgets import button, column, fields, label, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.recovery.backup_actions import BackupActions

# The settings that are chosen from a list, both here and in the menu.
ChoiceSetting = Literal["language", "spoken_language", "theme", "text_scale"]
CHOICE_SETTINGS: tuple[ChoiceSetting, ...] = get_args(ChoiceSetting)
# Each language is named in itself, so that it can be found from the other.
_LANGUAGES: list[tuple[str, object]] = [("简体中文", "zh"), ("English", "en")]


def setting_options(name: ChoiceSetting) -> list[tuple[str, object]]:
    match name:
        case "language":
            return [(tr("setting.follow_system"), None), *_LANGUAGES]
        case "spoken_language":
            return [(tr("setting.follow_window"), None), *_LANGUAGES]
        case "theme":
            return [(tr("setting.dark"), "dark"), (tr("setting.light"), "light")]
    return [(f"{scale}%", scale) for scale in (100, 115, 130)]


class SettingsSheet(Sheet):
    def __init__(self, host: Host, preferences: Preferences, backups: BackupActions) -> None:
        super().__init__(host, tr("setting.title"), 820)
        self.preferences = preferences
        settings = preferences.settings
        self.choices = {
            name: Combo(tr(f"setting.{name}"), setting_options(name), getattr(settings, name))
            for name in CHOICE_SETTINGS
        }
        self.switches = {
            name: QCheckBox(tr(f"setting.{name}")) for name in ("start_covered", "discreet_at_dawn", "seats_clockwise")
        }
        for name, switch in self.switches.items():
            switch.setChecked(getattr(settings, name))
        self.seconds = SecondsForm(settings.seconds or Seconds())
        self.own_times = QCheckBox(tr("setting.own_times"))
        self.own_times.toggled.connect(self.seconds.setEnabled)
        self.own_times.setChecked(settings.seconds is not None)
        self.seconds.setEnabled(settings.seconds is not None)
        general = fields(*((choice.accessibleName(), choice) for choice in self.choices.values()))
        copies = row(button(tr("backup.to"), backups.back_up), button(tr("backup.restore"), backups.restore), None)
        data = label(tr("backup.title"), "heading"), label(tr("backup.covers"), "muted", wrap=True), copies
        left = column(general, *self.switches.values(), None, *data, gap=12)
        right = column(label(tr("setting.times"), "heading"), self.own_times, self.seconds)
        self.body.addLayout(row((left, 1), (right, 1), gap=32))
        self.add_action(tr("ui.save"), self._save)

    def _save(self) -> None:
        wanted: dict[str, object] = {name: choice.value() for name, choice in self.choices.items()}
        wanted |= {name: switch.isChecked() for name, switch in self.switches.items()}
        wanted["seconds"] = self.seconds.value() if self.own_times.isChecked() else None
        now = structs.asdict(self.preferences.settings)
        self.preferences.change(**{name: value for name, value in wanted.items() if value != now[name]})
