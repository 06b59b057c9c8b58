"""How each clip is to be rendered, and the list of how each shipped one was."""

import re
import tomllib
from pathlib import Path
from typing import Any

import msgspec
import tomli_w

from moderator_app.sound.voice import SHIPPED
from moderator_app.text import Language
from tools.sound.lines import needed_clips


class Take(msgspec.Struct, frozen=True):
    words: str
    # As they are spelled for the model.
    spoken: str
    speed: float


def read_advice(lang: Language) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("takes.toml").read_text("utf-8"))[lang]


def wanted(lang: Language) -> dict[str, Take]:
    takes, done, advice = {}, rendered(lang), read_advice(lang)
    for name, words in needed_clips(lang).items():
        spoken = words if words[-1] in "?？" else words + advice["full_stop"]
        for pattern, spelling in advice["spelling"].items():
            spoken = re.sub(pattern, spelling, spoken)
        # A speed that mend.py has found is kept.
        takes[name] = Take(words, spoken, done[name].speed if name in done else advice["speed"])
    return takes


def rendered(lang: Language) -> dict[str, Take]:
    path = SHIPPED / lang / "clips.toml"
    takes = msgspec.toml.decode(path.read_bytes(), type=dict[str, Take]) if path.exists() else {}
    return {name: take for name, take in takes.items() if (SHIPPED / lang / f"{name}.ogg").exists()}


def keep(lang: Language, takes: dict[str, Take]) -> None:
    listing = tomli_w.dumps(msgspec.to_builtins(dict(sorted(takes.items()))))
    (SHIPPED / lang / "clips.toml").write_text(
        f"# Written by tools/sound/render.py.\n\n{listing}", "utf-8", newline="\n"
    )


def outdated(lang: Language) -> dict[str, Take]:
    done = rendered(lang)
    return {name: take for name, take in wanted(lang).items() if done.get(name) != take}
