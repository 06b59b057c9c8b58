import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app import text
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.storage.boards import shipped_boards
from moderator_app.ui.lookup.contents import contents
from moderator_app.ui.routes import GameRoute
from tests.support.random_play import new_game, random_game
from tests.support.window import press, top


def look_up(desk, game):
    desk.store.save(game)
    desk.go(GameRoute(game.id))
    press(desk, "l")
    return top(desk)


def keys_for(board):
    game = new_game(board)
    return {item.key for item in contents(game.header.setup, game.scoring, game.header.setup.board.seconds)}


def test_one_key_opens_this_games_rules_and_escape_returns_to_it(desk):
    sheet = look_up(desk, new_game("gargoyle_gravekeeper", rules=HouseRules(witch_self_save="always")))
    page = sheet.page.toPlainText()
    assert "石像鬼 → 狼人 → 女巫 → 预言家 → 猎人 → 守墓人" in page and "狼人 ×3" in page
    assert text.text("house.witch_self_save_always", "zh") + "（通常" in page
    assert "+1\n石像鬼存活到获胜" in page and "商人给好人技能" not in page
    press(desk, Qt.Key.Key_PageDown)
    assert sheet.page.verticalScrollBar().value() > 0
    press(desk, Qt.Key.Key_Escape)
    assert top(desk) is desk.screen


def test_the_window_looks_the_same_whatever_game_lies_behind_it(desk):
    images = []
    for seed in (1, 2):
        look_up(desk, random_game(seed, stop_after=6)).page.setFocus()
        QApplication.processEvents()
        images.append(desk.window.grab().toImage())
    assert images[0] == images[1]


def test_search_keeps_what_has_every_word(open_desk):
    desk = open_desk(language="en")
    sheet = look_up(desk, new_game())
    QTest.keyClicks(desk.window.focusWidget(), "LAST words")
    assert text.text("rule.D10", "en") in sheet.page.toPlainText() and "Wake order" not in sheet.page.toPlainText()
    sheet.search.setText("ｄ１０")
    assert sheet.page.toPlainText().split("\n", 1)[0] == "Day"
    sheet.search.setText("<b>")
    assert sheet.page.toPlainText() == "Nothing in this board's rules matches."


def test_a_board_with_no_sheriff_and_no_learner_has_none_of_their_rules():
    keys = keys_for("classic_9")
    assert {"rule.N3", "rule.D6", "house.sheriff", "value.shot_wolf"} <= keys
    assert not keys & {"rule.D1", "rule.N8", "house.sheriff_weight", "value.badge", "rule.knight", "about.guard"}


@pytest.mark.parametrize("board", shipped_boards())
def test_every_rule_that_scores_in_a_game_can_be_looked_up(qapp, board):
    seats = [seat for seed in range(4) for seat in random_game(seed, board).result().seats]
    scored = {line.rule for seat in seats for line in seat.lines}
    assert "result" in scored and {f"rule.{rule}" for rule in scored} <= keys_for(board)


def test_each_text_shows_on_some_shipped_board(qapp):
    shown = set().union(*map(keys_for, shipped_boards()))
    assert {key for key in text.entries() if key.startswith(("rule.", "about.", "value."))} <= shown


@pytest.mark.parametrize(
    ("rules", "search", "first"),
    [
        (HouseRules(sheriff_votes=2), "归票一人并投给他", "警长的票数：2 票"),
        (HouseRules(self_destruct_gets="last_words"), "D3", "自爆的狼人：有 30 秒遗言"),
        (HouseRules(idiot="leaves"), "白痴 留在场上", "白痴被放逐：翻牌出局，有遗言"),
    ],
)
def test_a_rule_that_this_game_plays_otherwise_says_so_first(desk, rules, search, first):
    sheet = look_up(desk, new_game("classic_12", rules=rules))
    sheet.search.setText(search)
    assert f"本局规则 · {first}\n通常的规则：" in sheet.page.toPlainText()


def test_with_the_default_rules_no_text_is_overruled(desk):
    assert "通常的规则" not in look_up(desk, new_game()).page.toPlainText()
