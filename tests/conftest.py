import ctypes
import os
import sys
from uuid import uuid4

import pytest

from moderator_app import text

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":
    # Wine starts its desktop when one is first asked for. Started by a child process, it would hold that one's pipes.
    ctypes.windll.user32.GetDesktopWindow()


@pytest.fixture(autouse=True)
def no_missing_words(monkeypatch):
    """Any test that renders a key, or an argument, which the catalogue lacks fails."""
    lacking = []
    monkeypatch.setattr(text, "missing", lambda message: lacking.append(message) or message.key)
    yield lacking
    assert not lacking, f"missing from the catalogue: {lacking}"


@pytest.fixture(autouse=True)
def own_config_folder(monkeypatch, tmp_path_factory):
    """The lists of known and moved data folders are the test's own, also in a process that it starts."""
    folder = str(tmp_path_factory.getbasetemp() / "config" / uuid4().hex)
    for name in ("XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, folder)
