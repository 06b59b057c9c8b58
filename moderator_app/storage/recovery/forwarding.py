"""Where the data went when the judge carried on in another folder, so that the next launch finds it."""

import json
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from moderator_app.rules.message import Refusal
from moderator_app.storage.files import convert, decode, parse_json, read_bytes, write_bytes

NOTE_NAME = "moved-to.txt"
FOLDER_NAME = "werewolf-moderator"
_RESERVED = 2048


def _fallback_file() -> Path:
    """For folders that cannot take a note: read-only ones, and unplugged drives."""
    return platformdirs.user_config_path(FOLDER_NAME, appauthor=False) / "moved.json"


def _fallback_notes() -> dict[str, str]:
    with suppress(Refusal, OSError):
        return convert(parse_json(decode(read_bytes(_fallback_file()))), dict[str, str])
    return {}


def reserve(folder: Path) -> None:
    """Keep a blank note ready, since a full disk has no room for a new file."""
    with suppress(OSError), (folder / NOTE_NAME).open("xb") as note:
        note.write(b" " * _RESERVED)


def forward(old: Path, new: Path | None) -> bool:
    """Note that the data of `old` is in `new`; `None` clears the note. Returns whether that could be saved."""
    key, place = str(old.absolute()), str(new.absolute()) if new else ""
    if new and _moved_to(new):
        forward(new, None)
    reserve(old)
    noted = False
    with suppress(OSError):
        with (old / NOTE_NAME).open("r+b") as note:
            note.write(place.encode().ljust(_RESERVED))
        noted = True
    notes = _fallback_notes()
    if key in notes or not noted:
        with suppress(Refusal, OSError):
            _fallback_file().parent.mkdir(parents=True, exist_ok=True)
            write_bytes(_fallback_file(), json.dumps(notes | {key: place}, indent=1).encode())
    return _moved_to(old) == (Path(place) if place else None)


def _moved_to(folder: Path) -> Path | None:
    place = _fallback_notes().get(str(folder.absolute()))
    if place is None:
        with suppress(Refusal, OSError):
            place = decode(read_bytes(folder / NOTE_NAME)).strip(" \n\0")
    return Path(place) if place and "\0" not in place and Path(place).is_absolute() else None


def trail(folder: Path) -> list[Path]:
    """`folder`, then each folder that its data moved to."""
    folders = [folder]
    while (following := _moved_to(folders[-1])) and following not in map(Path.absolute, folders):
        folders.append(following)
    return folders


def current_folder(folder: Path) -> Path:
    return trail(folder)[-1]


def vacant(chosen: Path) -> Path:
    """The chosen folder if it is empty, else a new one inside it, so that nothing there is overwritten."""
    with suppress(OSError):
        if any(chosen.iterdir()):
            names = (FOLDER_NAME if number == 1 else f"{FOLDER_NAME}-{number}" for number in count(1))
            return next(chosen / name for name in names if not (chosen / name).exists())
    return chosen
