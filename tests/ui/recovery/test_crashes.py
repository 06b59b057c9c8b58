import pytest
from PySide6.QtCore import QTimer

from moderator_app.rules.model import decisions as d
from moderator_app.ui.game.prompt_panel import PromptPanel
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import GameRoute
from tests.support.faults import make_read_only
from tests.support.judge import Judge
from tests.support.known_game import TO_WOLVES, known_game
from tests.support.window import click, shown_text

pytestmark = pytest.mark.qt_no_exception_capture


def fail(*_):
    raise KeyError("seat 2 is a werewolf")


def test_a_fault_is_logged_and_shown_and_the_game_goes_on(desk, guarded, qtbot, monkeypatch):
    guarded(desk)
    game, judge = known_game(TO_WOLVES), Judge(desk)
    desk.store.save(game)
    desk.go(GameRoute(game.id))
    judge.fill(d.act("knife", 9))
    with monkeypatch.context() as broken:
        broken.setattr(PromptPanel, "show_view", fail)
        judge.confirm()
    qtbot.waitUntil(lambda: bool(desk.window.sheets))
    assert str(desk.data_dir / "errors.log") in shown_text(desk)
    assert "werewolf" not in shown_text(desk).replace(str(desk.data_dir), "")
    assert "KeyError: 'seat 2 is a werewolf'" in (desk.data_dir / "errors.log").read_text("utf-8")
    click(desk, "recovery.reload")
    judge.enter(d.act("save", 9))
    assert len(desk.store.load(game.id).entries) == len(TO_WOLVES) + 2


def test_a_fault_that_repeats_is_told_once_and_stays_under_the_cover(desk, guarded, qtbot):
    guarded(desk)
    desk.window.set_covered(True)
    for _ in range(5):
        QTimer.singleShot(0, fail)
    qtbot.waitUntil(lambda: bool(desk.window.sheets))
    assert (len(desk.window.sheets), desk.window.focusWidget()) == (1, desk.window.cover)
    assert (desk.data_dir / "errors.log").read_text("utf-8").count("Traceback") == 1


def test_a_log_that_cannot_be_written_is_no_second_fault(desk, guarded, qtbot):
    guarded(desk)
    (desk.data_dir / "errors.log").mkdir()
    QTimer.singleShot(0, fail)
    qtbot.waitUntil(lambda: tr("recovery.not_logged") in shown_text(desk))


def test_a_storage_error_that_nobody_caught_still_gets_its_own_message(desk, guarded, qtbot):
    guarded(desk)
    make_read_only(desk.database)
    QTimer.singleShot(0, lambda: desk.database.keep("a", "1"))
    qtbot.waitUntil(lambda: "只读" in shown_text(desk))
