from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app.rules.model import decisions as d
from tests.support import known_game as known
from tests.support.judge import Judge
from tests.support.known_game import GO, PASS
from tests.support.window import press, top


def picture(desk):
    QApplication.processEvents()
    return desk.window.grab().toImage()


def test_one_key_covers_everything_and_takes_no_input(desk, sit):
    judge = sit(known.TO_WITCH)
    press(desk, Qt.Key.Key_F12)
    first = picture(desk)
    assert "迷雾装甲" not in desk.window.windowTitle()
    judge.nobody()
    judge.confirm()
    assert len(judge.game.entries) == len(known.TO_WITCH)
    press(desk, Qt.Key.Key_QuoteLeft)
    assert picture(desk) != first
    sit(known.TO_DAY_2).key("F")
    press(desk, Qt.Key.Key_F12)
    assert picture(desk) == first


def test_the_table_hears_of_a_death_only_when_the_judge_announces(sit):
    judge = sit(known.TO_DAY_2[:-1])
    script = judge.screen.panel.beats
    assert "7 号被刀" in script.text("cue")
    assert "7" not in script.text("say")
    judge.confirm()
    assert "昨夜倒牌的是 7、11 号，不分先后。" in script.text("say")


def test_the_discreet_view_is_the_same_picture_whatever_the_secrets(desk, sit):
    morning = (d.Seats((2, 5)), d.Order(2, True), GO)
    pictures = []
    for witch in (d.act("save", 9), d.act("poison", 2)):
        judge = sit((*known.to_morning(witch), *morning))
        open_view = picture(desk)
        judge.key("D")
        pictures.append((open_view, picture(desk)))
    assert pictures[0][0] != pictures[1][0]
    assert pictures[0][1] == pictures[1][1]


def test_the_discreet_view_runs_the_day_without_showing_who_has_a_gun(sit):
    judge = sit((*known.TO_DAY_2, PASS))
    judge.key("D")
    assert all(card.look.lit for card in judge.screen.seats.values() if not card.look.out)
    judge.seat(1)
    assert "没有可以发动" not in judge.shown("refusal")
    judge.enter(PASS)
    assert judge.play.prompt.form == "order"


def test_the_discreet_log_holds_no_secret(sit):
    judge = sit(known.TO_SPEECHES)
    judge.key("J")
    assert any("女巫" in row.text for row in judge.screen.side.log.rows)
    judge.key("D")
    lines = [row.text for row in judge.screen.side.log.rows]
    assert "5 号当选警长。" in lines
    assert not any("女巫" in line or "刀" in line for line in lines)


def test_a_night_step_under_the_discreet_view_does_not_show_what_is_left(sit):
    shown = []
    for decisions in (known.TO_WITCH, (*known.TO_WITCH, d.Disqualify(6))):
        judge = sit(decisions)
        judge.key("D")
        shown.append((judge.screen.panel.beats.blocks, judge.view.options))
    assert shown[0] == shown[1]


def test_holding_a_key_peeks_and_a_tap_shows_nothing(sit, qtbot):
    judge = sit(known.TO_SPEECHES)
    judge.key("D")
    QTest.keyPress(judge.screen, "s")
    assert judge.screen.seats[2].look.role == ""
    qtbot.waitUntil(lambda: judge.screen.seats[2].look.role == "werewolf")
    QTest.keyRelease(judge.screen, "s")
    assert judge.screen.seats[2].look.role == ""


def test_the_discreet_view_outlives_the_window_and_is_lifted_by_key_or_pointer(sit, open_desk):
    sit(known.TO_NIGHT_2[:-1]).key("D")
    again = Judge(open_desk(), mouse=True)
    again.key("Enter")
    again.key("D")
    assert again.view.discreet
    again.key("Shift+D")
    assert not again.view.discreet
    for _ in range(2):
        again.click(again.screen.buttons["discreet"])
    assert again.view.discreet
    again.choose("Shift+D")
    assert not again.view.discreet


def test_the_discreet_picker_and_preview_hold_no_secret(desk, sit):
    judge = sit((*known.TO_EXILE_BALLOT, known.EXILE_BALLOT))
    for key in ("D", "C"):
        judge.key(key)
    assert {top(desk).entries.item(row, 1).text()[:5] for row in range(top(desk).entries.rowCount())} == {"第 1 天"}
    judge.key("Enter")
    judge.seat(5, 1)
    judge.confirm()
    assert (top(desk).lines.rows, top(desk).lines.isVisible()) == ([], False)
