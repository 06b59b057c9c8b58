"""Launches the app, plays a game and reviews it, with every socket call refused and listed: FOLDER [PORT].

With PORT it also tries the test's own loopback listener, to show that the watch works.
"""

import json
import os
import socket
import sys
from contextlib import nullcontext, suppress
from pathlib import Path

attempts = []


def watch(event, args):
    if event in ("socket.__new__", "socket.gethostname") or not event.startswith("socket."):
        return
    # Keeping the display awake asks the desktop over a local socket, which is no network. It is refused all the same.
    if not (isinstance(args[0], socket.socket) and args[0].family not in (socket.AF_INET, socket.AF_INET6)):
        attempts.append(event)
    raise ConnectionRefusedError


def network_sockets():
    """Qt's own would pass the hook by. Linux lists them."""
    found = []
    for link in Path("/proc/self/fd").glob("*"):
        with suppress(OSError), socket.socket(fileno=os.dup(int(link.name))) as open_socket:
            if open_socket.family in (socket.AF_INET, socket.AF_INET6):
                found.append(link.name)
    return found


def main(folder, port=None):
    inherited = network_sockets()
    sys.addaudithook(watch)
    from PySide6.QtWidgets import QApplication

    from moderator_app import cli
    from moderator_app.ui.routes import EventListRoute, GameRoute, PracticeRoute, ReviewRoute
    from tests.support.judge import Judge
    from tests.support.known_game import CONCEDED, known_game
    from tests.support.window import running_desk

    def use_the_app(*_):
        desk = running_desk()
        game, judge = known_game(()), Judge(desk)
        desk.store.save(game)
        desk.go(GameRoute(game.id))
        judge.enter(*CONCEDED[:-1])
        desk.session.decide(CONCEDED[-1])
        for route in (ReviewRoute(game.id), EventListRoute(), PracticeRoute()):
            desk.go(route)
            QApplication.processEvents()
        with socket.socket() if port else nullcontext() as probe:
            if probe:
                with suppress(ConnectionRefusedError):
                    probe.connect(("127.0.0.1", int(port)))
            report = {"status": desk.store.summary(game.id).status, "attempts": attempts}
            report["sockets"] = [found for found in network_sockets() if found not in inherited]
        print(json.dumps(report | {"qt_network": "PySide6.QtNetwork" in sys.modules}))
        desk.window.close()
        return 0

    QApplication.exec = use_the_app
    return cli.main(["--data-dir", folder])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
