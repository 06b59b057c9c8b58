"""All that the table hears: the night's cover, the bells and the voice. None of it depends on a secret."""

from moderator_app.judging.clock import WARNING_SECONDS
from moderator_app.judging.narrator import Loudspeaker, Narrator
from moderator_app.judging.play import Play


class TableSound:
    """Call `follow` after every input, and several times a second."""

    def __init__(self, play: Play, loudspeaker: Loudspeaker) -> None:
        self._play, self._loudspeaker = play, loudspeaker
        self.narrator = Narrator(play, loudspeaker)
        self._covered = False
        # Which timer was last looked at, and what it had left.
        self._timer: tuple[object, float] = (None, 0)

    def follow(self, speak: bool = True) -> None:
        """`speak` is as for `Narrator.follow`."""
        self._cover()
        self._bells()
        self.narrator.follow(speak)

    def _cover(self) -> None:
        session = self._play.session
        state = session.game.state
        dark = state.night or (session.prompt.question.kind == "dusk" and state.round > 0)
        wanted = dark and session.settings().night_cover and not session.game.voided
        if wanted != self._covered:
            self._covered = wanted
            self._loudspeaker.cover(wanted)

    def _bells(self) -> None:
        """Only speeches and the wolves' step have bells. In other steps, a bell would hint that the role is alive."""
        session = self._play.session
        reading, left = session.clock.reading, session.clock.remaining()
        timed = reading is not None and (reading.speaker is not None or session.prompt.timer == "wolves")
        timer = (reading.question, reading.speaker, len(reading.turns)) if reading and timed else None
        (before, had), self._timer = self._timer, (timer, left)
        if timer and timer == before and session.settings().bells:
            if had > 0 >= left:
                self._loudspeaker.ring("time_up")
            elif had > WARNING_SECONDS >= left:
                self._loudspeaker.ring("warning")

    def stop(self) -> None:
        self._loudspeaker.hush()
        if self._covered:
            self._covered = False
            self._loudspeaker.cover(False)
