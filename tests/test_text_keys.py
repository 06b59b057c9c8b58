"""The mypy plugin fails on a key that the catalogue lacks, and on one that it cannot spell out."""

import re
import subprocess
import sys
from pathlib import Path

PLUGIN = Path(__file__).parents[1] / "tools" / "text_keys.py"
SAMPLE = """
from enum import Enum, StrEnum, auto
from typing import Literal

class Prize(StrEnum):
    MVP = auto()
    LOSER = "svp"

class Medal(StrEnum):
    MVP = auto()
    GOLD = auto()

class Plain(Enum):
    MVP = "mvp"

def msg(key: str) -> None: ...

def sample(
    name: str, flag: bool, good: Literal["mvp", "svp"], bad: Literal["mvp", "gold"], maybe: Literal["mvp"] | None,
    prize: Prize, medal: Medal, plain: Plain, area: Literal["prize", "foul"], stem: Literal["prize.m"],
) -> None:
"""
OPEN = "The text keys {} cannot be listed: use a Literal or an enum".format
MISSING = "Not in the catalogue: {}".format
CASES = {
    'f"prize.{good}"': None,
    'f"prize.{prize}"': None,
    'f"prize.{Prize.MVP}"': None,
    "f\"prize.{'mvp' if flag else good}\"": None,
    'f"prize.{maybe}" if maybe else ""': None,
    'f"role.{name}"': None,
    'f"alias.{bad}"': None,
    'f"{name}.json"': None,
    'f"{__name__}.{name}"': None,
    'msg(f"{stem}vp")': None,
    'f"prize.{bad}"': MISSING("prize.gold"),
    'f"prize.{medal}"': MISSING("prize.gold"),
    'f"prize.{maybe}"': MISSING("prize.None"),
    'f"{area}.mvp"': MISSING("foul.mvp"),
    "f\"prize.{'mvp' if flag else 'gold'}\"": MISSING("prize.gold"),
    'msg("prize.mvp" if flag else f"prize.{bad}")': MISSING("prize.gold"),
    "f\"role.{name if flag else 'gold'}\"": MISSING("role.gold"),
    'msg(f"{stem}_hint")': MISSING("prize.m_hint"),
    'f"prize.{name}"': OPEN("prize.*"),
    'f"prize.{plain}"': OPEN("prize.*"),
    'f"prize.{good!r}"': OPEN("prize.*"),
    'f"prize.{good:>9}"': OPEN("prize.*"),
    "f\"prize.{'mvp' if flag else name}\"": OPEN("prize.*"),
    'f"{name}.mvp"': OPEN("*.mvp"),
    'f"{name}_sign.seer"': OPEN("*_sign.seer"),
    'msg(f"{name}{good}")': OPEN("**"),
    'msg("prize.mvp" if flag else f"{name}_hint")': OPEN("*_hint"),
}


def test_the_plugin_reports_each_faulty_key_and_no_other(tmp_path):
    package = tmp_path / "source" / "moderator_app"
    package.mkdir(parents=True)
    (package / "__init__.py").touch()
    (package / "sample.py").write_text(SAMPLE + "".join(f"    {case}\n" for case in CASES))
    (tmp_path / "mypy.ini").write_text(f"[mypy]\nplugins = {PLUGIN}\n", "utf-8")
    command = [sys.executable, "-m", "mypy", "--no-site-packages", "--hide-error-codes", str(package)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 1, done.stdout + done.stderr
    cases = dict(enumerate(CASES, SAMPLE.count("\n") + 1))
    errors = {cases[int(line)]: error for line, error in re.findall(r":(\d+): error: (.*)", done.stdout)}
    assert errors == {case: error for case, error in CASES.items() if error}
