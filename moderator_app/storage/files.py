"""Reading files as people really save them, and writing them whole or not at all."""

import codecs
import errno
import json
import os
import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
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
_UTF16 = ("utf-16-le", "utf-16-be")
_STRINGS = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?')
_BRACKETS = re.compile(r"[\[\]{}]")
# Past any real number, and short of what would overflow a float.
_HUGE = re.compile(r"[^\d.]\d{20}|[eE](?<=\d.)\+?0*[1-9]\d\d")
# What a Chinese input method leaves in place of syntax.
_LOOKALIKES = dict(zip("“”，：＝［］【】｛｝", '"",:=[][]{}', strict=True))
_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NO_MARKS = bytes(set(range(256)) - set(b'[]{}"'))
_AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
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
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EROFS):
        return msg("file.read_only" if error.errno == errno.EROFS else "file.full")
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
    if encodings[0] == "utf-8" and data.count(0, 0, 2000) > 1 and len(data) % 2 == 0:
        # UTF-16 with no BOM has a zero beside every line end and separator. A stray zero has not.
        little, big = (len(re.findall(r"[\t\n -~]", data[:2000].decode(name, "ignore"))) for name in _UTF16)
        encodings = [_UTF16[little < big]] if max(little, big) * 2 > data.count(0, 0, 2000) else encodings
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        text = text.lstrip("\ufeff").rstrip("\x1a")
        return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    raise refuse("file.encoding")


def _check_shape(text: str) -> str:
    """Returns the text without its strings."""
    if not text.strip():
        raise refuse("file.empty")
    bare = _STRINGS.sub("", text)
    steps = map(_DEPTH.__getitem__, _BRACKETS.findall(bare))
    if max(accumulate(steps), default=0) > MAX_DEPTH:
        raise refuse("file.too_deep", depth=MAX_DEPTH)
    return bare


def _syntax(text: str, line: int, column: int, format: str, detail: str) -> Refusal:
    found = "".join(text.split("\n")[line - 1 : line])[column - 1 : column]
    cause = msg("file.syntax", format=format, detail=detail)
    if found and found in _LOOKALIKES:
        cause = msg("file.lookalike", found=found, meant=_LOOKALIKES[found])
    elif found.isspace() and not found.isascii():
        cause = msg("file.odd_space")
    return at(msg("file.line", line=line, column=column), cause)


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


def _modest(number: str) -> float:
    if abs(value := float(number)) >= 1e20:
        raise ValueError
    return value


def _parse_plain_json(text: str) -> Any:
    """Five times quicker, but it cannot say what is wrong: it raises `ValueError` at the least doubt."""
    raw = text.encode()
    escapes = b"\\" in raw
    bare = raw.replace(b"\\\\", b"").replace(b'\\"', b"") if escapes else raw
    marks = bare.translate(_AS_STEPS, _NO_MARKS).replace(b'""', b"")
    steps = memoryview(b"".join(marks.split(b'"')[::2])).cast("b")
    if max(accumulate(steps), default=0) > MAX_DEPTH or b"0" * 20 in raw.translate(_AS_ZEROS):
        raise ValueError
    if escapes and b"\\u003" in raw:
        raise ValueError
    data = msgspec.json.Decoder(float_hook=_modest).decode(raw)
    # A key given twice loses a colon.
    if msgspec.json.encode(data).count(b":") != raw.count(b":"):
        raise ValueError
    return data


def parse_json(text: str) -> Any:
    with suppress(ValueError, msgspec.DecodeError):
        return _parse_plain_json(text)
    if _HUGE.search(_check_shape(text)):
        raise refuse("file.long_number")
    try:
        data = json.loads(text, object_pairs_hook=_object, parse_constant=_not_a_number)
        if "\\ud" in text or "\\uD" in text:
            # Half a surrogate pair could be neither stored nor shown.
            json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise _syntax(text, error.lineno, error.colno, "JSON", error.msg) from None
    except UnicodeEncodeError:
        raise refuse("file.encoding") from None
    except ValueError:
        raise refuse("file.long_number") from None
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
        raise _syntax(text, int(numbers[0]), int(numbers[1]), "TOML", detail) from None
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
        where = (place + _spelt_out(data, kind, path.rpartition("`$")[2].rstrip("`"), str(error))).lstrip(".")
        raise (at(where, cause) if where else Refusal(cause)) from None


def _spelt_out(data: Any, kind: type[Any], path: str, fault: str) -> str:
    """msgspec writes `[...]` for any key. The one at fault is the first without which that fault goes away."""

    def fails_with(table: dict[str, Any], items: list[tuple[str, Any]]) -> bool:
        table.clear()
        table.update(items)
        try:
            msgspec.convert(data, kind, str_keys=True)
        except (msgspec.ValidationError, OverflowError) as error:
            return str(error) == fault
        return False

    node, spelt = data, ""
    with ExitStack() as restore, suppress(LookupError, TypeError, AttributeError):
        for step in re.findall(r"\[\.\.\.\]|\[\d+\]|\.\w+", path):
            if step == "[...]":
                items = list(node.items())
                restore.callback(fails_with, node, items)
                count = bisect_left(range(len(items)), True, key=lambda n: fails_with(node, items[:n]))
                fails_with(node, items[:count])
                step = f".{items[count - 1][0]}"
            node, spelt = node[int(step[1:-1]) if step[0] == "[" else step[1:]], spelt + step[:80]
        return spelt
    return path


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
            with suppress(OSError):
                partial.unlink()
