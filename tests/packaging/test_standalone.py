import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from moderator_app import __version__
from moderator_app.storage.boards import save_board, shipped_boards
from moderator_app.storage.records.writer import write_record
from tests.support.random_play import random_game

SCRIPT = Path(__file__).parents[2] / "resources" / "packaging" / "build.py"
build = runpy.run_path(str(SCRIPT))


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


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it names the Linux program")
def test_the_folder_runs_from_anywhere_with_no_python_and_keeps_its_data_beside_itself(tmp_path):
    pytest.importorskip("PyInstaller", reason="needs: uv run --group package pytest -m slow")
    subprocess.run([sys.executable, SCRIPT, "--into", tmp_path], check=True)
    folder = (tmp_path / "werewolf-moderator").rename(tmp_path / "U 盘")
    assert not any(path.is_symlink() for path in folder.rglob("*"))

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
