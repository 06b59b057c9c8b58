"""Keeps released names importable from where they were. `moved.py` lists them."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from moderator_app.compat.moved import MOVED, RENAMED

_ROOT = "moderator_app."


class _Loader:
    """Loads what is left of a released module, if anything, and forwards the names that it no longer has."""

    def __init__(self, remains: Any, homes: tuple[str, ...]) -> None:
        self._remains, self._homes = remains, homes

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self._remains:
            self._remains.exec_module(module)
        vars(module)["__getattr__"] = lambda name: self._forward(module, name)

    def _forward(self, module: ModuleType, name: str) -> object:
        # `from package import submodule` asks here first, and must not set off the imports below.
        if name == "__all__" or not (name.startswith("_") or _is_submodule(module, name)):
            found = {key: value for home in self._homes for key, value in _names_in(home).items()}
            if name == "__all__":
                return [key for key in found | vars(module) if not key.startswith("_")]
            if name in found:
                return found[name]
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


def _names_in(home: str) -> dict[str, object]:
    names = vars(import_module(_ROOT + home))
    return names | {old: names[new] for old, new in RENAMED.get(home, {}).items()}


def _is_submodule(package: ModuleType, name: str) -> bool:
    return PathFinder.find_spec(f"{package.__name__}.{name}", vars(package).get("__path__", [])) is not None


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        module = name.removeprefix(_ROOT) if name.startswith(_ROOT) else ""
        homes = MOVED.get(module, ()) + ((module,) if module in RENAMED else ())
        if not homes:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(spec.loader, homes)  # type: ignore[assignment]
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())
