# PyInstaller's recipe. build.py runs it, and gives it the icon and a folder for the licences.
import runpy
import sys
from pathlib import Path

from moderator_app import __version__

NAME = "werewolf-moderator"
HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
PACKAGE = ROOT / "moderator_app"
ICON, LICENCES = sys.argv[1:3]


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
        *files(ROOT / "docs", bundled / "docs"),
        *files(ROOT / "resources", bundled / "resources"),
    ],
    # readline is under the GPL, and the app has no use for it.
    excludes=["readline", "tkinter", "pytest", "hypothesis", "mypy", "openpyxl", "setuptools"],
)
# So is Qt's on-screen keyboard, which PyInstaller takes along with the input methods.
contents = [entry for entry in analysis.binaries + analysis.datas if "virtualkeyboard" not in entry[0].lower()]
if sys.platform == "linux":
    # A USB stick's file system has no links, and these libraries find each other without them.
    contents = [entry for entry in contents if entry[2] != "SYMLINK"]

# The scripts include PyInstaller's own. A link or a namespace package has no source, and the zip is Python's.
entries = [entry for entry in [*contents, *analysis.pure, *analysis.scripts] if entry[0] != "base_library.zip"]
sources = [source for _, source, kind in entries if kind != "SYMLINK" and source not in (None, "-")]
for name in runpy.run_path(str(HERE / "licences.py"))["write_licences"](sources, Path(LICENCES)):
    print(f"No licence was found for {name}", file=sys.stderr)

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
