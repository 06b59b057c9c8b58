"""Reading files as people really save them, and writing them whole or not at all."""

import codecs
import json
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from moderator_app.rules.message import Msg, Refusal, msg, refuse

T = TypeVar("T")

MAX_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 64

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRINGS = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?')
_BRACKETS = re.compile(r"[\[\]{}]")
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}


class FileError(Refusal):
    """A file that cannot be read or written. The reason names the file, the place and the cause."""

    def __init__(self, path: Path, cause: Msg, round: int | None = None) -> None:
        super().__init__(msg("file.error", file=str(path), cause=cause))
        self.path, self.cause, self.round = path, cause, round


class RoundError(Refusal):
    """A fault in one round of a record."""

    def __init__(self, round: int, cause: Msg) -> None:
        super().__init__(cause)
        self.round = round


def at(place: str | Msg, cause: Msg) -> Refusal:
    return refuse("file.at", place=place, cause=cause)


def os_cause(error: OSError) -> Msg:
    causes = {FileNotFoundError: "missing", IsADirectoryError: "folder", PermissionError: "denied"}
    return msg(f"file.{causes.get(type(error), 'system')}", detail=error.strerror or str(error))


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with a file into a `FileError`."""
    try:
        yield
    except FileError:
        raise
    except Refusal as refused:
        raise FileError(path, refused.reason, refused.round if isinstance(refused, RoundError) else None) from None
    except OSError as error:
        raise FileError(path, os_cause(error)) from error


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    with path.open("rb") as file:
        data = file.read(min(os.fstat(file.fileno()).st_size or limit, limit) + 1)
    if len(data) > limit:
        raise refuse("file.too_big", megabytes=limit / 2**20)
    return data


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or GBK, with or without a BOM. Lines end in a line feed."""
    encodings = [name for bom, name in _BOMS if data.startswith(bom)][:1] or ["utf-8", "gb18030"]
    if encodings[0] == "utf-8" and b"\0" in data[:2000]:
        little = data[1:2000:2].count(0) >= data[0:2000:2].count(0)
        encodings = ["utf-16-le" if little else "utf-16-be"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    raise refuse("file.encoding")


def _check_shape(text: str) -> None:
    if not text.strip():
        raise refuse("file.empty")
    steps = map(_DEPTH.__getitem__, _BRACKETS.findall(_STRINGS.sub("", text)))
    if max(accumulate(steps), default=0) > MAX_DEPTH:
        raise refuse("file.too_deep", depth=MAX_DEPTH)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise refuse("file.key_twice", name=key.encode("utf-8", "replace").decode())
            seen.add(key)
    return found


def _not_a_number(name: str) -> None:
    raise refuse("file.bad_value", value=name)


def parse_json(text: str) -> Any:
    _check_shape(text)
    try:
        data = json.loads(text, object_pairs_hook=_object, parse_constant=_not_a_number)
        if "\\ud" in text or "\\uD" in text:
            # Half a surrogate pair could be neither stored nor shown.
            json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        place = msg("file.line", line=error.lineno, column=error.colno)
        raise at(place, msg("file.syntax", format="JSON", detail=error.msg)) from None
    except UnicodeEncodeError:
        raise refuse("file.encoding") from None
    except ValueError:
        raise refuse("file.long_number") from None
    return data


def parse_toml(text: str) -> dict[str, Any]:
    _check_shape(text)
    if re.search(rf"^[^#=\n]*?(?:\.[^.#=\n]*+){{{MAX_DEPTH}}}", text, re.MULTILINE):
        raise refuse("file.too_deep", depth=MAX_DEPTH)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        detail, _, where = str(error).partition(" (at ")
        numbers = re.findall(r"\d+", where) or [text.count("\n") + 1, 1]
        place = msg("file.line", line=int(numbers[0]), column=int(numbers[1]))
        raise at(place, msg("file.syntax", format="TOML", detail=detail)) from None
    except RecursionError:
        raise refuse("file.too_deep", depth=MAX_DEPTH) from None
    except ValueError:
        raise refuse("file.long_number") from None


_FAULTS = (
    (r"Object missing required field `(?P<name>.*)`", "file.missing_field"),
    (r"Object contains unknown field `(?P<name>.*)`", "file.unknown_field"),
    (r"Invalid (?:enum )?value (?P<value>.*)", "file.bad_value"),
    (r"Expected `(?P<wanted>[^`]*)`, got `(?P<got>[^`]*)`", "file.wrong_type"),
    (r"Expected `\w+` (?P<bound>[<>]=? .*)", "file.out_of_range"),
)


def convert(data: Any, kind: type[T], place: str = "") -> T:
    """Check parsed data against a type. A fault is refused with the path of its field under `place`."""
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except (msgspec.ValidationError, OverflowError) as error:
        fault, _, path = str(error).partition(" - at ")
        cause = msg("file.invalid", detail=fault)
        for pattern, key in _FAULTS:
            if found := re.fullmatch(pattern, fault, re.DOTALL):
                cause = msg(key, **{name: value[:80] for name, value in found.groupdict().items()})
                break
        where = (place + path.rpartition("`$")[2].rstrip("`")).lstrip(".")
        raise (at(where, cause) if where else Refusal(cause)) from None


def write_bytes(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    partial = path.with_name(f".{path.name}.partial")
    with naming(path):
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
