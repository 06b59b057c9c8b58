"""Writing a JSON file only after checking that the app could read it back."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from moderator_app.rules.message import Refusal, msg, refuse
from moderator_app.storage.files import FileError, parse_json, write_bytes


def write_readable(path: Path, data: bytes, limit: int, read: Callable[[Any], object]) -> None:
    """Write JSON only if it is within `limit` and `read` takes it. Raises `FileError`."""
    try:
        if len(data) > limit:
            raise refuse("file.too_big", megabytes=limit / 2**20)
        read(parse_json(data.decode()))
    except Refusal as refused:
        raise FileError(path, msg("file.not_written", cause=refused.reason)) from None
    write_bytes(path, data)
