"""What the players hear and see of the game screen: its sounds, and the far view on either display."""

from PySide6.QtWidgets import QWidget

from moderator_app.judging import inputs
from moderator_app.judging.far_view import far_view
from moderator_app.judging.table_sound import TableSound
from moderator_app.judging.view_maker import ViewMaker
from moderator_app.rules.message import Refusal
from moderator_app.ui.game.controls import Controls
from moderator_app.ui.game.far_face import FarFace
from moderator_app.ui.keys.keymap import current
from moderator_app.ui.kit.key_button import KeyButton
from moderator_app.ui.kit.widgets import column, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.preferences import Preferences
from moderator_app.ui.projector.projector import Projector
from moderator_app.ui.sound.sounds import Sounds


class Room:
    def __init__(
        self, screen: QWidget, controls: Controls, preferences: Preferences, projector: Projector, sounds: Sounds
    ) -> None:
        self._controls, self._preferences, self._projector, self.sounds = controls, preferences, projector, sounds
        self._screen, self._play = screen, controls.play
        # Practice under a coach is silent: the voice would give the answers.
        self.table_sound = None if self._play.coach else TableSound(self._play, sounds)
        self.face, self.second_face = FarFace(screen), FarFace()
        leave = KeyButton(13, 28)
        leave.set_words(tr("ui.back"), current().label("far"))
        leave.clicked.connect(lambda: controls.take(inputs.Far()))
        self.face.setLayout(column(None, row(None, leave), margin=6))
        self.face.hide()
        self._presented = False

    def enter(self) -> None:
        if self.table_sound:
            self.sounds.prepare()
            self._present()
            self.listen()

    def listen(self, speak: bool = True) -> bool:
        """Keep the sounds in step with the table. True if the voice has changed what the screen should show."""
        play = self._play
        before = play.beat, play.voice_note
        # A screen is built before the one that it replaces has stopped its sounds.
        if self.table_sound and self._screen.isVisible():
            self.table_sound.follow(speak)
        return (play.beat, play.voice_note) != before

    def show(self) -> None:
        far = self._play.discretion.far
        if far or self._presented:
            view = far_view(self._play)
            self.face.show_view(view)
            self.second_face.show_view(view)
        if far == self.face.isHidden():
            self.face.setVisible(far)
            self.face.raise_()

    def needless_commands(self) -> set[str]:
        settings = self._preferences.settings
        needed = {"mute": self.sounds.wanted or settings.muted, "repeat": settings.voice != "off"}
        return {name for name, wanted in needed.items() if not wanted}

    def ends_lap(self) -> bool:
        return bool(self.table_sound and self.table_sound.narrator.end_lap())

    def repeat(self) -> None:
        """Say the current line again, or else the last one that was due."""
        shown = ViewMaker(self._play).view().beats
        lines = [beat for beat in shown if beat.kind == "say" and beat.stage in ("past", "now")]
        if reason := self.sounds.open():
            raise Refusal(reason)
        if lines and self.table_sound:
            self.table_sound.narrator.repeat(lines[-1].text)

    def toggle_mute(self) -> None:
        self._preferences.change(muted=not self._preferences.settings.muted)

    def toggle_second_screen(self) -> None:
        self._preferences.change(far_on_projector=not self._preferences.settings.far_on_projector)
        self._present()
        if self._presented and not self._projector.active:
            self._controls.host.notify(tr("play.far_needs_screen"))

    def _present(self) -> None:
        wanted = self._preferences.settings.far_on_projector
        if wanted != self._presented:
            self._presented = wanted
            self.show()
            self._projector.present(self.second_face if wanted else None)

    def leave(self) -> None:
        if self.table_sound:
            self.table_sound.stop()
