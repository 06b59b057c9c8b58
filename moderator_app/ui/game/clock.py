"""The timer of a speech or a night step, and whose turn it is to speak. It never decides anything."""

import time

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from moderator_app.rules.board import Seconds
from moderator_app.rules.prompts import Prompt, Question

EXTRA_SECONDS = 30
_WARNING_SECONDS = 15


class Reading(Struct, frozen=True):
    """A running timer has a `deadline` by the wall clock, so that it runs on while the app is closed."""

    question: Question
    length: float
    speaker: int | None = None
    deadline: float | None = None
    left: float = 0
    begun: bool = False


class Clock(QObject):
    changed = Signal()
    # The judge touched it, so it is worth keeping.
    handled = Signal(str)

    def __init__(self, parent: QObject, kept: str | None = None) -> None:
        super().__init__(parent)
        self.reading: Reading | None = None
        self.speakers: tuple[int, ...] = ()
        self._lengths: dict[int, int] = {}
        try:
            self._kept = msgspec.json.decode(kept, type=Reading) if kept else None
        except msgspec.DecodeError:
            self._kept = None

    @property
    def speaker(self) -> int | None:
        return self.reading.speaker if self.reading else None

    @property
    def running(self) -> bool:
        return bool(self.reading and self.reading.deadline is not None)

    @property
    def length(self) -> float:
        return self.reading.length if self.reading else 0

    def remaining(self) -> float | None:
        """Seconds, below zero once time is up; `None` where nothing is timed."""
        reading = self.reading
        if reading is None:
            return None
        return reading.left if reading.deadline is None else reading.deadline - time.time()

    def running_out(self) -> bool:
        left = self.remaining()
        return left is not None and left <= min(_WARNING_SECONDS, self.length / 4)

    def follow(self, prompt: Prompt, seconds: Seconds, sheriff: int | None, since: float) -> None:
        """Time a prompt that opened at `since`. Its length depends on nothing secret."""
        length = getattr(seconds, prompt.timer) if prompt.timer else 0
        before, self.speakers = self.speakers, prompt.speakers
        self._lengths = {
            s: seconds.sheriff if s == sheriff and prompt.timer == "speech" else length for s in self.speakers
        }
        known = next((r for r in (self.reading, self._kept) if r and r.question == prompt.question), None)
        if not length:
            self.reading = None
        elif known and (known.speaker in self.speakers or not self.speakers):
            self.reading = known
        elif self.speakers:
            # The first speech waits for the judge. If the speaker has left, the next one is up.
            later = before[before.index(known.speaker) :] if known and known.speaker in before else ()
            seat = next((seat for seat in later if seat in self.speakers), self.speakers[-1 if later else 0])
            self.reading = Reading(prompt.question, self._lengths[seat], seat, left=self._lengths[seat])
        else:
            self.reading = Reading(prompt.question, length, deadline=since + length, begun=True)
        self.changed.emit()

    def _set(self, reading: Reading) -> None:
        self.reading = self._kept = reading
        self.changed.emit()
        self.handled.emit(msgspec.json.encode(reading).decode())

    def toggle(self) -> None:
        """Pause, or go on."""
        if self.reading and self.running:
            self._set(replace(self.reading, deadline=None, left=self.remaining()))
        elif self.reading:
            self._set(replace(self.reading, deadline=time.time() + self.reading.left, begun=True))

    def extend(self) -> None:
        if reading := self.reading:
            left = max(self.remaining() or 0, 0) + EXTRA_SECONDS
            deadline = time.time() + left if self.running else None
            self._set(replace(reading, left=left, deadline=deadline, length=max(reading.length, left)))

    def give_floor(self, seat: int) -> None:
        if self.reading and seat in self.speakers:
            length = self._lengths[seat]
            self._set(Reading(self.reading.question, length, seat, time.time() + length, begun=True))

    def neighbour(self, step: int) -> int | None:
        """The speaker so many places on."""
        place = self.speakers.index(self.speaker) + step if self.speaker in self.speakers else -1
        return self.speakers[place] if 0 <= place < len(self.speakers) else None

    def move(self, step: int) -> None:
        if seat := self.neighbour(step):
            self.give_floor(seat)
