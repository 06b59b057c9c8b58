"""A spoken line as samples, joined from the shipped clips and the judge's own recordings."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from moderator_app.paths import RESOURCES
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import MAX_SEATS
from moderator_app.sound import audio
from moderator_app.sound.audio import Samples
from moderator_app.sound.phrasing import Phrase, phrases
from moderator_app.storage.files import FileError
from moderator_app.text import Language

SHIPPED = RESOURCES / "voice"


def _by_name(folder: Path) -> dict[str, Path]:
    with suppress(OSError):
        return {path.stem.lower(): path for path in audio.sound_files(folder)}
    return {}


class Voice:
    """A phrase with no clip is left out, and the rest is said. `report` is told once of each unreadable file."""

    def __init__(
        self, lang: Language, data_dir: Path | None = None, report: Callable[[Msg], object] = lambda _: None
    ) -> None:
        self.lang, self._report = lang, report
        self._own = _by_name(data_dir / "voice" / lang) if data_dir else {}
        self._shipped = _by_name(SHIPPED / lang)
        self._ready: dict[str, Samples] = {}

    def clips(self, line: Msg) -> list[str]:
        """The names of the clips that say it, in order. No file is read."""
        return [phrase.name for phrase in phrases(line, self.lang) if self._has(phrase)]

    def lacking(self, line: Msg) -> list[str]:
        return [phrase.name for phrase in phrases(line, self.lang) if not self._has(phrase)]

    def samples(self, line: Msg) -> Samples:
        parts: list[Samples] = []
        for phrase in phrases(line, self.lang):
            if (clip := self._clip(phrase.name)) is not None:
                parts += [clip, audio.silence(phrase.pause)]
        return audio.join(parts[:-1])

    def seconds(self, line: Msg) -> float:
        return len(self.samples(line)) / audio.RATE

    def warm_up(self) -> None:
        """Decode and keep the clips of a ballot, the one line too long to decode when it is due. Thread-safe."""
        for seat in range(1, MAX_SEATS + 1):
            # Totals go in halves up to half the table. A ballot can have only one that is higher.
            for name in self.clips(msg("say.votes_for", voters=(seat,), target=seat, count=(seat + 1) / 2)):
                own, shipped = self._own.get(name), self._shipped.get(name)
                # A fault is reported when the clip is needed.
                with suppress(FileError):
                    if name not in self._ready and (path := own or shipped):
                        self._ready[name] = self._recording(path) if own else audio.read(path)

    def _has(self, phrase: Phrase) -> bool:
        return phrase.name in self._own or phrase.name in self._shipped

    def _clip(self, name: str) -> Samples | None:
        if name in self._ready:
            return self._ready[name]
        for files in (self._own, self._shipped):
            if name in files:
                try:
                    return self._recording(files[name]) if files is self._own else audio.read(files[name])
                except FileError as error:
                    del files[name]
                    self._report(msg("sound.bad_clip", why=error.reason))
        return None

    @staticmethod
    def _recording(path: Path) -> Samples:
        # A recording starts and ends with the reach for the button, which would be a hole in a joined line.
        samples = audio.trimmed(audio.read(path))
        if not len(samples):
            raise FileError(path, msg("sound.silent"))
        return samples
