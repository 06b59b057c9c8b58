"""Gathering the licences of the files that a build bundles."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
_OWN = (ROOT / "moderator_app", ROOT / "boards", ROOT / "docs", ROOT / "resources")
_LICENCE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi", ".so", ".pyd")
# Their wheels have no licence text, so it is kept in `qt`.
_QT = ("pyside6", "shiboken6")
_COMMON = Path("/usr/share/common-licenses")

# For each part of the build, its licence files by the names that they are given.
Parts = dict[str, dict[str, Path]]


def _texts(package: Distribution) -> dict[str, Path]:
    if package.name.lower().startswith(_QT):
        return {path.name: path for path in (HERE / "qt").iterdir()}
    found = [
        file
        for file in package.files or ()
        if file.suffix not in _CODE and (_LICENCE.search(file.name) or "licenses" in file.parts)
    ]
    if not found:
        raise SystemExit(f"{package.name} would be bundled, but it has no licence file.")
    return {re.sub(r"^[^/]+\.dist-info/(licenses/)?", "", file.as_posix()): Path(file.locate()) for file in found}


def _python_packages(files: set[Path]) -> tuple[Parts, set[Path]]:
    """Also gives the files that none of them has."""
    parts, rest = {}, set(files)
    for package in distributions():
        if bundled := files & {Path(file.locate()).resolve() for file in package.files or ()}:
            parts[f"{package.name}-{package.version}"] = _texts(package)
            rest -= bundled
    return parts, rest


def _debian_packages(files: set[Path]) -> tuple[Parts, set[Path]]:
    """Linux's own libraries. Also gives the files that no package has."""
    if not (files and shutil.which("dpkg-query")):
        return {}, files
    # dpkg may know /usr/lib as /lib, so each is asked for by its name.
    asked = ["dpkg-query", "--search", *(f"*/{file.name}" for file in files)]
    parts: Parts = {}
    rest = set(files)
    for line in subprocess.run(asked, capture_output=True, text=True).stdout.splitlines():
        owner, _, path = line.rpartition(": ")
        name = owner.partition(":")[0]
        terms = Path("/usr/share/doc", name, "copyright")
        if Path(path).resolve() in files and terms.is_file():
            cited = re.findall(rf"{_COMMON}/([\w.-]*\w)", terms.read_text("utf-8", "replace"))
            parts[name] = {"copyright": terms} | {each: _COMMON / each for each in cited if (_COMMON / each).is_file()}
            rest.discard(Path(path).resolve())
    return parts, rest


def _python() -> Parts:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    # conda's Python for Windows calls it LICENSE_PYTHON.txt.
    return {f"Python-{sys.version.split()[0]}": {"LICENSE.txt": min(Path(folder).glob("LICENSE*.txt"))}}


def write_licences(sources: Iterable[str], folder: Path) -> list[str]:
    """Gives each part a folder in `folder`. Returns the names of the bundled files whose licence was not found."""
    files = {Path(source).resolve() for source in sources}
    packages, files = _python_packages({file for file in files if not any(map(file.is_relative_to, _OWN))})
    # Python's own modules are too many to ask dpkg about.
    system, files = _debian_packages({file for file in files if file.suffix != ".py"})
    font = {"Noto-Sans-CJK-SC": {"OFL.txt": ROOT / "resources" / "fonts" / "OFL.txt"}}
    parts = _python() | font | packages | system
    for part, texts in parts.items():
        for name, source in texts.items():
            (folder / part / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / part / name)
    unknown = sorted(file.name for file in files if not file.is_relative_to(Path(sys.base_prefix).resolve()))
    lines = ["This program bundles the following. Each has its licence in the folder of its name.", ""]
    lines += sorted(parts, key=str.lower)
    if unknown:
        lines += ["", "These files come from the system that built it. No licence was found for them.", "", *unknown]
    (folder / "README.txt").write_text("\n".join(lines) + "\n", "utf-8")
    return unknown
