import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from moderator_app.rules.model import decisions as d
from moderator_app.storage.boards import shipped_boards
from moderator_app.ui.kit.key_button import KeyButton
from tests.support import known_game as known
from tests.support.known_game import GO, PASS
from tests.support.random_play import new_game, random_game


def last(judge):
    return judge.game.timeline.moments[-1].entry.decision


def shown(judge, kind):
    return judge.shown("enter" if kind == "entered" else kind)


@pytest.mark.parametrize("decision", [d.act("knife", 9), PASS])
def test_a_night_step_takes_two_inputs_whether_it_acts_or_passes(sit, decision):
    judge = sit(known.TO_WOLVES)
    judge.enter(decision)
    assert (judge.inputs, last(judge)) == (2, decision)


@pytest.mark.parametrize(
    "board", ["mist_armor", "gargoyle_gravekeeper", *[b for b in shipped_boards() if "magician" in b]]
)
def test_a_step_takes_the_same_presses_every_night(sit, board):
    judge, presses = sit(new_game(board, "lap")), {}
    for entry in random_game(3, board, "lap").entries:
        judge.inputs = 0
        judge.enter(entry.decision)
        if entry.question.kind == "wake":
            presses.setdefault(entry.question.step, set()).add(judge.inputs)
    assert {step: counts for step, counts in presses.items() if len(counts) > 1} == {}
    assert judge.game.state.round > 2


def test_alt_space_is_left_to_the_system(sit):
    judge = sit(known.TO_WOLVES)
    judge.key("9")
    for key in ("Alt+Space", "Alt+Esc", "Enter"):
        judge.key(key)
    assert last(judge) == d.act("knife", 9)


def test_enter_alone_passes_nothing(sit):
    for decisions in (known.TO_WOLVES, known.to_morning(), known.TO_EXILE_BALLOT):
        judge = sit(decisions)
        judge.confirm()
        assert len(judge.game.entries) == len(decisions)
        assert shown(judge, "refusal")


def test_a_twelve_voter_ballot_split_two_ways_takes_at_most_twelve_inputs(sit):
    judge = sit(known.TO_EXILE_BALLOT)
    even = d.Vote({seat: 5 if seat % 2 else 2 for seat in range(1, 13)})
    judge.fill(even)
    assert "1、3、5、7、9、11 号投给 5 号，6 票" in shown(judge, "say")
    judge.confirm()
    assert last(judge) == even
    assert judge.inputs <= 12


def test_the_sheriffs_vote_shows_as_one_and_a_half_in_the_live_tally(sit):
    judge = sit(known.TO_EXILE_BALLOT)
    judge.seat(2, 5, 6)
    assert [(row.target, row.total) for row in judge.screen.panel.ballot.rows[:1]] == [(2, 2.5)]


def test_an_illegal_target_is_not_lit_cannot_be_entered_and_says_why(sit):
    judge = sit(known.TO_NIGHT_2)
    assert [seat for seat, card in judge.screen.seats.items() if not card.look.lit] == [2, 5]
    judge.seat(5)
    assert "昨夜已对 5 号用过守护" in shown(judge, "refusal")
    judge.confirm()
    assert len(judge.game.entries) == len(known.TO_NIGHT_2)


def test_the_answer_to_a_check_shows_through_a_disguise_before_confirming(sit):
    judge = sit(known.to_morning()[:-2])
    judge.seat(3)
    assert shown(judge, "sign") == "3 号是守卫"


def test_ctrl_with_a_seat_poisons_the_knifed_player(sit):
    judge = sit(known.TO_WITCH)
    judge.key("Ctrl+9")
    judge.confirm()
    assert last(judge) == d.act("poison", 9)


def test_a_held_key_never_repeats_a_decision(sit):
    judge = sit((*known.TO_WITCH, PASS))
    judge.confirm()
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Z):
        held = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.ControlModifier, "", autorep=True)
        QApplication.sendEvent(judge.screen, held)
    assert len(judge.game.entries) == len(known.TO_WITCH) + 2


def test_a_repeat_that_qt_takes_for_a_fresh_press_is_dropped(desk, sit):
    judge = sit((*known.TO_WITCH, PASS))
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, time in ((press, 1000), (release, 1900), (press, 1900), (release, 2000), (press, 2900)):
        judge.screen.session.now = lambda time=time: time / 1000
        event = QKeyEvent(kind, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(time)
        QApplication.sendEvent(desk.window.windowHandle(), event)
    assert len(judge.game.entries) == len(known.TO_WITCH) + 3


def test_the_keys_work_with_a_chinese_input_method(sit):
    judge = sit(known.TO_WOLVES)
    assert not judge.screen.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    full_width = QKeyEvent(QEvent.Type.KeyPress, ord("＝"), Qt.KeyboardModifier.NoModifier, "＝")
    QApplication.sendEvent(judge.screen, full_width)
    assert shown(judge, "entered") == "刀 12 号"
    committed = QInputMethodEvent()
    committed.setCommitString("９")
    QApplication.sendEvent(judge.screen, committed)
    assert shown(judge, "entered") == "刀 9 号"


def test_a_misdeal_is_counted_and_redealt_with_the_same_players(sit):
    judge = sit(new_game("mist_armor", "lap", names=("甲",)).decide(GO))
    judge.fill(d.Deal(("witch", *known.CARDS[1:])))
    judge.confirm()
    assert "女巫有 2 张，应为 1 张" in shown(judge, "refusal")
    judge.key("Ctrl+R")
    judge.key("Enter")
    assert "重新发牌" in shown(judge, "say")
    judge.enter(GO, d.Deal(known.CARDS))
    assert (judge.game.name(1), judge.game.state.role(1).id) == ("甲", "villager")


def test_the_spoken_lines_have_their_own_language(desk, sit):
    judge = sit(known.TO_WITCH)
    desk.change_settings(spoken_language="en")
    assert shown(judge, "say").startswith("Witch, open your eyes.")
    assert shown(judge, "sign") == "9 号倒牌"


def test_in_a_small_window_no_button_is_cut_short_and_the_menu_has_the_rest(desk, sit):
    desk.change_settings(language="en", text_scale=130)
    desk.window.resize(1024, 600)
    screen = sit(()).screen
    QApplication.processEvents()
    shown = [button for button in screen.strip.findChildren(KeyButton) if button.isVisible()]
    assert len(shown) > 3 and all(button.width() >= button.sizeHint().width() for button in shown)
    assert any(action.text().startswith("Redeal") for action in desk.menu().actions())
