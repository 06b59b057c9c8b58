"""A judge whose table is listened to, with no window and no speakers."""

from moderator_app.judging.table_sound import TableSound
from moderator_app.text import render
from tests.support.driver import Driver

ALL_SOUNDS = {"night_cover": True, "bells": True, "step_bell": True, "voice": "all"}
LINE_SECONDS = 1.5


class Listener(Driver):
    """He is his own loudspeaker. After each press he waits until the voice has had its say."""

    def __init__(self, game, patient=True, **settings):
        super().__init__(game, **ALL_SOUNDS | settings)
        self.patient, self.timed = patient, []
        self.table_sound = TableSound(self.play, self)
        self.table_sound.follow()

    def audible(self):
        return not self.settings.muted

    def say(self, line):
        self.timed.append((self.time, render(line, "zh")))
        return LINE_SECONDS

    def hush(self):
        self.timed.append((self.time, "<hush>"))

    def ring(self, bell):
        self.timed.append((self.time, f"<{bell}>"))

    def cover(self, on):
        self.timed.append((self.time, "<cover>" if on else "<no cover>"))

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.time += 0.25
            self.table_sound.follow()

    def send(self, given, after=None):
        super().send(given, after)
        self.table_sound.follow()
        if self.patient:
            self.hear_out()

    def hear_out(self):
        while self.table_sound.narrator.busy:
            self.wait(0.25)

    def heard(self):
        """Since this was last asked."""
        heard, self.timed = self.timed, []
        return [sound for _, sound in heard]

    def reopened(self):
        self.table_sound.stop()
        super().reopened()
        self.timed.clear()
        self.table_sound = TableSound(self.play, self)
        self.wait(30)
        return self
