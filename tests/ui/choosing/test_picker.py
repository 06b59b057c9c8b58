"""The picker on each screen that chooses a board."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app.rules.model.board import BoardName
from moderator_app.storage.boards import TOURNAMENT_BOARDS, shipped_boards, write_board
from moderator_app.ui import routes
from moderator_app.ui.choosing.board_picker import BoardPicker
from moderator_app.ui.kit.words import tr
from tests.support.window import click, find, press, shown_text, top

ENTER, ESCAPE = Qt.Key.Key_Return, Qt.Key.Key_Escape


def picker(desk):
    QApplication.processEvents()
    return top(desk).findChild(BoardPicker)


def listed(desk):
    return [line.key for line in picker(desk).list.lines]


def type_in(desk, words):
    for letter in words:
        press(desk, letter)


def click_board(desk, key):
    """With no scrolling."""
    view = picker(desk).list
    middle = view.visualItemRect(view.item(listed(desk).index(key))).center()
    assert view.viewport().rect().contains(middle)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=middle)


def open_field(desk, name):
    QApplication.processEvents()
    QTest.mouseClick(find(desk, name), Qt.MouseButton.LeftButton)


def played_board(desk):
    return desk.screen.session.game.header.setup.board


def play(desk, *boards):
    for board in boards:
        desk.go(routes.NewGameRoute(board))
        click(desk, "new_game.start")
        desk.navigator.home()


def test_a_game_starts_from_a_few_letters(desk):
    press(desk, "1")
    type_in(desk, "masq")
    press(desk, ENTER)
    assert played_board(desk).id == "masquerade"


def test_the_size_filter_picks_a_board_of_that_size_and_escape_shows_all(desk):
    click(desk, "home.new_game")
    picker(desk).size_filter.select(7)
    assert listed(desk) == ["classic_7"] and len(desk.screen.names.edits) == 7
    press(desk, ESCAPE)
    assert len(listed(desk)) == len(shipped_boards()) and desk.screen.board.id == "classic_7"


def test_nothing_starts_while_no_board_matches(desk):
    click(desk, "home.new_game")
    screen = desk.screen
    type_in(desk, "cupidx")
    press(desk, ENTER)
    click(desk, "new_game.start")
    screen.names.edits[-1].setFocus()
    press(desk, ENTER)
    assert desk.screen is screen and desk.store.summaries("1", ()) == []
    picker(desk).show_all()
    press(desk, ENTER)
    assert played_board(desk).id == "cupid"


@pytest.mark.parametrize("downs", range(3))
def test_the_tournaments_boards_keep_their_keys_and_clicks_below_the_recent_ones(open_desk, downs):
    desk = open_desk(language="en")
    desk.change_settings(text_scale=130)
    desk.window.resize(1366, 690)
    play(desk, "classic_6", "cupid", "awakened_wolf_king", "masquerade", "classic_9")
    click(desk, "home.new_game")
    assert listed(desk)[:7] == ["classic_9", "masquerade", "cupid", "classic_6", *TOURNAMENT_BOARDS]
    click_board(desk, TOURNAMENT_BOARDS[downs])
    assert desk.screen.board.id == TOURNAMENT_BOARDS[downs]
    desk.navigator.home()
    for key in ("1", *[Qt.Key.Key_Down] * downs, ENTER):
        press(desk, key)
    assert played_board(desk) == shipped_boards()[TOURNAMENT_BOARDS[downs]]


def test_an_events_board_is_two_clicks_or_a_search_away(desk):
    desk.go(routes.EventSetupRoute())
    open_field(desk, tr("setup.board", number=1))
    click_board(desk, "awakened_wolf_king")
    find(desk, tr("setup.board", number=2)).setFocus()
    type_in(desk, "dancer")
    press(desk, ENTER)
    open_field(desk, tr("setup.board", number=3))
    type_in(desk, "cupid")
    click(desk, "ui.cancel")
    chosen = [board.id for board in desk.screen.format().group_boards]
    assert chosen == ["awakened_wolf_king", "masquerade", "awakened_wolf_king"]


def test_practice_shows_the_chosen_boards_drills_and_folds_the_rest(desk):
    desk.go(routes.PracticeRoute())
    menu = desk.screen
    at_first = set(menu.drills)
    menu.board.select("awakened_wolf_king")
    assert "claws" in menu.drills and "shield" in at_first - set(menu.drills) and len(at_first) == 8
    open_field(desk, tr("practice.board"))
    type_in(desk, "dancer")
    press(desk, ENTER)
    own = set(menu.drills)
    assert menu.board.value() == "masquerade" and own - at_first and at_first - own
    menu.others.click()
    assert set(menu.drills) > own | at_first


def test_the_library_offers_the_boards_that_were_played(desk):
    play(desk, "cupid", "classic_6", "cupid")
    desk.go(routes.LibraryRoute())
    open_field(desk, tr("library.board"))
    assert listed(desk) == [None, "cupid", "classic_6"]
    click_board(desk, "classic_6")
    assert desk.screen.table.model().rowCount() == 1
    open_field(desk, tr("library.board"))
    click_board(desk, None)
    assert desk.screen.table.model().rowCount() == 3


def test_a_search_in_the_editor_leaves_unsaved_work_alone(desk):
    desk.go(routes.BoardsRoute())
    type_in(desk, "cupid")
    assert desk.screen.form.value().id == "cupid"
    find(desk, tr("role.bear")).click()
    picker(desk).start_search()
    type_in(desk, "dancer")
    assert listed(desk) == ["masquerade"] and not desk.window.sheets
    assert {"bear", "cupid"} <= desk.screen.form.value().cards.keys()


def test_a_users_board_with_an_id_that_now_ships_is_played_edited_and_replayed(desk):
    own = replace(shipped_boards()["classic_9"], id="classic_10", name=BoardName("我的板子", "Mine"))
    path = desk.data_dir / "boards" / "classic_10.toml"
    path.parent.mkdir()
    write_board(own, path)
    desk.go(routes.BoardsRoute(board_id="classic_10"))
    assert desk.screen.form.value() == own and "⚠" not in shown_text(desk)
    find(desk, tr("role.villager")).setValue(4)
    click(desk, "boards.play")
    assert {"classic_10", "built_in_classic_10"} <= set(listed(desk))
    click(desk, "new_game.start")
    game = desk.screen.session.game
    assert played_board(desk) == replace(own, cards=own.cards | {"villager": 4})
    path.unlink()
    desk.go(routes.NewGameRoute(like=game.id))
    assert desk.screen.board == game.header.setup.board
