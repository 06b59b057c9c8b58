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


_DEFAULT = WindowLook()


def current_look() -> WindowLook:
    # An attribute, since painting asks some 150 times a key press and a Qt property would cost 0.5 ms of it.
    return getattr(QCoreApplication.instance(), "look", _DEFAULT)


def set_look(app: QCoreApplication, look: WindowLook) -> None:
    vars(app)["look"] = look
