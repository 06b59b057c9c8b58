"""The window's one player, kept in step with the settings. Nothing is loaded until a sound is wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from moderator_app.rules.message import Msg
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.words import spoken_language, words
from moderator_app.ui.preferences import Preferences

if TYPE_CHECKING:
    # 15 ms, which launch need not wait for.
    from moderator_app.ui.sound.player import SoundPlayer


class Sounds(QObject):
    """The `Loudspeaker` of the game screen."""

    def __init__(self, host: Host, folder: DataFolder, preferences: Preferences) -> None:
        super().__init__(host.widget)
        self._host, self._folder, self._preferences = host, folder, preferences
        self.player: SoundPlayer | None = None
        self._working = False
        self._reported: list[Msg] = []
        # Whether a game wants the cover, which outlasts a trial of it in the settings.
        self._night = False
        preferences.changed.connect(self._follow_settings)

    @property
    def wanted(self) -> bool:
        settings = self._preferences.settings
        return settings.night_cover or settings.bells or settings.step_bell or settings.voice != "off"

    def open(self) -> Msg | None:
        """Open the output. Returns the reason if that fails, and can be called again once a speaker is plugged in."""
        if self.player is None:
            # 15 ms, which launch need not wait for.
            from moderator_app.ui.sound.player import SoundPlayer  # noqa: PLC0415

            self.player = SoundPlayer(self, self._folder.path)
            self.player.trouble.connect(self.tell)
            self._follow_settings()
        reason = self.player.open()
        self._working = reason is None
        self.player.cover(self._night)
        return reason

    def prepare(self) -> None:
        if self.wanted and not self._working and (reason := self.open()):
            self.tell(reason)

    def tell(self, trouble: Msg) -> None:
        """Show a fault to the judge, unless it has been shown before."""
        if trouble not in self._reported:
            self._reported.append(trouble)
            self._host.notify(words(trouble))

    def _follow_settings(self) -> None:
        settings = self._preferences.settings
        if player := self.player:
            player.use_device(settings.sound_device)
            player.set_volumes(settings.cover_volume, settings.voice_volume, settings.bell_volume)
            player.set_muted(settings.muted)
            player.choose_cover(settings.cover_sound)

    def devices(self) -> list[tuple[str, str]]:
        return self.player.devices() if self.player else []

    def audible(self) -> bool:
        return self._working and not self._preferences.settings.muted

    def say(self, line: Msg) -> float:
        return self.player.say(line, spoken_language()) if self.player else 0

    def hush(self) -> None:
        if self.player:
            self.player.hush()

    def ring(self, bell: str) -> None:
        if self.player:
            self.player.ring(bell)

    def cover(self, on: bool) -> None:
        self._night = on
        self.try_cover(False)

    def try_cover(self, on: bool) -> None:
        if self.player:
            self.player.cover(on or self._night)

    def close(self) -> None:
        if self.player:
            self.player.close()
        self._working = False
