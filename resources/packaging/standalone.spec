# PyInstaller's recipe. build.py runs it, and gives it the icon.
import sys
from pathlib import Path

from moderator_app import __version__

NAME = "werewolf-moderator"
HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
PACKAGE = ROOT / "moderator_app"
ICON = sys.argv[1]


def files(folder, inside):
    found = (path for path in folder.rglob("*") if path.is_file() and not path.is_relative_to(HERE))
    kept = (path for path in found if path.suffix not in (".py", ".pyc"))
    return [(str(path), str(inside / path.parent.relative_to(folder))) for path in kept]


# Roles, commands and screens are found by name at run time, so every module is named here.
modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in PACKAGE.rglob("*.py")]
# The same places as in a wheel, where paths.py looks for them.
bundled = Path("moderator_app", "_bundled")
analysis = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(ROOT)],
    hiddenimports=[
        *(name.removesuffix(".__init__") for name in modules if not name.endswith("__main__")),
        "PySide6.QtMultimedia",
        # QtMultimedia cannot be loaded without it. The app opens no connection.
        "PySide6.QtNetwork",
    ],
    datas=[
        *files(PACKAGE, Path("moderator_app")),
        *files(ROOT / "boards", bundled / "boards"),
        *files(ROOT / "resources", bundled / "resources"),
    ],
    excludes=["tkinter", "pytest", "hypothesis", "mypy", "openpyxl", "setuptools"],
)
contents = analysis.binaries + analysis.datas
if sys.platform == "linux":
    # A USB stick's file system has no links, and these libraries find each other without them.
    contents = [entry for entry in contents if entry[2] != "SYMLINK"]

archive = PYZ(analysis.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program(NAME, console=False)]
if sys.platform == "win32":
    # A program without a console cannot print there, so the commands get one of their own.
    programs.append(program(f"{NAME}-cli", console=True))
folder = COLLECT(*programs, contents, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{NAME}.app", icon=ICON, version=__version__, info_plist={"NSHighResolutionCapable": True})
