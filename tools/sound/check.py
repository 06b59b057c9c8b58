"""Has Whisper transcribe every line, joined as the app joins it, and lists those that it mishears.

Transcripts are kept by the line's sound, so a later run hears only what has changed.
"""

import hashlib
import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import cache

import numpy as np
import soxr
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from moderator_app.rules.message import Msg
from moderator_app.sound import audio
from moderator_app.sound.phrasing import phrases
from moderator_app.sound.voice import Voice
from moderator_app.text import LANGUAGES, Language
from tools.sound import models
from tools.sound.compare import errors, units
from tools.sound.lines import all_lines

_RATE, _FRAMES_A_SECOND = 16_000, 100
# Whisper was trained on 30 seconds. A shorter window takes an eighth of the time, and mishears a little more.
_WINDOW = 8


@cache
def _whisper() -> WhisperModel:
    return WhisperModel(str(models.whisper_folder()), "cpu", compute_type="int8", cpu_threads=models.THREADS)


def _transcribe(sound: audio.Samples, lang: Language, window: int) -> str:
    """Whisper is told the language and nothing of the words."""
    whisper, speech = _whisper(), soxr.resample(sound, audio.RATE, _RATE)
    seconds = max(window, len(speech) // _RATE + 3)
    features = whisper.feature_extractor(np.pad(speech, (_RATE // 4, seconds * _RATE)))
    encoded = whisper.encode(features[:, : seconds * _FRAMES_A_SECOND])
    tokenizer = Tokenizer(whisper.hf_tokenizer, True, "transcribe", lang)
    start = [*tokenizer.sot_sequence, tokenizer.no_timestamps]
    (result,) = whisper.model.generate(encoded, [start], beam_size=1, max_length=40 + 20 * len(speech) // _RATE)
    return tokenizer.decode(result.sequences_ids[0]).strip()


def hear(sound: audio.Samples, lang: Language, window: int = _WINDOW) -> str:
    path = models.CACHE / "heard" / f"{lang}-{window}-{hashlib.sha256(sound.tobytes()).hexdigest()}"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(_transcribe(sound, lang, window), "utf-8")
    return path.read_text("utf-8")


def lines_to_hear(voice: Voice) -> Iterator[Msg]:
    """Every clip at least once, in a whole line."""
    seen: set[str] = set()
    for line in all_lines():
        if not voice.lacking(line) and (new := set(voice.clips(line)) - seen):
            seen |= new
            yield line


def words(line: Msg, lang: Language) -> str:
    return " ".join(phrase.words for phrase in phrases(line, lang))


def check(lang: Language, window: int) -> float:
    """Returns the share of syllables or words that were wrong, 号 apart."""
    voice = Voice(lang)
    lines = list(lines_to_hear(voice))
    wrong, besides = [], 0
    for line in lines:
        said, heard = words(line, lang), hear(voice.samples(line), lang, window)
        if count := errors(said, heard, lang):
            wrong.append(count)
            # Whisper tidies 4号16号 into "4、16号", and writes some as dates.
            besides += errors(*(re.sub("[号號日]", " ", part) for part in (said, heard)), lang)
            print(f"{count}  {said}  →  {heard}", flush=True)
    total, unit = sum(len(units(words(line, lang), lang)) for line in lines), "syllables" if lang == "zh" else "words"
    print(f"{lang}: {len(wrong)} of {len(lines)} lines, {sum(wrong)} of {total} {unit} ({sum(wrong) / total:.2%})")
    if lang == "zh":
        print(f"zh: {besides} ({besides / total:.2%}) if 号 is not counted")
    return besides / total


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("--window", type=int, default=_WINDOW, choices=range(1, 31), metavar="SECONDS")
    parser.add_argument("--most", type=float, default=2, metavar="PERCENT", help="fail above this (default: 2)")
    args = parser.parse_args()
    shares = [check(language, args.window) for language in ([args.lang] if args.lang else LANGUAGES)]
    sys.exit(100 * max(shares) > args.most)
