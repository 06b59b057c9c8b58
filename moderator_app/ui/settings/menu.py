"""The menu that every screen has."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from moderator_app import __version__
from moderator_app.ui.keys.key_list import list_keys
from moderator_app.ui.keys.keymap import cap
from moderator_app.ui.keys.sheet import KeysSheet
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.screen import Screen
from moderator_app.ui.kit.sheet import tell
from moderator_app.ui.kit.widgets import unmnemonic
from moderator_app.ui.kit.words import tr
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.recovery.backup_actions import BackupActions
from moderator_app.ui.settings.sheet import CHOICE_SETTINGS, SettingsSheet, setting_options
from moderator_app.ui.sound.sheet import SoundSheet
from moderator_app.ui.sound.sounds import Sounds


def add_item(menu: QMenu, text: str, act: Callable[[], object], key: str = "") -> None:
    menu.addAction(unmnemonic(text) + (f"\t{cap(key)}" if key else "")).triggered.connect(lambda: act())


def build_menu(
    host: Host,
    preferences: Preferences,
    sounds: Sounds,
    screen: Screen,
    data_dir: Path,
    toggle_projector: Callable[[], object],
    open_manual: Callable[[], object],
    backups: BackupActions,
) -> QMenu:
    menu = QMenu(host.widget)
    screen.extend_menu(menu)
    menu.addSeparator()
    for name in CHOICE_SETTINGS:
        choices = menu.addMenu(tr(f"setting.{name}"))
        for text, value in setting_options(name):
            action = choices.addAction(text)
            action.setCheckable(True)
            action.setChecked(getattr(preferences.settings, name) == value)
            action.triggered.connect(partial(_choose, preferences, name, value))
    add_item(menu, tr("setting.title") + "…", lambda: host.open(SettingsSheet(host, preferences, backups)))
    add_item(menu, tr("listening.title") + "…", lambda: host.open(SoundSheet(host, preferences, sounds, data_dir)))
    add_item(menu, tr("keys.title") + "…", lambda: host.open(KeysSheet(host, preferences)))
    menu.addSeparator()
    add_item(menu, tr("ui.cover"), lambda: host.set_covered(True), "F12")
    add_item(menu, tr("ui.projector"), toggle_projector, "F9")
    add_item(menu, tr("manual.title"), open_manual, "F1")
    add_item(menu, tr("ui.keys"), lambda: list_keys(host, screen), "?")
    about = tr("ui.about_text", version=__version__, folder=str(data_dir))
    add_item(menu, tr("ui.about"), lambda: tell(host, tr("word.app"), about))
    return menu


def _choose(preferences: Preferences, name: str, value: object, checked: bool = True) -> None:
    preferences.change(**{name: value})


def pop_up(menu: QMenu, anchor: QWidget) -> None:
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(anchor.mapToGlobal(QPoint(anchor.width() - menu.sizeHint().width(), anchor.height() + 4)))
