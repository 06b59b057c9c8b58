"""The user's settings, and where the data folder is."""

import locale
import os
import sys
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import platformdirs
from msgspec import Meta, Struct

from moderator_app.rules.message import Refusal
from moderator_app.rules.model.board import DealWay, Seconds
from moderator_app.storage.files import convert, decode, parse_json, read_bytes, write_bytes
from moderator_app.text import Language

FILE_NAME = "settings.json"
Volume = Annotated[int, Meta(ge=0, le=100)]


class Settings(Struct, frozen=True):
    # `None` follows the system; for the spoken lines, the window.
    language: Language | None = None
    spoken_language: Language | None = None
    theme: Literal["dark", "light"] = "dark"
    text_scale: Literal[100, 115, 130] = 100
    start_covered: bool = False
    discreet_at_dawn: bool = False
    # Times that replace those of every board.
    seconds: Seconds | None = None
    judge: str = ""
    geometry: str = ""
    # Whether seat numbers rise clockwise round the table, which decides what "clockwise" and "left" mean.
    seats_clockwise: bool = True
    # As they were last left.
    deal: DealWay = "lap"
    side_panel: bool = True
    scores_by_points: bool = False
    # Sound. `cover_sound` is a shipped track's name, or the judge's own files or folder.
    sound_offered: bool = False
    night_cover: bool = False
    cover_sound: tuple[str, ...] = ()
    bells: bool = False
    step_bell: bool = False
    voice: Literal["off", "night", "all"] = "off"
    muted: bool = False
    cover_volume: Volume = 60
    voice_volume: Volume = 100
    bell_volume: Volume = 80
    sound_device: str = ""
    # Keys that the judge has given another action, or none.
    keys: dict[str, str] = {}
    far_on_projector: bool = False


def default_data_dir() -> Path:
    """The user's data folder; for a stand-alone build, a `data` folder beside the program if there is one."""
    program = Path(sys.executable)
    beside = next((bundle for bundle in program.parents if bundle.suffix == ".app"), program).parent / "data"
    if getattr(sys, "frozen", False) and beside.is_dir():
        return beside
    return platformdirs.user_data_path("werewolf-moderator", appauthor=False)


def system_language() -> Language:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def load_settings(folder: Path) -> Settings:
    """A setting that cannot be read falls back to its default, so that the app still starts."""
    try:
        data = convert(parse_json(decode(read_bytes(folder / FILE_NAME))), dict[str, object])
    except (Refusal, OSError):
        return Settings()
    good = {}
    for name, value in data.items():
        try:
            convert({name: value}, Settings)
        except Refusal:
            continue
        good[name] = value
    return convert(good, Settings)


def save_settings(folder: Path, settings: Settings) -> None:
    write_bytes(folder / FILE_NAME, msgspec.json.format(msgspec.json.encode(settings)))
