"""What once killed the process, and the trace that such a death leaves."""

import re
import subprocess
import sys
from pathlib import Path

import moderator_app
from tests import monkey


def test_a_short_run_of_the_monkey_is_clean():
    assert monkey.main(["1", "0", "--inputs=200"]) == 0


def test_no_layout_is_asked_for_its_items():
    """PySide keeps an item's wrapper after Qt has freed it, and hands it out for the next object at that address."""
    sources = Path(moderator_app.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if re.search(r"\.itemAt(Position)?\(", path.read_text("utf-8"))] == []


def run_watched(folder, ending):
    start = "import os, pathlib, sys; from moderator_app.ui.recovery import error_log"
    watch = "error_log.watch_for_crashes(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", f"{start}; {watch}; {ending}", folder], capture_output=True)
    return folder / "errors.log"


def test_a_native_crash_leaves_a_trace(tmp_path):
    assert "most recent call first" in run_watched(tmp_path, "os.abort()").read_text("utf-8")


def test_a_clean_run_leaves_no_log(tmp_path):
    assert not run_watched(tmp_path, "pass").exists()
