"""The voice: which lines are read aloud, and when. Only a press that moves play on makes it speak."""

from collections import deque
from typing import Protocol

from msgspec import Struct

from moderator_app.journal.entries import Decided
from moderator_app.judging.forms.base import Form
from moderator_app.judging.pacing import Pacing
from moderator_app.judging.play import Play
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.decisions import Aside, Interject
from moderator_app.rules.model.prompts import Question
from moderator_app.rules.model.script import Enter, Script, Sign

_BREATH = 0.35
_SIGNING = 2.5
# From "close your eyes" to the next role's call.
_BETWEEN_STEPS = 2.0
_LAP = 10.0
_BY_THE_CLOCK = ("say.thirty_seconds", "say.time_up")
_FOR_A_SPEAKER = ("say.speak", *_BY_THE_CLOCK)


class Loudspeaker(Protocol):
    def audible(self) -> bool: ...

    def say(self, line: Msg) -> float:
        """Gives the seconds that it will take."""

    def hush(self) -> None: ...

    def ring(self, bell: str) -> None: ...

    def cover(self, on: bool) -> None: ...


class SpokenLine(Struct, frozen=True):
    text: Msg
    question: Question


class SilentGap(Struct, frozen=True):
    seconds: float
    # For a lap, which the judge can cut short.
    lap: bool = False


class Wait(Struct, frozen=True):
    """A pause for a player, of at least `least` seconds from the end of the line before. `idle` if nobody can act."""

    least: float
    timer: str
    group: str
    idle: bool


class StepBell(Struct, frozen=True):
    pass


def _closing_start(form: Form, script: Script) -> int:
    """Where the line that closes a night step begins. It waits for the press that ends the step."""
    closes = form.prompt.question.kind == "wake" and bool(script) and isinstance(script[-1], Msg)
    return len(script) - closes


class Narrator:
    """Call `follow` after every input, and several times a second."""

    def __init__(self, play: Play, loudspeaker: Loudspeaker) -> None:
        self._play, self._loudspeaker = play, loudspeaker
        self._pacing = Pacing(play.game.id)
        self._queue: deque[SpokenLine | SilentGap | Wait | StepBell] = deque()
        # When the current line or pause ends, and whether it is the pause for the judge's lap.
        self._busy_until, self._lapping = play.session.now(), False
        self._game, self._turns = play.game, self._turn_count()
        self._last_line: SpokenLine | None = None
        self._read_script()
        # A game that has not begun says its first line at the first press. Any other is only being reopened.
        self._asleep = not play.game.entries
        self._said: list[Msg | Sign | Enter] = [] if self._asleep else list(self._ready())

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self._busy_until > self._play.session.now()

    def _turn_count(self) -> int:
        reading = self._play.session.clock.reading
        return (
            len(reading.turns) + reading.begun if reading and reading.speaker else len(self._play.session.clock.spoken)
        )

    def _read_script(self) -> None:
        self._form = self._play.draft.main
        self._script = self._play.lead() + self._form.script()

    def _ready(self) -> Script:
        """The part of the script that needs no further press."""
        form, script = self._form, self._script
        if self._play.curtained and form.state.night:
            return ()
        if not form.state.night:
            return script[: next((place for place, part in enumerate(script) if isinstance(part, Enter)), len(script))]
        end = form.due(script)[1]
        if end and isinstance(last := script[end - 1], Enter) and not form.slot(last.group).done:
            return script[: end - 1]
        ready = script[: _closing_start(form, script)]
        # An entry is waited for only once a line follows it.
        return ready[: max((place + 1 for place, part in enumerate(ready) if isinstance(part, Msg)), default=0)]

    def follow(self, speak: bool = True) -> None:
        """Without `speak`, a line that is due becomes the current one, but is not said until the next call."""
        play = self._play
        old, turns = self._game, self._turns
        self._game, self._turns = play.game, self._turn_count()
        made = [entry for entry in self._game.entries[len(old.entries) :] if isinstance(entry, Decided)]
        moved = self._game.timeline is not old.timeline
        if play.correcting or (moved and not made) or (not moved and self._turns < turns):
            self.fall_silent()
        else:
            if made and not isinstance(made[-1].decision, Aside):
                self._asleep = False
                self._leave_prompt(finished=not isinstance(made[-1].decision, Interject))
            elif play.draft.main.prompt.question != self._form.prompt.question or self._turns > turns:
                self._said = []
                self._drop_stale_lines()
            self._read_script()
            if not self._asleep and (self._form.state.night or not play.draft.picks):
                self._said = [p for p in self._said if p in self._script or getattr(p, "key", "") not in _BY_THE_CLOCK]
                self._enqueue(self._ready())
        self._run(speak)

    def fall_silent(self) -> None:
        """Stop speaking and count what is on screen as said, as after an undo or in a correction."""
        if self.busy:
            self._loudspeaker.hush()
        self._queue.clear()
        self._busy_until, self._lapping = self._play.session.now(), False
        self._read_script()
        self._said = list(self._ready())

    def _leave_prompt(self, finished: bool) -> None:
        form, script = self._form, self._script
        same = self._play.session.prompt.question == form.prompt.question
        if finished and not form.prompt.speakers and not same:
            closing = _closing_start(form, script)
            self._enqueue(script[:closing])
            if closing < len(script) and self._voiced():
                self._queue.append(self._wait(""))
            self._enqueue(script)
        if not (same or form.prompt.form == "proceed"):
            self._drop_stale_lines(form.prompt.say[len(form.state.news) :] + form.prompt.close)
        if form.prompt.question.kind == "wake":
            self._queue.append(StepBell())
        if form.prompt.question.kind in ("wake", "dusk") and self._voiced():
            self._queue.append(SilentGap(_BETWEEN_STEPS))
        self._said = []

    def _drop_stale_lines(self, asks: tuple[Msg, ...] = ()) -> None:
        """By day nobody waits for the voice, so drop the night's queued lines and any question already answered."""
        if not self._form.state.night:
            lines = (item for item in self._queue if isinstance(item, SpokenLine) and not item.question.night)
            self._queue = deque(line for line in lines if line.text not in asks and line.text.key not in _FOR_A_SPEAKER)

    def _voiced(self, line: Msg | None = None) -> bool:
        when = self._play.session.settings().voice
        by_night = self._form.state.night or self._form.prompt.question.kind == "dusk" or line == msg("say.dawn")
        return self._loudspeaker.audible() and (when == "all" or (when == "night" and by_night))

    def _enqueue(self, parts: Script) -> None:
        """Queue the parts that have not been queued yet."""
        form, said = self._form, list(self._said)
        for part in parts:
            if part in said:
                said.remove(part)
                continue
            if not self._said and form.prompt.lap_first and self._voiced():
                self._queue.append(SilentGap(_LAP, lap=True))
            self._said.append(part)
            if isinstance(part, Msg):
                self._queue += [SpokenLine(part, form.prompt.question)] * self._voiced(part)
            elif self._voiced() and form.prompt.question.kind == "wake":
                if isinstance(part, Enter):
                    self._queue.append(self._wait(part.group))
                elif part.promised:
                    self._queue.append(SilentGap(_SIGNING))

    def _wait(self, group: str) -> Wait:
        prompt = self._form.prompt
        idle = not any(c.targets for c in prompt.choices if c.group == group) if group else not prompt.actors
        return Wait(self._pacing.least(prompt.question, prompt.timer, group, idle), prompt.timer, group, idle)

    def _run(self, speak: bool) -> None:
        now = self._play.session.now()
        if not self._loudspeaker.audible():
            self._queue.clear()
            self._busy_until = now
        while self._queue and now >= self._busy_until:
            self._lapping = False
            match self._queue.popleft():
                case SpokenLine() as line:
                    self._last_line = line
                    self._point_at(line)
                    if not speak:
                        self._queue.appendleft(line)
                        break
                    self._say(line, now)
                case SilentGap(seconds=seconds, lap=lap):
                    self._busy_until, self._lapping = (now if lap else self._busy_until) + seconds, lap
                case Wait() as wait:
                    if not wait.idle:
                        self._pacing.note(wait.timer, wait.group, now - self._busy_until)
                    self._busy_until = max(now, self._busy_until + wait.least)
                case StepBell() if self._play.session.settings().step_bell:
                    self._loudspeaker.ring("step")
        self._play.voice_note = self._waiting_note(now)
        self._play.voice_line = self._last_line.text if self._last_line and self._play.voice_note else None

    def _say(self, line: SpokenLine, now: float) -> None:
        self._busy_until = now + self._loudspeaker.say(line.text) + _BREATH
        # A player's time runs from the line that asks him.
        if line.question == self._form.prompt.question and not self._play.draft.picks:
            self._play.session.clock.restart_step()

    def _point_at(self, line: SpokenLine) -> None:
        """Make the line that is being read the current beat."""
        form, script = self._form, self._script
        due = [part for part in script[slice(*form.due(script))] if isinstance(part, Msg)]
        if line.question == form.prompt.question and line.text in due and form.state.night:
            self._play.beat = due.index(line.text)

    def _waiting_note(self, now: float) -> Msg | None:
        if self._lapping and now < self._busy_until:
            return msg("play.voice_lap")
        caught_up = self._last_line is not None and self._last_line.question == self._form.prompt.question
        behind = not caught_up and any(isinstance(item, SpokenLine) for item in self._queue)
        return msg("play.voice_behind") if behind and self._form.state.night else None

    def end_lap(self) -> bool:
        """The judge is back from his lap. False if the voice was not waiting for that."""
        lapping = self._lapping and self._play.session.now() < self._busy_until
        if lapping:
            self._busy_until = self._play.session.now()
        return lapping

    def repeat(self, line: Msg) -> None:
        """Say it now, whether or not the voice is on. Nothing that is still to be said is lost."""
        self._asleep = self._asleep and line not in self._script
        if line in self._script and line not in self._said:
            self._said.append(line)
        self._busy_until = max(self._busy_until, self._play.session.now() + self._loudspeaker.say(line) + _BREATH)
