import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import jinja2
import pytest
import soxr
from PySide6 import QtCore

from moderator_app import __version__
from moderator_app.storage.boards import save_board, shipped_boards
from moderator_app.storage.records.writer import write_record
from tests.support.random_play import random_game

SCRIPT = Path(__file__).parents[2] / "resources" / "packaging" / "build.py"
build = runpy.run_path(str(SCRIPT))
write_licences = runpy.run_path(str(SCRIPT.with_name("licences.py")))["write_licences"]


@pytest.mark.parametrize(("platform", "start"), [("win32", b"\0\0\1\0"), ("darwin", b"icns"), ("linux", b"\x89PNG")])
def test_the_icon_is_drawn_in_each_systems_format(qapp, tmp_path, platform, start):
    assert build["draw_icon"](tmp_path, platform).read_bytes().startswith(start)


def test_building_again_replaces_the_program_and_keeps_the_games(tmp_path):
    for name in ("old/_internal/stale", "old/program", "old/data/games", "new/_internal/fresh", "new/program"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name[:3])
    old = tmp_path / "old"
    build["replace_program"](list((tmp_path / "new").iterdir()), old)
    found = {path.relative_to(old).as_posix(): path.read_text() for path in old.rglob("*") if path.is_file()}
    assert found == {"_internal/fresh": "new", "program": "new", "data/games": "old"}


def text_of(folder, pattern):
    (path,) = folder.glob(pattern)
    return " ".join(path.read_text("utf-8").split())


def test_the_licences_are_those_of_what_is_bundled(tmp_path):
    assert write_licences([jinja2.__file__, soxr.__file__, QtCore.__file__, json.__file__, SCRIPT], tmp_path) == []
    parts = {path.name.rpartition("-")[0].lower() for path in tmp_path.iterdir() if path.is_dir()}
    assert parts == {"jinja2", "soxr", "pyside6_essentials", "python", "noto-sans-cjk"}
    assert "Pallets" in text_of(tmp_path, "[Jj]inja2-*/LICENSE*")
    assert "LESSER GENERAL PUBLIC LICENSE Version 3" in text_of(tmp_path, "*_[Ee]ssentials-*/LGPL-3.txt")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text_of(tmp_path, "Python-*/LICENSE.txt")
    assert "SIL OPEN FONT LICENSE" in text_of(tmp_path, "Noto*/OFL.txt")


def test_a_file_of_unknown_licence_is_named(tmp_path):
    assert write_licences([tmp_path / "libstray.so"], tmp_path) == ["libstray.so"]
    assert text_of(tmp_path, "README.txt").endswith("No licence was found for them. libstray.so")


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="it asks Debian's list of packages")
def test_a_system_library_brings_its_packages_licence_and_the_texts_that_it_cites(tmp_path):
    assert write_licences(Path("/usr/lib").glob("*/libdbus-1.so.3"), tmp_path) == []
    assert "D-Bus" in text_of(tmp_path, "libdbus-1-3/copyright")
    assert "GENERAL PUBLIC LICENSE Version 2" in text_of(tmp_path, "libdbus-1-3/GPL-2")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it names the Linux program")
def test_the_folder_runs_from_anywhere_with_no_python_and_keeps_its_data_beside_itself(tmp_path):
    pytest.importorskip("PyInstaller", reason="needs: uv run --group package pytest -m slow")
    subprocess.run([sys.executable, SCRIPT, "--into", tmp_path], check=True)
    folder = (tmp_path / "werewolf-moderator").rename(tmp_path / "U 盘")
    assert not any(path.is_symlink() for path in folder.rglob("*"))
    listed = text_of(folder, "licences/README.txt").lower()
    assert all(part in listed for part in ("pyside6_addons", "numpy", "soundfile", "pyinstaller", "libxkbcommon0"))
    assert "no licence was found" not in listed
    assert all(any(folder.rglob(part)) for part in ("QtPrintSupport*.so", "libcupsprintersupport.so"))
    assert not [path for path in folder.rglob("*.so*") if re.search("virtualkeyboard|readline", path.name.lower())]

    def run(*args):
        env = {"PATH": os.devnull, "HOME": str(tmp_path / "home")}
        command = [folder / "werewolf-moderator", *args]
        return subprocess.run(command, cwd=tmp_path, env=env, check=True, stdout=subprocess.PIPE).stdout.decode()

    assert run("--version").split() == ["werewolf-moderator", __version__]
    save_board(folder / "data", shipped_boards()["classic_9"])
    assert len(json.loads(run("boards", "--json"))) == len(shipped_boards()) + 1
    game = random_game(1, "wolf_king_magician")
    write_record(game, tmp_path / "对局.json")
    assert json.loads(run("replay", "--json", "对局.json"))["winner"] == game.state.outcome.winner
    assert not (tmp_path / "home").exists()
