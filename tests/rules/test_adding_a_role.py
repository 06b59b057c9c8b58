"""Do what docs/adding-a-role.md says, in a copy of the project."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
MODULES = {"werewolf-moderator": "moderator_app", "pytest": "pytest"}


def test_the_walkthrough_adds_a_role_and_a_board_that_play(tmp_path):
    for folder in ("moderator_app", "resources", "boards", "tests", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("fonts", "__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    page = (ROOT / "docs" / "adding-a-role.md").read_text("utf-8")
    printed = []
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        if language != "sh":
            title, _, content = block.partition("\n")
            path = tmp_path / title.removeprefix("# ")
            assert not path.exists()
            path.write_text(content, "utf-8")
            continue
        for _uv, _run, program, *arguments in map(shlex.split, block.splitlines()):
            command = [sys.executable, "-m", MODULES[program], *arguments]
            done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", errors="replace")
            assert done.returncode == 0, done.stdout + done.stderr
            printed.append(done.stdout)
    assert len(printed) == 4
    assert "Will you light the lamp?" in printed[1]
    assert "5 passed" in printed[2]
