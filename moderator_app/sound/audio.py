"""Sound files to samples and back. Everything is mono, at one rate."""

# numpy, soundfile and soxr take 170 ms to import, so they load when sound is first needed.
# ruff: noqa: PLC0415

from __future__ import annotations

import io
import wave
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, TypeAlias

from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.storage.files import file_errors

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Samples: TypeAlias = "NDArray[np.float32]"

RATE = 48_000
SUFFIXES = (".wav", ".ogg", ".flac", ".mp3")

# Ten minutes of ordinary stereo. As much of a studio's file would fill the memory.
_MOST_SAMPLES = 600 * RATE * 2


def sound_files(folder: Path) -> list[Path]:
    """By name. macOS leaves a hidden `._` file, which is no sound, beside each one on a USB stick."""
    return sorted(p for p in folder.iterdir() if p.suffix.lower() in SUFFIXES and not p.name.startswith("."))


def no_decoder() -> Msg | None:
    """Loads the libraries, and says why if they cannot be."""
    try:
        import soundfile  # noqa: F401
        import soxr  # noqa: F401
    except (ImportError, OSError) as error:
        return msg("sound.no_decoder", detail=str(error))
    return None


def read(path: Path, most_seconds: float = 60) -> Samples:
    """The start of a file of any rate and any number of channels. Raises `FileError`."""
    with file_errors(path):
        require(no_decoder())
        import numpy as np
        import soundfile
        import soxr

        try:
            # Opened here, so that a missing or forbidden file is told from a damaged one.
            with path.open("rb") as file, soundfile.SoundFile(file) as sound:
                rate = sound.samplerate
                count = min(sound.frames, int(most_seconds * rate), _MOST_SAMPLES // sound.channels)
                frames = sound.read(count, "float32", always_2d=True)
        except soundfile.SoundFileError:
            raise refuse("sound.not_sound") from None
        if not frames.size:
            raise refuse("sound.not_sound")
        mono = np.nan_to_num(frames, copy=False, posinf=1, neginf=-1).mean(axis=1)
        samples: Samples = mono if rate == RATE else soxr.resample(mono, rate, RATE)
        return samples


def silence(seconds: float) -> Samples:
    import numpy as np

    return np.zeros(round(seconds * RATE), np.float32)


def join(parts: list[Samples]) -> Samples:
    import numpy as np

    return np.concatenate(parts) if parts else silence(0)


def trimmed(samples: Samples, margin: float = 0.03) -> Samples:
    """Without the quiet at either end."""
    loud = (abs(samples) > 0.02 * abs(samples).max(initial=0)).nonzero()[0]
    spare = round(margin * RATE)
    return samples[max(loud[0] - spare, 0) : loud[-1] + spare] if len(loud) else samples[:0]


def write_wav(file: BinaryIO, *parts: Samples) -> None:
    """Write the parts end to end. It converts a second at a time, so that a long track is never copied whole."""
    with wave.open(file, "wb") as out:
        out.setparams((1, 2, RATE, sum(map(len, parts)), "NONE", ""))
        for samples in parts:
            for start in range(0, len(samples), RATE):
                out.writeframesraw((samples[start : start + RATE].clip(-1, 1) * 32767).astype("int16").tobytes())


def wav(samples: Samples) -> bytes:
    buffer = io.BytesIO()
    write_wav(buffer, samples)
    return buffer.getvalue()
