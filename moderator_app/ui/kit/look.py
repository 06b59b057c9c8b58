"""The languages, theme and text size in use. The application object holds them, as it holds Qt's palette and font."""

from msgspec import Struct
from PySide6.QtCore import QCoreApplication

from moderator_app.text import Language


class WindowLook(Struct, frozen=True):
    language: Language = "en"
    spoken_language: Language = "en"
    theme: str = "dark"
    # In percent.
    text_scale: int = 100


def current_look() -> WindowLook:
    app = QCoreApplication.instance()
    return (app and app.property("look")) or WindowLook()


def set_look(app: QCoreApplication, look: WindowLook) -> None:
    app.setProperty("look", look)
