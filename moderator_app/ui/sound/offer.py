"""The offer of sound, which the first game makes once. It takes no key, so it holds nobody up."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from moderator_app.ui.kit.widgets import button, label, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.preferences import Preferences

_ANSWERS: dict[str, dict[str, object]] = {
    "music": {"night_cover": True, "bells": True},
    "voice": {"night_cover": True, "bells": True, "voice": "night"},
    "none": {},
}


class SoundOffer(QFrame):
    answered = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.setObjectName("card")
        self._preferences = preferences
        buttons = [button(tr(f"listening.offer_{answer}"), partial(self.answer, answer)) for answer in _ANSWERS]
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row((label(tr("listening.offer"), wrap=True), 1), *buttons, margin=8))

    def follow(self, begun: bool) -> None:
        """It goes once play has begun, or the settings have been visited."""
        if not self.isHidden() and (begun or self._preferences.settings.sound_offered):
            self.hide()
            self._preferences.change(sound_offered=True)

    def answer(self, answer: str) -> None:
        self.hide()
        self._preferences.change(sound_offered=True, **_ANSWERS[answer])
        self.answered.emit()
