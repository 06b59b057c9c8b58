"""F1, through the window."""

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app.ui import routes
from moderator_app.ui.help.manual import Spot
from moderator_app.ui.help.sheet import ManualSheet
from moderator_app.ui.kit import theme
from tests.support.window import click, press, top


def open_manual(desk):
    press(desk, Qt.Key.Key_F1)
    QApplication.processEvents()
    assert isinstance(top(desk), ManualSheet)
    return top(desk)


def first_line(sheet):
    return sheet.page.cursorForPosition(QPoint(40, 12)).block().text()


@pytest.mark.parametrize(("language", "heading"), [("zh", "做一个板子"), ("en", "Make a board")])
def test_f1_opens_at_the_screens_heading_in_the_windows_language(open_desk, language, heading):
    desk = open_desk(language=language)
    desk.go(routes.BoardsRoute())
    sheet = open_manual(desk)
    assert first_line(sheet) == heading == sheet.contents.currentItem().text().strip()


def test_a_game_is_not_left_and_takes_no_keys(desk):
    click(desk, "home.new_game")
    click(desk, "new_game.start")
    screen, entries = desk.screen, desk.session.game.entries
    sheet = open_manual(desk)
    for key in (Qt.Key.Key_F1, Qt.Key.Key_Return, Qt.Key.Key_1, Qt.Key.Key_PageDown):
        press(desk, key)
    assert desk.window.sheets == [sheet]
    press(desk, Qt.Key.Key_Escape)
    assert top(desk) is screen and desk.session.game.entries == entries


def test_it_does_not_open_under_the_cover(desk):
    desk.window.set_covered(True)
    press(desk, Qt.Key.Key_F1)
    assert desk.window.sheets == []


def test_it_is_in_the_menu(desk):
    next(action for action in desk.menu().actions() if action.text() == "使用手册\tF1").trigger()
    assert top(desk).page.spot == Spot("judge-guide.zh.md", "法官指南")


def test_a_link_leads_to_its_heading_and_back(desk):
    sheet = open_manual(desk)
    sheet.page.verticalScrollBar().setValue(40)
    sheet.page.anchorClicked.emit(QUrl("boards-guide.zh.md#%E9%80%89%E6%9D%BF%E5%AD%90"))
    assert first_line(sheet) == "选板子"
    sheet.back_button.click()
    assert (sheet.page.spot.file, sheet.page.verticalScrollBar().value()) == ("judge-guide.zh.md", 40)
    assert not sheet.back_button.isEnabled()


def test_a_web_link_is_copied_and_not_opened(desk, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", pytest.fail)
    sheet = open_manual(desk)
    sheet.page.anchorClicked.emit(QUrl("https://example.invalid/page"))
    assert QApplication.clipboard().text() == "https://example.invalid/page"
    assert sheet.page.spot.file == "judge-guide.zh.md"


def test_typing_searches_and_the_arrows_step_through_what_is_found(open_desk):
    desk = open_desk(language="en")
    sheet = open_manual(desk)
    QTest.keyClicks(QApplication.focusWidget(), "clicker")
    assert first_line(sheet) == "A clicker"
    assert {mark.cursor.selectedText().lower() for mark in sheet.page.extraSelections()} == {"clicker"}
    press(desk, Qt.Key.Key_Down)
    assert sheet.contents.currentRow() == 1 and sheet.page.spot.anchor != "a-clicker"
    QTest.keyClicks(QApplication.focusWidget(), "<zz>")
    assert sheet.contents.count() == 0 and sheet.found.isVisible()


@pytest.mark.parametrize("name", ["dark", "light"])
def test_pictures_fit_and_headings_take_the_themes_colour(desk, name):
    desk.change_settings(theme=name, text_scale=130)
    desk.window.resize(1024, 600)
    page = open_manual(desk).page
    assert 0 < page.loadResource(0, "images/night.zh.png").width() < page.viewport().width()
    assert page.horizontalScrollBar().maximum() == 0
    assert theme.themes()[name]["accent"] in page.toHtml()
