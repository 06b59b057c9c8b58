"""Renders the clips that are missing or whose words have changed, and deletes those that no line needs."""

from argparse import ArgumentParser

import numpy as np
import soundfile
import soxr

from moderator_app.sound import audio
from moderator_app.sound.voice import SHIPPED
from moderator_app.text import LANGUAGES, Language
from tools.sound import models, takes

SPEAKERS = {"zh": models.Mandarin, "en": models.English}
_RATE = 24_000
_LOUDNESS, _PEAK = 0.13, 0.9


def write_clip(lang: Language, name: str, samples: audio.Samples, rate: int) -> None:
    samples = audio.trimmed(soxr.resample(samples, rate, audio.RATE))
    samples *= min(_LOUDNESS / samples.std(), _PEAK / abs(samples).max())
    fade = np.linspace(0, 1, audio.RATE // 200)
    samples[: len(fade)] *= fade
    samples[-len(fade) :] *= fade[::-1]
    # Opus at about 32 kbit/s.
    small = soxr.resample(samples, audio.RATE, _RATE)
    soundfile.write(SHIPPED / lang / f"{name}.ogg", small, _RATE, "OPUS", compression_level=0.9)


def render(lang: Language) -> None:
    (SHIPPED / lang).mkdir(parents=True, exist_ok=True)
    wanted, outdated = takes.wanted(lang), takes.outdated(lang)
    for path in (SHIPPED / lang).glob("*.ogg"):
        if path.stem not in wanted:
            path.unlink()
    done = takes.rendered(lang)
    speaker = SPEAKERS[lang]() if outdated else None
    try:
        for name, take in outdated.items():
            write_clip(lang, name, speaker.speak(take.spoken, take.speed), speaker.rate)
            done[name] = take
            print(f"{lang}/{name}.ogg", flush=True)
    finally:
        takes.keep(lang, done)
    print(f"{lang}: rendered {len(outdated)} of {len(wanted)} clips")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=LANGUAGES)
    asked = parser.parse_args().lang
    for language in [asked] if asked else LANGUAGES:
        render(language)
