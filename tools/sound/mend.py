"""Renders each clip that Whisper mishears at other speeds, and keeps the take whose lines are heard best."""

from argparse import ArgumentParser
from collections import Counter

from msgspec.structs import replace

from moderator_app.rules.message import Msg
from moderator_app.sound.phrasing import phrases
from moderator_app.sound.voice import SHIPPED, Voice
from moderator_app.text import LANGUAGES, Language
from tools.sound import takes
from tools.sound.check import hear, lines_to_hear, words
from tools.sound.compare import contains, errors
from tools.sound.render import SPEAKERS, write_clip


def _suspects(voice: Voice, lines: list[Msg]) -> list[str]:
    """The clips whose words are not in a transcript, the most often missed first."""
    missed: Counter[str] = Counter()
    for line in lines:
        heard, parts = hear(voice.samples(line), voice.lang), phrases(line, voice.lang)
        if wrong := errors(words(line, voice.lang), heard, voice.lang):
            for phrase in parts:
                if len(parts) == 1 or not contains(heard, phrase.words, voice.lang):
                    missed[phrase.name] += wrong
    return [name for name, _ in missed.most_common()]


def mend(lang: Language, names: list[str], tries: int | None) -> None:
    voice, speaker, done = Voice(lang), SPEAKERS[lang](), takes.rendered(lang)
    lines = list(lines_to_hear(voice))

    def wrong(name: str) -> int:
        using = (line for line in lines if name in voice.clips(line))
        return sum(errors(words(line, lang), hear(voice.samples(line), lang), lang) for line in using)

    for name in [name for name in names if name in done] if names else _suspects(voice, lines):
        path = SHIPPED / lang / f"{name}.ogg"
        first = least = wrong(name)
        best = path.read_bytes()
        try:
            for speed in takes.read_advice(lang)["other_speeds"][:tries]:
                if not least:
                    break
                write_clip(lang, name, speaker.speak(done[name].spoken, speed), speaker.rate)
                if (count := wrong(name)) < least:
                    least, best, done[name] = count, path.read_bytes(), replace(done[name], speed=speed)
        finally:
            path.write_bytes(best)
            takes.keep(lang, done)
        print(f"{lang}/{name}.ogg: {first} → {least}", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="CLIP", help="only these (default: all that are misheard)")
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("--tries", type=int, metavar="N", help="only the first N speeds")
    args = parser.parse_args()
    for language in [args.lang] if args.lang else LANGUAGES:
        mend(language, args.names, args.tries)
