"""Reading files in any likely encoding, with errors that name the place, and writing them whole or not at all."""

import errno
import json
import os
import re
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from moderator_app.rules.message import Msg, Refusal, msg, refuse

T = TypeVar("T")

MAX_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 64

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030")
# Excel saves Big5 in Taiwan and cp1252 in the West. Only lists may be these: a board in GBK can pass for Big5.
LIST_ENCODINGS = (*ENCODINGS, "big5hkscs", "cp1252")

# Seconds between tries at a file that another program holds.
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_STRINGS = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?')
# A whole number longer than any real one. A far longer one would overflow a float.
_LONG_WHOLE = re.compile(r"(?<![0-9.])[0-9]{20}")
# The full-width punctuation that a Chinese input method types in place of JSON's or TOML's.
_LOOKALIKES = dict(zip("“”，：＝［］【】｛｝", '"",:=[][]{}', strict=True))
_BRACKET = re.compile(r"[\[\]{}]")


class FileError(Refusal):
    """A file that cannot be read or written. The reason names the file, the place and the cause."""

    def __init__(self, path: Path, cause: Msg, round: int | None = None) -> None:
        super().__init__(msg("file.error", file=str(path), cause=cause))
        self.path, self.cause, self.round = path, cause, round

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from a worker process."""
        return FileError, (self.path, self.cause, self.round)


class RoundError(Refusal):
    """A fault in one round of a record."""

    def __init__(self, round: int, cause: Msg) -> None:
        super().__init__(cause)
        self.round = round


def at(place: str | Msg, cause: Msg) -> Refusal:
    """A refusal that says where in a file the fault is."""
    return refuse("file.at", place=place, cause=cause)


def field_path(*names: str) -> str:
    """A place in a file, as an error names it."""
    return ".".join(names)


def os_cause(error: OSError) -> Msg:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EROFS):
        return msg("file.read_only" if error.errno == errno.EROFS else "file.full")
    causes = {FileNotFoundError: "file.missing", IsADirectoryError: "file.folder", PermissionError: "file.denied"}
    return msg(causes.get(type(error), "file.system"), detail=error.strerror or str(error))


@contextmanager
def file_errors(path: Path) -> Iterator[None]:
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


def decode(data: bytes, encodings: tuple[str, ...] = ENCODINGS) -> str:
    """By default UTF-8, UTF-16 or GBK, with or without a BOM. Lines end in a line feed."""
    try:
        text = data.decode(_encoding(data, encodings))
    except UnicodeDecodeError:
        raise refuse("file.encoding") from None
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes, encodings: tuple[str, ...]) -> str:
    # The app's own files are plain UTF-8, so launch is spared chardet: 17 ms to import, 250 ms at its first use.
    if b"\0" not in data and data.decode(errors="ignore").encode() == data:
        return "utf-8"
    import chardet  # noqa: PLC0415

    found = chardet.detect(
        data, max_bytes=len(data), include_encodings=encodings, no_match_encoding="gb18030", compat_names=False
    )
    return found["encoding"] or "utf-8"


def _check_shape(text: str) -> str:
    """Refuses text that is empty or nested too deep. Returns it without its strings."""
    if not text.strip():
        raise refuse("file.empty")
    bare = _STRINGS.sub("", text)
    depths = accumulate(1 if bracket[0] in "[{" else -1 for bracket in _BRACKET.finditer(bare))
    if any(depth > MAX_DEPTH for depth in depths):
        raise refuse("file.too_deep", depth=MAX_DEPTH)
    return bare


def _syntax_error(text: str, line: int, column: int, format: str, detail: str) -> Refusal:
    found = "".join(text.split("\n")[line - 1 : line])[column - 1 : column]
    cause = msg("file.syntax", format=format, detail=detail)
    if found and found in _LOOKALIKES:
        cause = msg("file.lookalike", found=found, meant=_LOOKALIKES[found])
    elif found.isspace() and not found.isascii():
        cause = msg("file.odd_space")
    return at(msg("file.line", line=line, column=column), cause)


def _dict_of_unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise refuse("file.key_twice", name=key.encode("utf-8", "replace").decode())
            seen.add(key)
    return found


def _refuse_constant(name: str) -> None:
    raise refuse("file.bad_value", value=name)


def _bounded_float(number: str) -> float:
    if abs(value := float(number)) >= 1e20:
        raise refuse("file.long_number")
    return value


def parse_json(text: str) -> Any:
    if _LONG_WHOLE.search(_check_shape(text)):
        raise refuse("file.long_number")
    try:
        data = json.loads(
            text, object_pairs_hook=_dict_of_unique_keys, parse_float=_bounded_float, parse_constant=_refuse_constant
        )
        if "\\ud" in text or "\\uD" in text:
            # Half a surrogate pair could be neither stored nor shown.
            json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        detail = re.sub("( starting)? at$", "", error.msg)
        raise _syntax_error(text, error.lineno, error.colno, "JSON", detail) from None
    except UnicodeEncodeError:
        raise refuse("file.encoding") from None
    return data


def parse_toml(text: str) -> dict[str, Any]:
    bare = _check_shape(text)
    if re.search(r"[^\d.]\d{20}|0[xob]\w{16}", re.sub("#.*|_", "", bare)):
        raise refuse("file.long_number")
    # A dotted key nests too.
    if any(key.count(".") >= MAX_DEPTH for key in re.split(r"#.*|[=,\n]", bare)):
        raise refuse("file.too_deep", depth=MAX_DEPTH)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        detail, _, where = str(error).rpartition(" (at ")
        numbers = re.findall(r"\d+", where) or [text.count("\n") + 1, 1]
        raise _syntax_error(text, int(numbers[0]), int(numbers[1]), "TOML", detail) from None
    except RecursionError:
        raise refuse("file.too_deep", depth=MAX_DEPTH) from None
    except ValueError:
        raise refuse("file.long_number") from None


def read_toml(path: Path, limit: int, newest_version: int) -> dict[str, Any]:
    """The file's data without its `version`, which is 1 if it is not given. Refuses a newer version."""
    data = parse_toml(decode(read_bytes(path, limit)))
    if convert(data.pop("version", 1), int, "version") > newest_version:
        raise refuse("file.newer")
    return data


def toml_files(folder: Path) -> list[Path]:
    """Sorted, and without hidden files: macOS leaves a `._` twin beside each file on a USB stick."""
    return sorted(folder.glob("[!.]*.[tT][oO][mM][lL]"))


_TYPE_NAMES: dict[type, str] = {dict: "object", list: "array", type(None): "null"}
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
        where = (place + _path_with_keys(data, path.rpartition("`$")[2].rstrip("`"), fault)).lstrip(".")
        raise (at(where, cause) if where else Refusal(cause)) from None


def _path_with_keys(data: Any, path: str, fault: str) -> str:
    """msgspec writes `[...]` for any key. The one meant is the first whose value has the type that it did not want."""
    if "[...]" in path:
        for place, value in _values(data, re.findall(r"\[\.\.\.\]|\[\d+\]|\.\w+", path)):
            if fault.endswith(f"got `{_TYPE_NAMES.get(type(value), type(value).__name__)}`"):
                return place
    return path.replace("[...]", ".*")


def _values(node: Any, steps: list[str], place: str = "") -> Iterator[tuple[str, Any]]:
    """Every value that a path may lead to, with its place."""
    if not steps:
        yield place, node
    elif isinstance(node, dict):
        for key in node if steps[0] == "[...]" else node.keys() & {steps[0][1:]}:
            yield from _values(node[key], steps[1:], field_path(place, str(key)[:80]))
    elif isinstance(node, list) and (index := steps[0][1:-1]).isdigit() and int(index) < len(node):
        yield from _values(node[int(index)], steps[1:], place + steps[0])


def retry_while_denied(act: Callable[[], T]) -> T:
    """Retry while access is denied: on Windows a virus scanner holds each new file for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return act()
        time.sleep(pause)
    return act()


def write_bytes(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    partial = path.with_name(f".{path.name}.partial")
    with file_errors(path):
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            retry_while_denied(lambda: partial.replace(path))
        finally:
            with suppress(OSError):
                partial.unlink()
