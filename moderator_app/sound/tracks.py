"""The bells, and the cover: the looping music that masks noises at night."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

from moderator_app.paths import RESOURCES
from moderator_app.rules.message import Msg, msg
from moderator_app.sound import audio
from moderator_app.sound.audio import RATE, Samples
from moderator_app.storage.files import FileError, file_errors

FOLDER = RESOURCES / "sound"
# The first is the default. Each has the words `sound.track_<name>`.
TRACKS: tuple[Literal["rain", "drone", "pulse"], ...] = ("rain", "drone", "pulse")
BELLS = ("warning", "time_up", "step")
# The loop is held in memory, at about 6 MB a minute.
MOST_SECONDS = 600
LOUDNESS = 0.12

_CROSSFADE = RATE


def shipped(name: str) -> Samples:
    """A track or a bell."""
    return audio.read(FOLDER / f"{name}.ogg")


def _files(choice: tuple[str, ...], faults: list[Msg]) -> Iterator[Path]:
    for name in choice:
        path = FOLDER / f"{name}.ogg" if name in TRACKS else Path(name)
        try:
            with file_errors(path):
                found = audio.sound_files(path) if path.is_dir() else [path]
            if not found:
                raise FileError(path, msg("sound.no_files"))
            yield from found
        except FileError as error:
            faults.append(error.reason)


def _song(path: Path, most_seconds: float) -> Samples:
    """As loud as the shipped tracks, and without the quiet ends through which footsteps would be heard."""
    samples = audio.trimmed(audio.read(path, most_seconds), margin=0)
    if len(samples) < RATE // 100 or not (spread := float(samples.std())):
        raise FileError(path, msg("sound.silent"))
    samples *= min(LOUDNESS / spread, 1 / float(abs(samples).max()))
    return samples


def _looped(songs: list[Samples]) -> Samples:
    """Each fades into the next, and the last into the first."""
    import numpy as np  # noqa: PLC0415 - as in `audio`

    overlap = min(_CROSSFADE, *(len(song) // 2 for song in songs))
    rising = np.sqrt(np.linspace(0, 1, overlap, dtype=np.float32))
    parts: list[Samples] = []
    for before, song in zip([songs[-1], *songs], songs, strict=False):
        parts += [before[-overlap:] * rising[::-1] + song[:overlap] * rising, song[overlap:-overlap]]
    return audio.join(parts)


def cover_loop(choice: tuple[str, ...], wanted: Callable[[], bool] = lambda: True) -> tuple[Samples, Msg | None]:
    """The loop for a track's name, or for files and folders, and what could not be read.

    With nothing readable it is the default track. No further file is read once `wanted` says no.
    """
    if not choice or (len(choice) == 1 and choice[0] in TRACKS):
        return shipped((choice or TRACKS)[0]), None
    songs: list[Samples] = []
    faults: list[Msg] = []
    for path in _files(choice, faults):
        left = MOST_SECONDS - sum(map(len, songs)) / RATE
        if left < 5 or not wanted():
            break
        try:
            songs.append(_song(path, left))
        except FileError as error:
            faults.append(error.reason)
    if not songs:
        return shipped(TRACKS[0]), msg("sound.default_cover", whys=tuple(faults[:5]))
    return _looped(songs), msg("sound.bad_cover", whys=tuple(faults[:5])) if faults else None
