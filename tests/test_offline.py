import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest


def watched_launch(*arguments):
    command = [sys.executable, "-m", "tests.support.watched_launch", *map(str, arguments)]
    child = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert child.returncode == 0, child.stderr
    return json.loads(child.stdout)


def test_the_app_opens_no_network_connection(tmp_path):
    assert watched_launch(tmp_path) == {"status": "finished", "attempts": [], "sockets": [], "qt_network": False}


def test_the_watch_sees_a_connection_and_stops_it(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        report = watched_launch(tmp_path, listener.getsockname()[1])
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert report["attempts"] == ["socket.connect"]
    assert len(report["sockets"]) == (sys.platform == "linux")
