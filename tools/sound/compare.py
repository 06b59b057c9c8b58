"""Counts the syllables or words in which a transcript differs from what was said."""

import re

import cn2an
from num2words import num2words
from pypinyin import Style, pinyin

from moderator_app.text import Language

# The readings of one character, or the one spelling of a word.
Unit = frozenset[str]

_NUMBER = r"\d+(?:\.\d+)?"
_SOUND_ALIKE = {"knight": "night", "which": "witch", "for": "four", "to": "two", "too": "two", "won": "one"}
_SOUND_ALIKE |= {"roll": "role", "sear": "seer", "tide": "tied", "accept": "except", "armoured": "armored"}
_COMPOUNDS = ("dream weaver", "grave keeper", "anti clockwise")


def units(words: str, lang: Language) -> list[Unit]:
    words = re.sub(r"(?<!\d)321(?!\d)", "3 2 1", words.lower())
    if lang == "zh":
        words = re.sub(_NUMBER, lambda number: cn2an.an2cn(number[0]), words)
        signs = re.findall(r"\w", re.sub("[两兩]", "二", words))
        return [frozenset(pinyin(sign, Style.NORMAL, heteronym=True)[0]) for sign in signs]
    words = re.sub(_NUMBER, lambda number: f" {num2words(number[0])} ", words)
    words = " ".join(re.findall(r"[a-z]+", re.sub("['’]", "", words)))
    for compound in _COMPOUNDS:
        words = words.replace(compound, compound.replace(" ", ""))
    return [frozenset([_SOUND_ALIKE.get(word, word)]) for word in words.split()]


def errors(said: str, heard: str, lang: Language) -> int:
    """The edit distance."""
    heard_units = units(heard, lang)
    row = list(range(len(heard_units) + 1))
    for unit in units(said, lang):
        above, row = row, [row[0] + 1]
        for place, other in enumerate(heard_units):
            row.append(min(above[place] + unit.isdisjoint(other), above[place + 1] + 1, row[-1] + 1))
    return row[-1]


def contains(heard: str, said: str, lang: Language) -> bool:
    whole, part = units(heard, lang), units(said, lang)
    starts = range(len(whole) - len(part) + 1)
    return any(all(unit & other for unit, other in zip(part, whole[start:], strict=False)) for start in starts)
