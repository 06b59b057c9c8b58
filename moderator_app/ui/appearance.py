"""Putting the language, the theme and the keys of the settings into effect."""

from functools import cache

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from moderator_app.storage.settings import Settings
from moderator_app.text import Language
from moderator_app.ui.keys import keymap
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.look import WindowLook, current_look, set_look


def _system_language() -> Language:
    return "zh" if next(iter(QLocale.system().uiLanguages()), "").startswith("zh") else "en"


@cache
def _qt_in_chinese() -> QTranslator:
    """For Qt's own words, as in file dialogs."""
    translator = QTranslator()
    translator.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return translator


def apply_settings(settings: Settings, asked: Language | None) -> None:
    app, old = QApplication.instance(), current_look()
    assert isinstance(app, QApplication)
    language = asked or settings.language or _system_language()
    new = WindowLook(language, settings.spoken_language or language, settings.theme, settings.text_scale)
    set_look(app, new)
    keymap.use(settings.keys)
    app.removeTranslator(_qt_in_chinese())
    if language == "zh":
        app.installTranslator(_qt_in_chinese())
    # Restyling takes long enough to be seen.
    if app.font() != theme.font() or (old.theme, old.text_scale) != (new.theme, new.text_scale):
        theme.apply(app)
