"""The data folders that have been opened here, so that one which has gone is not taken for a new one."""

import json
from contextlib import suppress
from pathlib import Path

import platformdirs

from moderator_app.rules.message import Refusal
from moderator_app.storage.files import convert, decode, parse_json, read_bytes, write_bytes

_KEPT = 50


def _file() -> Path:
    """Not in the app's own folder, which on Windows and macOS is the data folder that may go."""
    return platformdirs.user_config_path() / "werewolf-moderator-folders.json"


def _known() -> list[str]:
    with suppress(Refusal, OSError):
        return convert(parse_json(decode(read_bytes(_file()))), list[str])
    return []


def is_known(folder: Path) -> bool:
    return str(folder.absolute()) in _known()


def remember(folder: Path) -> None:
    """Add a folder to the list. A failure is ignored, so that the app still starts."""
    if not is_known(folder):
        with suppress(Refusal, OSError):
            _file().parent.mkdir(parents=True, exist_ok=True)
            write_bytes(_file(), json.dumps([*_known(), str(folder.absolute())][-_KEPT:], indent=1).encode())
