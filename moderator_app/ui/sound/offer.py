"""The offer of sound, which the first game makes once. It takes no key, so play can begin without an answer."""

from functools import partial
from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from moderator_app.ui.kit.widgets import button, label, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.preferences import Preferences

_Answer = Literal["music", "voice", "none"]
_ANSWERS: dict[_Answer, dict[str, object]] = {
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
        """Hide the offer once play has begun, or the sound settings have been opened."""
        if not self.isHidden() and (begun or self._preferences.settings.sound_offered):
            self.hide()
            self._preferences.change(sound_offered=True)

    def answer(self, answer: _Answer) -> None:
        self.hide()
        self._preferences.change(sound_offered=True, **_ANSWERS[answer])
        self.answered.emit()
