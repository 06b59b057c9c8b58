"""Real double presses, sent to the native window as the system sends them."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app.rules.model import decisions as d
from tests.support import known_game as known
from tests.support.known_game import PASS
from tests.support.random_play import new_game, random_game
from tests.support.window import key_twice

TO_LAST_WORDS = (*known.TO_EXILE_BALLOT, known.EXILE_BALLOT, PASS)


def double_click(desk, widget):
    QApplication.processEvents()
    place = widget.mapTo(desk.window, widget.rect().center())
    QTest.mouseDClick(desk.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)


@pytest.mark.parametrize("button", ["nobody", "confirm"])
def test_a_double_click_that_starts_last_words_does_not_skip_them(desk, sit, button):
    judge = sit(TO_LAST_WORDS)
    judge.screen.session.now = lambda: 0
    double_click(desk, getattr(judge.screen.panel, button))
    assert (judge.play.prompt.question.kind, judge.view.clock.running) == ("last_words", True)


def test_the_second_click_of_a_double_does_not_land_on_the_sheet_that_the_first_opened(desk, sit, monkeypatch):
    judge, reached = sit(known.CONCEDED), []
    monkeypatch.setattr("moderator_app.ui.kit.sheet.Sheet.mousePressEvent", lambda *_: reached.append(True))
    double_click(desk, judge.screen.panel.result.tiles[1])
    assert judge.game.state.mvp == 1
    double_click(desk, judge.screen.buttons["conduct"])
    assert (len(desk.window.sheets), reached) == (1, [])


def test_a_doubled_enter_that_opens_a_sheet_does_not_confirm_it(desk, sit):
    desk.change_settings(judge="Sample judge")
    judge = sit(known.CONCEDED)
    key_twice(desk, Qt.Key.Key_Return)
    assert (judge.game.status, len(desk.window.sheets)) == ("finished", 1)


def test_a_doubled_enter_that_closes_a_sheet_takes_no_step_at_the_table(desk, sit):
    judge = sit((*known.TO_WITCH, PASS))
    judge.key("F")
    judge.key("3")
    key_twice(desk, Qt.Key.Key_Return)
    assert judge.last == d.Foul(3, "warning")


def test_the_main_buttons_stay_put_through_a_whole_game(desk, sit):
    judge, places = sit(new_game("awakened_wolf_king", "lap")), set()
    for entry in random_game(5, "awakened_wolf_king", "lap").entries:
        judge.enter(entry.decision)
        QApplication.processEvents()
        buttons = (judge.screen.panel.nobody, judge.screen.panel.confirm, *judge.screen.interjections)
        places.add(tuple((b.mapTo(desk.window, QPoint()).toTuple(), b.size().toTuple()) for b in buttons))
    assert judge.view.ending
    assert len(places) == 1, places
