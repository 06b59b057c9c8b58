"""The rules of play. No Qt, files, clock or chance: a game is a `Setup` and a list of decisions.

`start`, `prompt` and `apply` are the way in.
"""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    # Loaded on first use: the home screen needs only `message`, and the engine imports every role.
    if name in ("start", "prompt", "apply"):
        return getattr(import_module(f"{__name__}.engine"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
