"""Cuts a spoken line into phrases, each of which is one clip, named by its words."""

import re
from collections.abc import Iterator

from msgspec import Struct

from moderator_app.rules.message import Arg, Msg
from moderator_app.text import Language, last_two_joined, spans, text

# A whole sentence sounds better than a join, but takes a clip for every seat. These are said often enough.
_SEAT_WITHIN = {
    ("say.speak", "seat"),
    ("say.last_words", "seat"),
    ("say.votes_for", "target"),
}
_CUT, _NUMBER = "\x00", "\x01"
_MARKS = "，。？！：；、—,.?!:; "
_SENTENCE_END = re.compile(r"([。？！]|[.?!](?= |$))")
_NUMBERED_CLAUSE = re.compile(f"[^{_CUT}，：；,:;]*{_NUMBER}[^{_CUT}，：；,:;]*")
# Seconds of silence, by the mark that ends a phrase.
_PAUSES = (("。？！.?!；;", 0.4), ("，：—,:", 0.22), ("、", 0.16))
_JOIN = 0.04


class Phrase(Struct, frozen=True):
    words: str
    # Seconds of silence before the next one.
    pause: float

    @property
    def name(self) -> str:
        """The clip's file name, less its suffix: `女巫请睁眼`, `6号`, `witch-open-your-eyes`."""
        words = re.sub(r"['’]", "", self.words.lower())
        if re.search("[一-鿿]", words):
            return "".join(re.findall(r"\d+\.\d+|\w", words))
        return "-".join(re.findall(r"\d+\.\d+|\w+", words))


def _alone(line: Msg, name: str, spec: str, item: Arg, lang: Language) -> str:
    """One item of the list `name`, worded as the line's template words it."""
    single = Msg(line.key, {**line.args, name: item})
    return next(words for words, *field in spans(single, lang) if field == [name, spec])


def _marked(line: Msg, lang: Language) -> Iterator[str]:
    """The line's words, with a cut around whatever has too many values to be recorded in its sentence."""
    comma = "、" if lang == "zh" else ", "
    for words, name, spec in spans(line, lang):
        value = line.args.get(name)
        items = value if isinstance(value, tuple) else (value,)
        if not name or "|" in spec or value in (None, ()) or (line.key, name) in _SEAT_WITHIN:
            yield words
        elif spec.lower() == "seat":
            # Each seat has its own 号: "4、10 号" would be heard as 40.
            yield comma.join(_CUT + text("word.seat", lang, numbers=seat) + _CUT for seat in items)
        elif isinstance(value, int | float):
            yield _NUMBER + words
        elif isinstance(value, Msg):
            yield "".join(_marked(value, lang))
        elif isinstance(value, tuple):
            between = text("word.semicolon", lang) if spec == "clauses" else comma
            worded = [
                "".join(_marked(item, lang)) if isinstance(item, Msg) else _alone(line, name, spec, item, lang)
                for item in value
            ]
            yield (between + _CUT).join(last_two_joined(worded, spec, lang))
        else:
            yield words


def _pause(marks: str) -> float:
    return next((seconds for kind, seconds in _PAUSES if set(kind) & set(marks)), _JOIN)


def phrases(line: Msg, lang: Language) -> list[Phrase]:
    marked = _SENTENCE_END.sub(rf"\1{_CUT}", "".join(_marked(line, lang)))
    # A number takes its clause with it, so that the rest can be said where that number has no clip.
    marked = _NUMBERED_CLAUSE.sub(rf"{_CUT}\g<0>{_CUT}", marked).replace(_NUMBER, "")
    found: list[tuple[str, str]] = []
    for piece in marked.split(_CUT):
        words = piece.strip(_MARKS)
        before, _, after = piece.partition(words) if words else (piece, "", "")
        if found:
            found[-1] = (found[-1][0], found[-1][1] + before)
        if words:
            found.append((words, after))
    # Of the closing marks only a question's changes how the words are said.
    return [Phrase(words + "".join(re.findall("[?？]", marks)), _pause(marks)) for words, marks in found]
