import sys
import threading

import pytest

from moderator_app.storage.recovery import forwarding
from moderator_app.ui.recovery import crashes


@pytest.fixture(autouse=True)
def own_register(tmp_path, monkeypatch):
    """Moves are not noted in the real user's settings."""
    monkeypatch.setattr(forwarding, "_fallback_file", lambda: tmp_path / "config" / "moved.json")


@pytest.fixture
def guarded(monkeypatch):
    """Installs the app's exception hooks for one test."""

    def install(desk):
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)
        monkeypatch.setattr(threading, "excepthook", threading.excepthook)
        crashes.install(desk.window, desk.navigator, desk.folder)

    return install
