"""Run by `.ci/check-wheel` with an installed copy: `python -m tests.play_installed LANG DATA_DIR`.

It starts the app as its command does, and plays a whole game by the keys. Where PulseAudio is installed, the
voice is on, and must be heard from a private server.
"""

import random
import sys
import time
from contextlib import nullcontext
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QRawFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app import cli, paths, text
from moderator_app.storage.records.writer import write_record
from moderator_app.ui.kit import theme
from moderator_app.ui.routes import BoardsRoute, EventListRoute, LibraryRoute, PracticeRoute
from tests.support import pulse
from tests.support.judge import Judge
from tests.support.random_play import random_answer, shuffled_cards
from tests.support.window import click, press, running_desk, shown_text, top

LANG, DATA_DIR = sys.argv[1], Path(sys.argv[2])


def hear_the_voice(judge, decision):
    with pulse.recording() as heard:
        start = time.perf_counter()
        judge.enter(decision)
        while heard.delay(start, louder_than=0.01) == float("inf"):
            assert time.perf_counter() < start + 30, "the voice was not heard"
            QTest.qWait(50)
    print(f"{DATA_DIR}: heard the voice")


def play(*_):
    desk = running_desk()
    QApplication.processEvents()
    assert {"zh": "狼人杀法官", "en": "Werewolf Moderator"}[LANG] in shown_text(desk)
    assert not desk.window.windowIcon().pixmap(32, 32).isNull()
    assert theme.family() == "Noto Sans CJK SC"
    assert QRawFont.fromFont(theme.font()).supportsCharacter(ord("喆"))
    routes = {
        "boards": BoardsRoute(),
        "tournament": EventListRoute(),
        "practice": PracticeRoute(),
        "review": LibraryRoute(),
    }
    for screen, route in routes.items():
        desk.go(route)
        assert type(desk.screen).__module__.startswith(f"moderator_app.ui.{screen}.")
        desk.navigator.home()
    desk.window.manual_asked.emit()
    manual = top(desk).page
    assert {"zh": "法官指南", "en": "The judge's guide"}[LANG] in manual.toPlainText()
    assert not manual.loadResource(0, "images/night.zh.png" if LANG == "zh" else "images/night.png").isNull()
    press(desk, Qt.Key.Key_Escape)
    desk.change_settings(voice="all" if pulse.INSTALLED else "off", sound_offered=True)
    click(desk, "home.new_game")
    click(desk, "new_game.start")
    judge, rng = Judge(desk), random.Random(1)
    cards = shuffled_cards(judge.game.state, rng)
    if pulse.INSTALLED:
        hear_the_voice(judge, random_answer(judge.game.state, rng, cards))
    while judge.game.state.outcome is None:
        judge.enter(random_answer(judge.game.state, rng, cards))
    write_record(desk.store.load(judge.game.id), DATA_DIR / "game.json")
    print(f"{DATA_DIR}: played {len(judge.game.entries)} decisions in {LANG}; {len(desk.folder.boards())} boards")
    desk.window.close()
    return 0


if __name__ == "__main__":
    assert paths.RESOURCES.is_relative_to(Path(sys.prefix).resolve()), "this is not an installed copy"
    lacking = []
    text.missing = lambda message: lacking.append(message) or message.key
    QApplication.exec = play
    with pulse.private_pulse() if pulse.INSTALLED else nullcontext():
        status = cli.main(["--lang", LANG, "--data-dir", str(DATA_DIR)])
    assert not lacking, lacking
    sys.exit(status)
