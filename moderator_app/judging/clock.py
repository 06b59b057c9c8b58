"""The timer of a speech or a night step, with who is speaking and who has spoken. It never changes the game."""

import time
from collections.abc import Callable
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.judging.view import ClockView
from moderator_app.rules.model.board import Seconds
from moderator_app.rules.model.prompts import Prompt, Question
from moderator_app.rules.model.state import State

EXTRA_SECONDS = 30
WARNING_SECONDS = 30
_LAUNCHED = time.time() - time.monotonic()


def steady_time() -> float:
    """The time of day, which does not jump when the system's clock is set."""
    return _LAUNCHED + time.monotonic()


class Turn(Struct, frozen=True):
    """A speech that is over: the seconds that it had left, and how many decisions had been made by then."""

    seat: int
    length: float
    left: float
    at: int


class ClockState(Struct, frozen=True):
    """A running timer has a `deadline` by the time of day, so that it runs on while the app is closed."""

    question: Question
    length: float
    speaker: int | None = None
    deadline: float | None = None
    left: float = 0
    begun: bool = False
    turns: tuple[Turn, ...] = ()
    # How many decisions had been made when the speaker last began or went on.
    at: int = 0
    # Stopped for a foul.
    held: bool = False
    # The judge has ended the speeches, though the prompt stays.
    closed: bool = False


class Clock:
    def __init__(
        self,
        now: Callable[[], float],
        seconds: Callable[[], Seconds],
        keep: Callable[[ClockState], object],
        kept: ClockState | None,
    ) -> None:
        self.reading: ClockState | None = None
        self.speakers: tuple[int, ...] = ()
        self._now, self._seconds, self._keep, self._kept = now, seconds, keep, kept
        self._timer, self._sheriff, self._decisions, self._round = "", 0, 0, 0

    @property
    def speaker(self) -> int | None:
        return self.reading.speaker if self.reading else None

    @property
    def running(self) -> bool:
        return bool(self.reading and self.reading.deadline is not None)

    @property
    def spoken(self) -> tuple[int, ...]:
        return tuple(turn.seat for turn in self.reading.turns) if self.reading else ()

    def waiting(self) -> tuple[int, ...]:
        """Who has not had the floor, in the order that was announced."""
        had = (*self.spoken, self.speaker if self.reading and self.reading.begun else None)
        return tuple(seat for seat in self.speakers if seat not in had)

    def remaining(self) -> float:
        """Seconds, below zero once time is up."""
        reading = self.reading
        if reading is None or not reading.begun:
            return self._length(self.speaker) if reading else 0
        return reading.left if reading.deadline is None else reading.deadline - self._now()

    def _length(self, speaker: int | None) -> int:
        """Read afresh for each speaker, so that a changed time applies from the next."""
        seconds = self._seconds()
        sheriffs = speaker == self._sheriff and self._timer == "speech"
        return seconds.sheriff if sheriffs else seconds.on(self._timer, self._round)

    def follow(self, prompt: Prompt, state: State, since: float, after: Question | None = None) -> None:
        """Time a prompt that opened at `since`. `after` is the question that a new decision has just answered."""
        added = bool(self.speakers) and not set(prompt.speakers) <= set(self.speakers)
        self.speakers, self._timer, self._round = prompt.speakers, prompt.timer, state.round
        self._sheriff, self._decisions = state.sheriff or 0, state.decisions
        arrived = after is not None and after != prompt.question
        earlier = () if arrived else (self.reading, self._kept)
        known = next((reading for reading in earlier if reading and reading.question == prompt.question), None)
        if not prompt.timer:
            self.reading = None
        elif not self.speakers:
            length = self._length(None)
            self.reading = known or ClockState(prompt.question, length, deadline=since + length, begun=True)
        elif known is None:
            self.reading = ClockState(prompt.question, 0, self.speakers[0])
            # The press that announced the order, or called for last words, also gave the floor.
            if after and not state.news and (after.kind.endswith("order") or prompt.question.kind == "last_words"):
                self.give_floor(self.speakers[0])
            elif arrived:
                self._set(self.reading)
        else:
            self.reading = known
            last = known.turns[-1] if known.turns else None
            if last and not known.begun and last.at > self._decisions and last.seat in self.speakers:
                # What took him off the floor has been undone.
                self.go_back()
            elif not (known.begun and known.speaker in self.speakers) and (added or not known.closed):
                self._await_next()

    def _await_next(self) -> None:
        """After a speaker has left or been added, line up the next one without starting his time."""
        assert self.reading
        self.reading = ClockState(self.reading.question, 0, turns=self._ended(), at=self.reading.at)
        self.reading = replace(self.reading, speaker=next(iter(self.waiting()), None))

    def _ended(self) -> tuple[Turn, ...]:
        """The finished turns, counting the current one as finished."""
        reading = self.reading
        if reading and reading.speaker and reading.begun:
            return (*reading.turns, Turn(reading.speaker, reading.length, self.remaining(), self._decisions))
        return reading.turns if reading else ()

    def _set(self, reading: ClockState) -> None:
        self.reading = self._kept = reading
        self._keep(reading)

    def give_floor(self, seat: int) -> None:
        if reading := self.reading:
            length = self._length(seat)
            self._set(
                ClockState(
                    reading.question, length, seat, self._now() + length, 0, True, self._ended(), self._decisions
                )
            )

    def restart_step(self) -> None:
        if (reading := self.reading) and not self.speakers and self.running:
            self._set(replace(reading, deadline=self._now() + reading.length))

    def close(self) -> None:
        if reading := self.reading:
            self._set(ClockState(reading.question, 0, turns=self._ended(), at=self._decisions, closed=True))

    def can_go_back(self) -> bool:
        """Whether the floor has moved on since the last decision."""
        turn = self.reading.turns[-1] if self.reading and self.reading.turns else None
        return turn is not None and turn.at >= self._decisions and turn.seat in self.speakers

    def go_back(self) -> None:
        """The speaker before has the floor again, with the time that he had left."""
        if self.reading and self.reading.turns and self.reading.turns[-1].seat in self.speakers:
            *turns, last = self.reading.turns
            deadline = self._now() + last.left
            self._set(
                ClockState(self.reading.question, last.length, last.seat, deadline, 0, True, tuple(turns), last.at)
            )

    def toggle(self) -> None:
        """Pause, or go on."""
        reading = self.reading
        if reading is None:
            return
        if self.running:
            self._set(replace(reading, deadline=None, left=self.remaining()))
        elif reading.begun:
            self._set(replace(reading, deadline=self._now() + reading.left, held=False, at=self._decisions))
        elif reading.speaker:
            self.give_floor(reading.speaker)

    def hold(self) -> bool:
        """Stop a speaker's time while the judge deals with a foul. False if none was running."""
        if not (self.reading and self.speaker and self.running):
            return False
        self._set(replace(self.reading, deadline=None, left=self.remaining(), held=True))
        return True

    def extend(self) -> None:
        if (reading := self.reading) and reading.begun:
            left = max(self.remaining(), 0) + EXTRA_SECONDS
            deadline = self._now() + left if self.running else None
            self._set(replace(reading, left=left, deadline=deadline, length=max(reading.length, left)))

    def view(self, names: tuple[str, ...]) -> ClockView | None:
        """The timer as it is shown. It holds no secret: a step is as long for a dead role as for a living one."""
        reading = self.reading
        if reading is None or (self.speakers and not self.speaker):
            return None
        left = max(ceil(self.remaining()), 0)
        length = reading.length if reading.begun else left
        return ClockView(
            left=left,
            share=min(left / length, 1),
            running=self.running,
            begun=reading.begun,
            warning=left <= (WARNING_SECONDS if self.speaker and length > WARNING_SECONDS else length / 4),
            speaker=self.speaker,
            name=names[self.speaker - 1] if self.speaker else "",
            waiting=tuple(seat for seat in self.waiting() if seat != self.speaker),
        )
