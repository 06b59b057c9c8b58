"""The menu that every screen has."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from moderator_app import __version__
from moderator_app.ui.desk import Desk
from moderator_app.ui.kit.sheet import tell
from moderator_app.ui.kit.widgets import unmnemonic
from moderator_app.ui.kit.words import tr
from moderator_app.ui.settings.sheet import SettingsSheet, setting_options


def add_item(menu: QMenu, text: str, act: Callable[[], object], key: str = "") -> None:
    menu.addAction(unmnemonic(text) + (f"\t{key}" if key else "")).triggered.connect(lambda: act())


def build_menu(desk: Desk) -> QMenu:
    menu = QMenu(desk.window)
    desk.screen.extend_menu(menu)
    menu.addSeparator()
    for name in ("language", "spoken_language", "theme", "text_scale"):
        choices = menu.addMenu(tr(f"setting.{name}"))
        for text, value in setting_options(name):
            action = choices.addAction(text)
            action.setCheckable(True)
            action.setChecked(getattr(desk.settings, name) == value)
            action.triggered.connect(partial(_choose, desk, name, value))
    add_item(menu, tr("setting.title") + "…", lambda: desk.open(SettingsSheet(desk)))
    menu.addSeparator()
    add_item(menu, tr("ui.cover"), lambda: desk.cover(True), "F12")
    add_item(menu, tr("ui.projector"), lambda: desk.projector.toggle(), "F9")
    add_item(menu, tr("ui.keys"), desk.window.list_keys, "?")
    about = tr("ui.about_text", version=__version__, folder=str(desk.data_dir))
    add_item(menu, tr("ui.about"), lambda: tell(desk, tr("word.app"), about))
    return menu


def _choose(desk: Desk, name: str, value: object, checked: bool = True) -> None:
    desk.change_settings(**{name: value})


def open_menu(desk: Desk) -> None:
    menu, anchor = build_menu(desk), desk.screen.menu_button
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(anchor.mapToGlobal(QPoint(anchor.width() - menu.sizeHint().width(), anchor.height() + 4)))
