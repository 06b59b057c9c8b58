"""The catalogue that turns a `Msg` into Chinese or English. It needs no Qt.

The key `area.name` is the entry `name` of `resources/text/area.toml`, which is read on first use. A role's
own words are in `resources/text/roles/`, under their full keys. In a template, `{x}` is the argument as it
is, `{x:seat}` one seat or several (`{x:Seat}` to open a sentence), `{x:points}` a signed number,
`{x:one|many}` the word that fits the count, and `{x:area}` the entry of that area which `x` names.
"""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter
from typing import Literal

from moderator_app.paths import RESOURCES
from moderator_app.rules.message import Arg, Msg

Language = Literal["zh", "en"]
LANGUAGES: tuple[Language, ...] = ("zh", "en")

_FOLDER = RESOURCES / "text"
_SEPARATOR = {"zh": "、", "en": ", "}
Entries = dict[str, dict[str, str]]


def _read(path: Path) -> Entries:
    return tomllib.loads(path.read_text("utf-8"))


@cache
def _areas() -> frozenset[str]:
    return frozenset(path.stem for path in _FOLDER.glob("*.toml"))


@cache
def _area(name: str) -> Entries:
    return _read(_FOLDER / f"{name}.toml")


@cache
def _role_words() -> Entries:
    return {key: entry for path in (_FOLDER / "roles").glob("*.toml") for key, entry in _read(path).items()}


def _entry(key: str) -> dict[str, str] | None:
    area, _, name = key.partition(".")
    return (_area(area).get(name) if area in _areas() else None) or _role_words().get(key)


def has(key: str) -> bool:
    return _entry(key) is not None


def entries() -> Entries:
    """The whole catalogue."""
    return {f"{area}.{name}": entry for area in _areas() for name, entry in _area(area).items()} | _role_words()


def missing(message: Msg) -> str:
    """The stand-in for a text that the catalogue lacks, as in a record from another version."""
    return " ".join([message.key, *map(str, message.args.values())])


@lru_cache(maxsize=4096)
def _template(key: str, lang: Language) -> list[tuple[str, str | None, str | None, str | None]] | None:
    entry = _entry(key)
    return list(Formatter().parse(entry[lang])) if entry else None


def render(message: Msg, lang: Language) -> str:
    """The message in this language. A key or argument that is missing gives the key and its arguments, not an error."""
    return "".join([words for words, _, _ in spans(message, lang)])


def spans(message: Msg, lang: Language) -> list[tuple[str, str, str]]:
    """The pieces that `render` joins, as (words, argument name, format). The template's own have no argument name."""
    parts, found = _template(message.key, lang), []
    if parts is None:
        return [(missing(message), "", "")]
    for literal, name, spec, _ in parts:
        found.append((literal, "", ""))
        if name in message.args:
            found.append((_formatted(message.args[name], spec or "", lang), name, spec or ""))
        elif name:
            return [(missing(message), "", "")]
    return found


def text(key: str, lang: Language, /, **args: Arg) -> str:
    return render(Msg(key, args), lang)


def number(value: float) -> str:
    return f"{round(value, 2) + 0:.10g}".replace("-", "−")


def points(value: float) -> str:
    """A number with its sign: +2, −0.5, 0."""
    return f"+{number(value)}" if round(value, 2) > 0 else number(value)


def _formatted(value: Arg, spec: str, lang: Language) -> str:
    if spec in ("seat", "Seat"):
        words = _seats(value if isinstance(value, tuple) else () if value is None else (value,), lang)
        return words[:1].upper() + words[1:] if spec == "Seat" else words
    if "|" in spec:
        return spec.split("|")[(len(value) if isinstance(value, tuple) else value) != 1]
    if isinstance(value, tuple):
        if spec == "sentences":
            return ("" if lang == "zh" else " ").join(_formatted(item, "", lang) for item in value)
        if spec == "clauses":
            return text("word.semicolon", lang).join(_formatted(item, "", lang) for item in value)
        return _SEPARATOR[lang].join(last_two_joined([_formatted(item, spec, lang) for item in value], spec, lang))
    if isinstance(value, Msg):
        return render(value, lang)
    if isinstance(value, int | float) and spec in ("", "points"):
        return points(value) if spec else number(value)
    if spec == "aside":
        return text("word.aside", lang, text=value) if value else ""
    if value is None:
        return ""
    return text(f"{spec}.{value}", lang) if spec else str(value)


def last_two_joined(items: list[str], spec: str, lang: Language) -> list[str]:
    """Roles in English end with "and". Without it, "except the Mask, Gargoyle, open your eyes" wakes the Gargoyle."""
    return [*items[:-2], " and ".join(items[-2:])] if (spec, lang) == ("role", "en") else items


def _seats(seats: tuple[Arg, ...], lang: Language) -> str:
    key = "word.nobody" if not seats else "word.seat" if len(seats) == 1 else "word.seats"
    return text(key, lang, numbers=_SEPARATOR[lang].join(map(str, seats)))
