"""Makes the night's tracks and the bells from noise and sine waves.

Everything in a track is periodic in its length, so its end runs into its start.
"""

import numpy as np
import soundfile

from moderator_app.sound.audio import RATE
from moderator_app.sound.tracks import FOLDER, LOUDNESS

SECONDS = 32
SIZE = SECONDS * RATE
TIME = np.arange(SIZE) / RATE
HERTZ = np.fft.rfftfreq(SIZE, 1 / RATE)


def _unit(sound):
    return sound / sound.std()


def _band(sound, low, high, slope=0.0):
    gain = (HERTZ + low) ** slope * HERTZ**2 / (HERTZ**2 + low**2) / (1 + (HERTZ / high) ** 2)
    return _unit(np.fft.irfft(np.fft.rfft(sound) * gain, SIZE))


def _struck(strikes, sound):
    """`sound` at every strike, with what rings past the end wrapped to the start."""
    return _unit(np.fft.irfft(np.fft.rfft(strikes) * np.fft.rfft(sound, SIZE), SIZE))


def _tone(hertz, phase=0.0):
    return np.sin(2 * np.pi * round(hertz * SECONDS) / SECONDS * TIME + phase)


def _bed(rng, high):
    """Pink noise. Tones alone would leave a footstep's wide band uncovered."""
    return _band(rng.standard_normal(SIZE), 60, high, -0.5)


def rain(rng):
    drops = sum(
        _struck(rng.random(SIZE) * (rng.random(SIZE) < 12 / RATE), _tone(hertz) * np.exp(-TIME * 300))
        for hertz in (900, 1400, 2100, 2900, 3800)
    )
    return _bed(rng, 6000) * (1 + 0.08 * _tone(3 / SECONDS)) + 0.3 * _unit(drops)


def drone(rng):
    # A minor, F, D minor, E minor, as MIDI notes.
    chords = ((45, 57, 60, 64), (41, 57, 60, 65), (50, 57, 62, 65), (40, 55, 59, 64))
    pad = np.zeros(SIZE)
    for place, chord in enumerate(chords):
        away = abs((TIME / SECONDS * len(chords) - place + 2) % len(chords) - 2)
        swell = np.sqrt(np.clip((0.7 - away) / 0.4, 0, 1))
        for note in chord:
            hertz = 440 * 2 ** ((note - 69) / 12)
            pad += swell * sum(_tone(hertz * n, rng.uniform(0, 6)) / n**1.3 for n in range(1, 7))
    return _unit(pad) + 0.7 * _bed(rng, 2500)


def pulse(rng):
    def beats(every, late=0.0):
        strikes = np.zeros(SIZE)
        strikes[round(late * RATE) :: round(every * RATE)] = 1
        return strikes

    attack = 1 - np.exp(-TIME * 500)
    drum = np.sin(2 * np.pi * (85 * TIME + 3 * (1 - np.exp(-TIME * 30)))) * np.exp(-TIME * 9) * attack
    shaker = _band(rng.standard_normal(SIZE), 2000, 7000) * np.exp(-TIME * 25) * attack
    hum = _unit(_tone(110) + 0.6 * _tone(165) + 0.4 * _tone(220))
    drums = _struck(beats(0.5) + 0.5 * beats(1, 0.75), drum)
    return 0.6 * drums + 0.25 * _struck(beats(0.25), shaker) + 0.4 * hum + _bed(rng, 3000)


def _bell(hertz, strikes, seconds, peak):
    time = TIME[: round(seconds * RATE)]
    sound = np.zeros(len(time))
    for start in strikes:
        since = np.maximum(time - start, 0)
        for ratio, strength in ((1, 1), (2, 0.45), (2.76, 0.3), (5.4, 0.1)):
            fading = np.exp(-since * 4 / seconds * ratio**0.7) * (1 - np.exp(-since * 600))
            sound += strength * np.sin(2 * np.pi * hertz * ratio * since) * fading
    sound *= np.minimum((seconds - time) / 0.3, 1)
    return sound * peak / abs(sound).max()


def main():
    FOLDER.mkdir(exist_ok=True)
    sounds = {make.__name__: LOUDNESS * _unit(make(np.random.default_rng(0))) for make in (rain, drone, pulse)}
    sounds["warning"] = _bell(1175, [0], 1.2, 0.6)
    sounds["time_up"] = _bell(880, [0, 0.3, 0.6], 2.4, 0.85)
    sounds["step"] = _bell(523, [0], 1.4, 0.4)
    for name, sound in sounds.items():
        with soundfile.SoundFile(FOLDER / f"{name}.ogg", "w", RATE, 1, "VORBIS", compression_level=0.8) as file:
            # libsndfile overflows its stack on one long write of Vorbis.
            for start in range(0, len(sound), RATE):
                file.write(sound[start : start + RATE])


if __name__ == "__main__":
    main()
