import numpy as np
import pytest
import soundfile


@pytest.fixture
def record():
    """Writes a tone, in the format that the file's name asks for."""

    def write(path, seconds=1.0, rate=44_100, channels=2, hertz=440, loudness=0.5, quiet_ends=0.0):
        tone = loudness * np.sin(2 * np.pi * hertz * np.arange(int(seconds * rate)) / rate)
        path.parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(path, np.tile(np.pad(tone, int(quiet_ends * rate))[:, None], channels), rate)
        return path

    return write
