from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app.rules import decisions as d
from tests.support import known_game as known
from tests.support.judge import Judge
from tests.support.known_game import GO, PASS
from tests.support.window import press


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
    script = judge.screen.panel.script
    assert "7 号被刀" in script.text("cue")
    assert "7" not in script.text("say")
    judge.confirm()
    assert "昨夜倒牌的是 7、11 号。" in script.text("say")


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


def test_holding_a_key_peeks(sit):
    judge = sit(known.TO_SPEECHES)
    judge.key("D")
    assert judge.screen.seats[2].look.role == ""
    QTest.keyPress(judge.screen, "s")
    assert judge.screen.seats[2].look.role == "狼人"
    QTest.keyRelease(judge.screen, "s")
    assert judge.screen.seats[2].look.role == ""


def test_the_setting_turns_it_on_at_dawn_and_only_nightfall_lifts_it(desk, sit):
    desk.change_settings(discreet_at_dawn=True)
    judge = sit(known.to_morning()[:-1])
    judge.confirm()
    assert judge.view.discreet
    judge.key("Ctrl+Z")
    assert judge.view.discreet
    judge.enter(*known.TO_NIGHT_2[len(known.to_morning()) - 1 : -1])
    assert judge.view.discreet
    judge.confirm()
    assert not judge.view.discreet


def test_the_discreet_log_holds_no_secret(sit):
    judge = sit(known.TO_SPEECHES)
    judge.key("J")
    assert any("女巫" in row.text for row in judge.screen.side.log.rows)
    judge.key("D")
    lines = [row.text for row in judge.screen.side.log.rows]
    assert "5 号当选警长。" in lines
    assert not any("女巫" in line or "刀" in line for line in lines)


def test_the_discreet_view_returns_at_dawn_after_reopening_by_night(sit, open_desk):
    judge = sit(known.TO_NIGHT_2[:-1])
    judge.key("D")
    judge.confirm()
    again = Judge(open_desk())
    again.key("Enter")
    assert not again.view.discreet
    again.enter(*known.TO_DAY_2[len(known.TO_NIGHT_2) : -1])
    assert again.view.discreet


def test_undoing_nightfall_brings_the_discreet_view_back_and_an_ending_never_lifts_it(sit):
    judge = sit(known.TO_NIGHT_2[:-1])
    judge.key("D")
    judge.confirm()
    judge.key("Ctrl+Z")
    assert judge.view.discreet
    judge.screen.session.decide(d.Declare("good", "forfeit"))
    assert judge.view.discreet


def test_a_night_step_under_the_discreet_view_does_not_show_what_is_left(sit):
    shown = []
    for decisions in (known.TO_WITCH, (*known.TO_WITCH, d.Disqualify(6))):
        judge = sit(decisions)
        judge.key("D")
        shown.append((judge.screen.panel.beats.blocks, judge.screen.panel.options))
    assert shown[0] == shown[1]
