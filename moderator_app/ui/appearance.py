"""Putting the language, the theme and the keys of the settings into effect."""

from functools import cache

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from moderator_app.storage.settings import Settings
from moderator_app.text import Language
from moderator_app.ui.keys import keymap
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.words import set_languages


def _system_language() -> Language:
    return "zh" if next(iter(QLocale.system().uiLanguages()), "").startswith("zh") else "en"


@cache
def _qt_in_chinese() -> QTranslator:
    """For Qt's own words, as in file dialogs."""
    translator = QTranslator()
    translator.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return translator


def apply_settings(settings: Settings, asked: Language | None) -> None:
    language = asked or settings.language or _system_language()
    set_languages(language, settings.spoken_language or language)
    keymap.use(settings.keys)
    app = QApplication.instance()
    if isinstance(app, QApplication):
        app.removeTranslator(_qt_in_chinese())
        if language == "zh":
            app.installTranslator(_qt_in_chinese())
        theme.apply(app, settings.theme, settings.text_scale)
