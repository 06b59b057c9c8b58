"""Build the stand-alone folder for this system: `uv run --group package python resources/packaging/build.py`."""

import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

NAME = "werewolf-moderator"
HERE = Path(__file__).resolve().parent
# The icon's format, and the largest size that it takes.
ICONS = {"win32": ("ico", 256), "darwin": ("icns", 1024), "linux": ("png", 256)}


def draw_icon(folder: Path, platform: str) -> Path:
    kind, size = ICONS.get(platform, ICONS["linux"])
    reader, path = QImageReader(str(HERE.parent / "icon.svg")), folder / f"icon.{kind}"
    reader.setScaledSize(QSize(size, size))
    if not reader.read().save(str(path)):
        raise SystemExit(f"Qt could not draw {path.name}: {reader.errorString()}")
    return path


def replace_program(built: list[Path], target: Path) -> None:
    """Put a new build in place of an old one. The games in `data` stay."""
    (target / "data").mkdir(parents=True, exist_ok=True)
    for part in built:
        old = target / part.name
        if old.is_dir():
            shutil.rmtree(old)
        old.unlink(missing_ok=True)
        shutil.move(part, old)


def main() -> None:
    parser = ArgumentParser(description="Build the stand-alone folder for this system.")
    parser.add_argument("--into", type=Path, default=HERE.parents[1] / "dist", metavar="DIR", help="default: dist")
    target = parser.parse_args().into.resolve() / NAME
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        icon, licences = draw_icon(work, sys.platform), work / "licences"
        places = ["--workpath", str(work / "work"), "--distpath", str(work / "dist")]
        recipe = [str(HERE / "standalone.spec"), "--", str(icon), str(licences)]
        if subprocess.run([sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, *recipe]).returncode:
            raise SystemExit("PyInstaller failed. It comes with: uv run --group package")
        built = [work / "dist" / f"{NAME}.app"] if sys.platform == "darwin" else [*(work / "dist" / NAME).iterdir()]
        built.append(licences)
        # A Linux program cannot hold its icon; a launcher can point to this one.
        replace_program([*built, icon] if sys.platform == "linux" else built, target)
    print(f"Built {target}")


if __name__ == "__main__":
    main()
