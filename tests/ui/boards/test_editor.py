import random
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox

from moderator_app.rules.board_check import board_warnings
from moderator_app.rules.roles import ROLES
from moderator_app.storage.boards import all_boards, read_board, shipped_boards
from moderator_app.storage.records.importing import import_record
from moderator_app.storage.records.reader import read_record
from moderator_app.storage.records.writer import write_record
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import BoardsRoute
from tests.support.judge import Judge
from tests.support.random_play import random_answer, shuffled_cards
from tests.support.window import click, find, press, shown_text

SIX = {"werewolf": 2, "villager": 2, "seer": 1, "witch": 1}
EIGHTEEN = {"werewolf": 4, "gargoyle": 1, "mechanical_wolf": 1, "villager": 6}
EIGHTEEN |= dict.fromkeys(("seer", "witch", "hunter", "guard", "gravekeeper", "miracle_merchant"), 1)


@pytest.fixture
def editor(desk):
    click(desk, "home.boards")
    return desk.screen


def own_boards(desk):
    return [board for name, board in all_boards(desk.data_dir)[0].items() if name not in shipped_boards()]


def start_board(desk, name, cards):
    click(desk, "boards.new")
    desk.window.focusWidget().insert(name)
    for role, count in cards.items():
        field = find(desk, tr(f"role.{role}"))
        field.click() if isinstance(field, QCheckBox) else field.setValue(count)


def choose(desk, words):
    listed = desk.screen.picker.list
    (item,) = listed.findItems(words, Qt.MatchFlag.MatchContains)
    listed.scrollToItem(item)
    QTest.mouseClick(listed.viewport(), Qt.MouseButton.LeftButton, pos=listed.visualItemRect(item).center())
    QApplication.processEvents()


@pytest.mark.parametrize("cards", [SIX, EIGHTEEN], ids=["6 seats", "18 seats"])
def test_a_new_board_is_played_by_the_keys_and_travels_in_its_record(desk, editor, open_desk, tmp_path, cards):
    start_board(desk, "<b>周五</b>", cards)
    editor.form.rules.fields["witch_self_save"].select("always")
    editor.form.seconds.fields["speech"].setValue(45)
    click(desk, "boards.play")
    click(desk, "new_game.start")
    judge, rng = Judge(desk), random.Random(3)
    deal = shuffled_cards(judge.game.state, rng)
    while judge.game.state.outcome is None:
        judge.enter(random_answer(judge.game.state, rng, deal))
    game = judge.game
    board = game.header.setup.board
    assert (board.cards, board.name.zh, board.seconds.speech) == (cards, "<b>周五</b>", 45)
    assert game.state.rules.witch_self_save == "always"
    assert all(
        desk.window.rect().contains(c.mapTo(desk.window, c.rect().bottomRight())) for c in desk.screen.seats.values()
    )
    assert desk.window.size().toTuple() == (1366, 768)

    write_record(game, tmp_path / "game.json")
    elsewhere = open_desk("elsewhere")
    import_record(elsewhere.store, read_record(tmp_path / "game.json", elsewhere.folder.boards()))
    arrived = elsewhere.store.load(game.id)
    assert own_boards(elsewhere) == []
    assert (arrived.header.setup.board, arrived.result()) == (board, game.result())


def test_no_wolf_is_refused_with_its_reason(desk, editor):
    start_board(desk, "太平", {"villager": 6})
    assert "板子里没有狼" in shown_text(desk)
    click(desk, "boards.save")
    assert "还不能开局" in shown_text(desk) and "板子里没有狼" in shown_text(desk)
    assert own_boards(desk) == []


def test_the_witch_before_the_knife_is_flagged_until_she_is_moved_back(desk, editor):
    start_board(desk, "六人", SIX)
    order = editor.form.orders["later_nights"]
    order.steps.setFocus()
    order.steps.setCurrentRow(1)
    press(desk, Qt.Key.Key_Up, Qt.KeyboardModifier.ControlModifier)
    assert order.value() == ("witch", "wolves", "seer") and order.steps.item(0).text().startswith("⚠")
    assert "第二夜起：“女巫”必须排在“狼人”之后" in shown_text(desk)
    for _ in range(3):
        click(desk, "boards.later_in", night="第二夜起")
    press(desk, "s", Qt.KeyboardModifier.ControlModifier)
    (board,) = own_boards(desk)
    assert (board.first_night, board.later_nights) == (("wolves", "witch", "seer"), ("wolves", "seer", "witch"))


def test_changing_a_shipped_board_saves_a_copy_and_saving_again_keeps_one_file(desk, editor):
    for villagers in (5, 6):
        find(desk, "平民").setValue(villagers)
        click(desk, "boards.save")
    (board,) = own_boards(desk)
    assert (board.name.get("zh"), board.seats) == ("迷雾装甲（副本）", 14)
    assert desk.folder.boards()["mist_armor"].seats == 12


def test_a_copy_is_exported_deleted_and_imported(desk, editor, choose_file, tmp_path):
    click(desk, "boards.copy")
    click(desk, "boards.save")
    (board,) = own_boards(desk)
    choose_file(tmp_path / "sent.toml")
    click(desk, "boards.export")
    assert read_board(tmp_path / "sent.toml") == board
    click(desk, "boards.delete")
    click(desk, "boards.delete")
    assert own_boards(desk) == []
    click(desk, "boards.import")
    assert own_boards(desk) == [board] == [editor.form.value()]


def test_importing_a_broken_file_names_the_place(desk, editor, choose_file, tmp_path):
    (tmp_path / "torn.toml").write_text('id = "a"\nname = ')
    choose_file(tmp_path / "torn.toml")
    click(desk, "boards.import")
    assert "torn.toml" in shown_text(desk) and "第 2 行" in shown_text(desk)
    assert not (desk.data_dir / "boards").exists()


def test_broken_files_are_listed_with_their_cause_and_one_that_reads_can_be_mended(desk):
    folder = desk.data_dir / "boards"
    folder.mkdir()
    (folder / "torn.toml").write_text("[cards")
    (folder / "sleepy.toml").write_text(
        'id = "sleepy"\nname.en = "Sleepy"\nfirst_night = ["wolves"]\nlater_nights = ["wolves"]\n'
        "cards = { werewolf = 2, villager = 3, seer = 1 }"
    )
    desk.go(BoardsRoute())
    choose(desk, "torn.toml")
    assert "TOML" in shown_text(desk) and not desk.screen.buttons["save"].isEnabled()
    choose(desk, "sleepy.toml")
    assert "“预言家”没有排进睁眼顺序" in shown_text(desk)
    click(desk, "boards.usual_order")
    click(desk, "boards.save")
    assert read_board(folder / "sleepy.toml").later_nights == ("wolves", "seer")


def test_unsaved_work_outlives_a_change_of_language_and_the_window_and_goes_only_when_asked(desk, editor, open_desk):
    start_board(desk, "半成品", {"werewolf": 2})
    draft = editor.form.value()
    desk.change_settings(language="en")
    assert desk.screen is not editor and desk.screen.form.value() == draft
    desk = open_desk()
    desk.go(BoardsRoute())
    choose(desk, "石像鬼守墓人")
    click(desk, "ui.cancel")
    assert desk.screen.form.value() == draft and desk.screen.picker.list.currentItem().text().startswith("+")
    choose(desk, "石像鬼守墓人")
    click(desk, "boards.discard")
    desk.navigator.rebuild()
    assert desk.screen.form.value() == shipped_boards()["gargoyle_gravekeeper"]


def test_every_role_can_be_reached_without_scrolling_sideways(open_desk):
    desk = open_desk(language="en")
    desk.change_settings(text_scale=130)
    desk.go(BoardsRoute())
    QApplication.processEvents()
    cards = desk.screen.form.cards
    assert cards.fields.keys() == ROLES.keys()
    for field in cards.fields.values():
        assert field.width() >= field.minimumSizeHint().width()
        assert field.mapTo(cards, field.rect().topRight()).x() <= cards.parentWidget().width()


def test_roles_that_cannot_be_mixed_are_named_and_flagged(desk, editor, monkeypatch):
    monkeypatch.setitem(ROLES, "bear", replace(ROLES["bear"], clashes=("crow",)))
    start_board(desk, "熊鸦", SIX | {"bear": 1, "crow": 1})
    fields = editor.form.cards.fields
    assert "熊和乌鸦不能出现在同一个板子里" in shown_text(desk)
    assert {role for role, field in fields.items() if field.property("kind") == "error"} == {"bear", "crow"}
    click(desk, "boards.save")
    assert own_boards(desk) == []
    fields["crow"].click()
    assert not editor.problems.isVisible() and not fields["bear"].property("kind")


def test_a_board_that_makes_little_sense_is_questioned_but_can_be_saved(desk, editor):
    start_board(desk, "怪局", {"werewolf": 3, "villager": 2, "police_dog": 1})
    assert editor.doubts.text().splitlines() == [
        tr("boards.idle_role", role="police_dog", other="detective"),
        tr("boards.many_wolves", count=3),
    ]
    click(desk, "boards.save")
    assert len(own_boards(desk)) == 1
    find(desk, tr("role.detective")).click()
    assert not editor.doubts.isVisible()


def test_no_shipped_board_is_questioned():
    assert [board.id for board in shipped_boards().values() if board_warnings(board)] == []
