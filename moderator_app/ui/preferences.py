"""The user's settings while the window is open: each change is saved and put into effect."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from moderator_app.storage.settings import Settings, save_settings
from moderator_app.text import Language
from moderator_app.ui.appearance import apply_settings
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host


class Preferences(QObject):
    changed = Signal()
    # The language, the theme or a key has changed, so what is on show is out of date.
    restyled = Signal()

    def __init__(self, host: Host, folder: DataFolder, settings: Settings, language: Language | None) -> None:
        """`language` is the command line's, and lasts until the user picks one."""
        super().__init__()
        self.settings = settings
        self._host, self._folder, self._language = host, folder, language

    def change(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        if "language" in changes:
            self._language = None
        self.save()
        if changes.keys() & {"language", "spoken_language", "theme", "text_scale", "keys"}:
            apply_settings(self.settings, self._language)
            self.restyled.emit()
        self.changed.emit()

    def save(self) -> None:
        self._host.attempt(lambda: save_settings(self._folder.path, self.settings))
