"""Random keys and clicks on the real app, over several launches: `python -m tests.monkey SEED SECONDS`.

It exits with 0 if no launch crashed, logged an error, or showed a game other than the stored one.
"""

import gc
import json
import os
import random
import subprocess
import sys
import threading
import time
from argparse import SUPPRESS, ArgumentParser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QMenu, QTabBar, QWidget, QWidgetItem
from shiboken6 import Shiboken

from moderator_app import cli
from moderator_app.rules.message import Refusal
from moderator_app.ui.kit import file_dialogs
from moderator_app.ui.reports import printers
from tests.support.random_play import random_answer, shuffled_cards
from tests.support.window import running_desk, top

_NAMED = ("Return",) * 6 + ("Space", "Escape", "Tab", "Down", "Up", "Right", "Backspace", "PageDown", "F9", "F10")
_KEYS = [*(Qt.Key[f"Key_{name}"] for name in _NAMED), *"1234567890-=" * 2, *"qwertabvcdfghjlmopuxyz"]
_HELD = [Qt.KeyboardModifier[f"{name}Modifier"] for name in ("No",) * 9 + ("Control", "Shift", "Keypad")]
_TEXTS = ("", "7", "张三，李四", "<i>{x}</i>", "=A1", "名" * 90)


class Monkey:
    def __init__(self, rng, desk):
        self.rng, self.desk, self.window, self._cards = rng, desk, desk.window, {}

    def _any(self, kind):
        found = [each for each in top(self.desk).findChildren(kind) if each.isVisible() and each.isEnabled()]
        return self.rng.choice(found) if found else None

    def key(self):
        target = QApplication.activePopupWidget() or self.window.focusWidget() or self.window
        QTest.keyClick(target, self.rng.choice(_KEYS), self.rng.choice(_HELD))

    def click(self, kind=QAbstractButton):
        if (widget := self._any(kind)) and widget.window() is self.window:
            point = QPoint(self.rng.randint(0, widget.width()), widget.height() // 2)
            press = self.rng.choice([QTest.mouseClick] * 9 + [QTest.mouseDClick])
            press(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(self.window, point))

    def click_anything(self):
        self.click(self.rng.choice([QTabBar, QWidget]))

    def write(self):
        if edit := self._any(QLineEdit):
            edit.setFocus()
            edit.insert(self.rng.choice(_TEXTS))

    def menu(self):
        if not (self.window.sheets or self.window.covered):
            self.window.menu_asked.emit()

    def choose(self, popup):
        if isinstance(popup, QMenu):
            popup.setActiveAction(self.rng.choice([each for each in popup.actions() if each.text()]))
        else:
            QTest.keyClick(popup, self.rng.choice([Qt.Key.Key_Down, Qt.Key.Key_Up]))
        QTest.keyClick(QApplication.activePopupWidget() or popup, Qt.Key.Key_Return)

    def play_on(self):
        """Chance alone would seldom get past the deal."""
        session = self.desk.session
        if session and session.stored and not self.window.sheets and session.game.status == "playing":
            cards = self._cards.setdefault(session.game.id, shuffled_cards(session.game.state, self.rng))
            # The cards may not be those that were entered by keys.
            with suppress(Refusal, StopIteration, IndexError):
                session.decide(random_answer(session.game.state, self.rng, cards))
            assert self.desk.store.load(session.game.id).state == session.game.state

    def go_home(self):
        self.window.set_covered(False)
        self.desk.navigator.home()

    def step(self):
        if popup := QApplication.activePopupWidget():
            return self.choose(popup)
        weights = {self.key: 36, self.click: 32, self.click_anything: 8, self.write: 4, self.menu: 7, self.play_on: 12}
        return self.rng.choices([*weights, self.go_home], [*weights.values(), 1])[0]()


def _stand_in_for_dialogs(rng, folder):
    def saved():
        return rng.sample(files := sorted(folder.iterdir()), min(len(files), 1))

    file_dialogs.ask_save = lambda _parent, _title, name: folder / f"{rng.randrange(99)}{Path(name).suffix}"
    file_dialogs.ask_open = lambda *_: next(iter(saved()), None)
    file_dialogs.ask_open_many = lambda *_: saved()
    file_dialogs.ask_folder = lambda *_: None
    printers.names = list


def _collects_here(phase, _):
    assert threading.current_thread() is threading.main_thread(), "garbage was collected off the window's thread"


def launch(name, inputs, root):
    rng = random.Random(name)
    _stand_in_for_dialogs(rng, root / "files")
    run_loop = QApplication.exec

    def run(*_):
        monkey, left = Monkey(rng, running_desk()), iter(range(inputs))
        gc.callbacks.append(_collects_here)
        sys.unraisablehook = lambda error: sys.excepthook(error.exc_type, error.exc_value, error.exc_traceback)

        def tick():
            number = next(left, None)
            if number is None:
                QTimer.singleShot(0, QApplication.quit)
                monkey.window.close()
            else:
                QTimer.singleShot(0, tick)
                monkey.step()
                assert number % 20 or not any(isinstance(w, QWidgetItem) for w in Shiboken.getAllValidWrappers())

        QTimer.singleShot(0, tick)
        return run_loop()

    QApplication.exec = run
    return cli.main(
        ["--data-dir", str(root / "data"), "--lang", rng.choice(["zh", "en"]), *rng.choice([[], ["--demo"]])]
    )


def faults_of(name, inputs, root):
    command = [sys.executable, "-m", "tests.monkey", "0", "0", f"--inputs={inputs}", "--launch", name, str(root)]
    # Freed memory is overwritten, so that a use of it shows.
    env = {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "MALLOC_PERTURB_": "165"}
    # A monkey makes no noise.
    env |= {"PULSE_SERVER": f"unix:{root}/none", "XDG_RUNTIME_DIR": str(root), "XDG_CONFIG_HOME": str(root)}
    env |= {"PYTHONPATH": str(Path(__file__).parents[1])}
    ran = subprocess.run(command, cwd=root, env=os.environ | env, capture_output=True, errors="replace", timeout=600)
    faults = [f"exit status {ran.returncode}\n{ran.stderr[-3000:]}"] if ran.returncode else []
    for log in root.rglob("errors.log"):
        faults.append(log.read_text("utf-8")[-3000:])
        log.unlink()
    return faults


def main(arguments):
    parser = ArgumentParser(prog="python -m tests.monkey", description=__doc__)
    parser.add_argument("seed")
    parser.add_argument("seconds", type=float, help="no launch but the first starts after this long")
    parser.add_argument("--inputs", type=int, default=400, help="to a launch")
    parser.add_argument("--launch", nargs=2, help=SUPPRESS)
    args = parser.parse_args(arguments)
    if args.launch:
        return launch(args.launch[0], args.inputs, Path(args.launch[1]))
    deadline, launches, failed = time.monotonic() + args.seconds, 0, 0
    with TemporaryDirectory() as folder:
        root = Path(folder)
        (root / "files").mkdir()
        screens = [{"name": str(x), "x": x, "y": 0, "width": 1600, "height": 900} for x in (0, 1600)]
        (root / "screens.json").write_text(json.dumps({"screens": screens}))
        while not launches or time.monotonic() < deadline:
            launches += 1
            if faults := faults_of(f"{args.seed}/{launches}", args.inputs, root):
                failed += 1
                print(f"launch {launches}:", *faults, sep="\n", flush=True)
    print(f"{launches} launches of {args.inputs} inputs, {failed} with a fault")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
