"""What is heard, and how loud: the cover, the voice over it, and the bells."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, QVariantAnimation, Signal

from moderator_app.rules.message import Msg, Refusal, msg
from moderator_app.sound import audio, tracks
from moderator_app.sound.voice import Voice
from moderator_app.storage.files import os_cause
from moderator_app.text import Language
from moderator_app.ui.sound.wav_files import CoverFile, discard, write

if TYPE_CHECKING:
    # QtMultimedia takes 35 ms to import, and fails where the system lacks its audio library.
    from moderator_app.ui.sound.output import Output

FADE_MS = 1500
# The cover under the voice: low enough for the words, and still a cover.
DUCKED = 0.4

_DUCK_MS, _RECOVER_MS = 120, 600
_POLL_MS = 20
# Seconds of silence after a line or a bell, and how far into it the sound is stopped.
_TAIL, _GRACE = 6, 1


class _Level(QVariantAnimation):
    def __init__(self, parent: QObject, level: float) -> None:
        super().__init__(parent)
        self.glide(level, 0)

    @property
    def level(self) -> float:
        return float(self.currentValue())

    def glide(self, level: float, milliseconds: int) -> None:
        start = self.level if milliseconds else level
        self.stop()
        # While the ends are being set, the value passes through others that must not be heard.
        self.blockSignals(True)
        self.setCurrentTime(0)
        self.setStartValue(float(start))
        self.setEndValue(float(level))
        self.blockSignals(False)
        if milliseconds:
            self.setDuration(milliseconds)
            self.start()


class SoundPlayer(QObject):
    """Nothing is loaded before `open`. Until it succeeds, choices are remembered and nothing is played."""

    # A `Msg` for the judge. The game goes on.
    trouble = Signal(object)

    def __init__(self, parent: QObject | None, data_dir: Path) -> None:
        super().__init__(parent)
        self._data_dir = data_dir
        self._output: Output | None = None
        self._folder: TemporaryDirectory[str] | None = None
        self._numbers = count()
        self._voices: dict[Language, Voice] = {}
        # A voice is shared with a thread, so it reports here and holds no Qt object.
        self._faults: list[Msg] = []
        # The seconds of each that has been loaded.
        self._bells: dict[str, float] = {}
        self._line: Path | None = None
        self._device = ""
        self._volumes, self._muted = (70, 100, 80), False
        self._choice: tuple[str, ...] = ()
        self._loop: CoverFile | None = None
        self._next_loop: CoverFile | None = None
        self._covering = self._looping = False
        self._fade, self._duck = _Level(self, 0), _Level(self, 1)
        self._fade.valueChanged.connect(self._mix)
        self._fade.finished.connect(self._faded)
        self._duck.valueChanged.connect(self._mix)
        self._speaking = QTimer(self, singleShot=True)
        self._speaking.timeout.connect(self._recover)
        self._decoding = QTimer(self, interval=_POLL_MS)
        self._decoding.timeout.connect(self._take_loop)

    def open(self) -> Msg | None:
        """Open the output. Returns the reason if that fails, and can then be called again."""
        if self._output:
            return None if self._output.devices() else msg("sound.no_device")
        try:
            # QtMultimedia takes 35 ms to import, and fails where the system lacks its audio library.
            from moderator_app.ui.sound.output import Output  # noqa: PLC0415
        except ImportError as error:
            return msg("sound.no_library", detail=str(error))
        output = Output(self)
        reason = audio.no_decoder() if output.devices() else msg("sound.no_device")
        try:
            self._folder = None if reason else TemporaryDirectory(prefix="werewolf-sound-", ignore_cleanup_errors=True)
        except OSError as error:
            reason = msg("sound.cannot_play", why=os_cause(error))
        if reason:
            output.close()
            return reason
        self._output = output
        output.lost.connect(self._lost)
        output.failed.connect(self._failed)
        output.use_device(self._device)
        self._mix()
        with self._reporting():
            for bell in tracks.BELLS:
                samples = tracks.shipped(bell)
                output.load(bell, self._written(samples))
                self._bells[bell] = len(samples) / audio.RATE
        self._decode()
        return None

    def devices(self) -> list[tuple[str, str]]:
        """The id and the name of each."""
        return self._output.devices() if self._output else []

    def use_device(self, device: str) -> None:
        """The system's default plays while this one is missing."""
        self._device = device
        if self._output:
            self._output.use_device(device)

    def set_volumes(self, cover: int, voice: int, bells: int) -> None:
        self._volumes = cover, voice, bells
        self._mix()

    def set_muted(self, on: bool) -> None:
        """Sounds keep playing at no volume, so that a line takes as long as ever."""
        self._muted = on
        self._mix()

    def choose_cover(self, choice: tuple[str, ...]) -> None:
        """A name from `tracks.TRACKS`, or files and folders. The last choice plays until this one is ready."""
        if choice != self._choice:
            self._choice = choice
            self._decode()

    def cover(self, on: bool) -> None:
        if self._output and on != self._covering:
            self._covering = on
            self._fade_cover()

    def say(self, line: Msg, lang: Language) -> float:
        """Cuts off the line under way. Returns this one's seconds, or 0 if it cannot be said."""
        self.hush()
        if not self._output:
            return 0.0
        first = lang not in self._voices
        if first:
            self._voices[lang] = Voice(lang, self._data_dir, self._faults.append)
        samples = self._voices[lang].samples(line)
        if first:
            Thread(target=self._voices[lang].warm_up).start()
        while self._faults:
            self.trouble.emit(self._faults.pop(0))
        with self._reporting():
            if len(samples):
                said, self._line = self._line, self._written(samples)
                self._output.load("voice", self._line)
                seconds = len(samples) / audio.RATE
                self._output.play("voice", seconds + _GRACE)
                if said:
                    discard(said)
                self._duck.glide(DUCKED, _DUCK_MS)
                self._speaking.start(round(1000 * seconds))
                return seconds
        return 0.0

    def hush(self) -> None:
        if self._output and self._line:
            self._output.stop("voice")
            self._speaking.stop()
            self._recover()

    def ring(self, name: str) -> None:
        """One of `tracks.BELLS`."""
        if self._output and name in self._bells:
            self._output.play(name, self._bells[name] + _GRACE)

    def close(self) -> None:
        for running in (self._speaking, self._decoding, self._fade, self._duck):
            running.stop()
        if self._output:
            self._output.close()
        if self._next_loop:
            self._next_loop.abandon()
        if self._folder:
            self._folder.cleanup()
        self._output = self._folder = self._line = self._loop = self._next_loop = None
        self._covering = self._looping = False
        self._voices.clear()
        self._fade.glide(0, 0)
        self._duck.glide(1, 0)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refused:
            self.trouble.emit(msg("sound.cannot_play", why=refused.reason))

    def _lost(self) -> None:
        self.trouble.emit(msg("sound.no_device"))

    def _failed(self) -> None:
        self.trouble.emit(msg("sound.device_refused"))

    def _new_path(self) -> Path:
        assert self._folder
        return Path(self._folder.name, f"{next(self._numbers)}.wav")

    def _written(self, samples: audio.Samples) -> Path:
        path = self._new_path()
        write(path, samples, *[audio.silence(1)] * _TAIL)
        return path

    def _decode(self) -> None:
        if self._next_loop:
            self._next_loop.abandon()
        if self._output:
            self._next_loop = CoverFile(self._choice, self._new_path())
            self._decoding.start()

    def _take_loop(self) -> None:
        loop = self._next_loop
        if not (self._output and loop and loop.trouble.done()):
            return
        self._decoding.stop()
        self._next_loop = None
        with self._reporting():
            trouble = loop.trouble.result()
            self._output.load("cover", loop.path)
            if self._loop:
                self._loop.abandon()
            self._loop = loop
            if not self._looping:
                self._fade_cover()
            if trouble:
                self.trouble.emit(trouble)

    def _fade_cover(self) -> None:
        if not (self._output and self._loop):
            return
        if self._covering and not self._looping:
            self._looping = True
            self._output.play("cover")
        self._fade.glide(self._covering, FADE_MS)

    def _faded(self) -> None:
        if self._output and not self._covering:
            self._looping = False
            self._output.stop("cover")

    def _recover(self) -> None:
        self._duck.glide(1, _RECOVER_MS)

    def _mix(self) -> None:
        if not self._output:
            return
        # Squared, since the ear hears ratios.
        cover, voice, bells = (0 if self._muted else (min(max(v, 0), 100) / 100) ** 2 for v in self._volumes)
        self._output.set_volume("cover", cover * self._fade.level * self._duck.level)
        self._output.set_volume("voice", voice)
        for bell in tracks.BELLS:
            self._output.set_volume(bell, bells)
