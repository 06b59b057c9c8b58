from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit
from xlsxwriter.utility import xl_col_to_name

from moderator_app.storage.rosters.draft import RosterDraft
from moderator_app.tournament.planning import new_event
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import RosterRoute
from moderator_app.ui.tournament.roster_picks import column_letters
from moderator_app.ui.tournament.roster_table import GROUP, NAME, NOTE, SOURCE, TICK
from tests.support.events import drawn, the_format
from tests.support.organiser import cells
from tests.support.window import find, shown_text

NAMES = [f"玩家{letter}{letter}" for letter in "abcdefghijkl"]
CLUB = Path(__file__).parents[2] / "storage/rosters/club.ods"


@pytest.fixture(params=["zh", "en"])
def open_roster(at_desk, request):
    def boot(event=None):
        event = event or new_event("Cup", the_format(groups=1, final_boards=()))
        organiser = at_desk(event, language=request.param)
        organiser.desk.go(RosterRoute(event.id))
        organiser.activate()
        return organiser

    return boot


def paste(organiser, text):
    screen = organiser.desk.screen
    QApplication.clipboard().setText(text)
    screen.edit.paste()
    organiser.qtbot.waitUntil(lambda: screen.draft.typed == screen.edit.toPlainText())
    return screen


def click(screen, y, x):
    view = screen.preview
    view.scrollTo(index := view.model().index(y, x))
    place = view.visualRect(index)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(place.left() + 10, place.center().y()))


def enter(screen, text):
    editor = next(each for each in screen.preview.findChildren(QLineEdit) if each.isVisible())
    editor.setText(text)
    QTest.keyClick(editor, Qt.Key.Key_Return)
    QApplication.processEvents()


def edit(screen, y, x, text):
    click(screen, y, x)
    QTest.keyClick(screen.preview, Qt.Key.Key_Return)
    enter(screen, text)


def pick(organiser, key, text):
    combo = find(organiser.desk, tr(f"roster_page.{key}"), QComboBox)
    assert combo.findText(text) >= 0
    combo.setFocus()
    combo.showPopup()
    combo.view().setCurrentIndex(combo.model().index(combo.findText(text), 0))
    QTest.keyClick(combo.view(), Qt.Key.Key_Return)


def names(screen):
    return [line.name for line in screen.rows]


def test_a_pasted_chain_is_put_right_in_the_preview(open_roster):
    organiser = open_roster()
    chain = [f"{n}. {name} 139000000{n:02}" for n, name in enumerate(NAMES[:11], 1)]
    screen = paste(organiser, "\n".join(["#接龙", *chain, "12.", NAMES[11], "请准时"]))
    shown = cells(screen.preview)
    assert [row[0] for row in shown] == [str(n) for n in range(1, 16)]
    assert (shown[-1][SOURCE], shown[-1][NOTE]) == ("请准时", tr("roster_page.why_unnumbered"))
    assert shown[1][NOTE] == tr("roster_page.left", words="13900000001")
    assert not screen.use.isEnabled()
    click(screen, 13, TICK)
    click(screen, 2, SOURCE)
    QTest.keyClick(screen.preview, Qt.Key.Key_Space)
    click(screen, 12, TICK)
    enter(screen, "<b>新人</b> 13900000099")
    # Typing above the list, and a new theme, undo nothing.
    screen.edit.moveCursor(screen.edit.textCursor().MoveOperation.Start)
    paste(organiser, "周六\n")
    organiser.desk.change_settings(theme="light")
    organiser.click("roster_page.use")
    assert list(organiser.ledger.event.names.values()) == [NAMES[0], *NAMES[2:11], "<b>新人</b>", NAMES[11]]


def test_the_sheets_and_columns_of_a_workbook_are_picked(open_roster):
    organiser = open_roster(new_event("Cup", the_format()))
    organiser.with_file(CLUB, "roster_page.import")
    screen = organiser.desk.screen
    assert {row[TICK].split()[0] for row in cells(screen.preview)} == {"说明", "报名", "去年"}
    pick(organiser, "sheet", tr("roster_page.hidden_sheet", name="去年"))
    screen.picks.used.click()
    assert names(screen)[-1] == "旧人" and len(names(screen)) > 24
    screen.picks.used.click()
    click(screen, 5, SOURCE)
    pick(organiser, "name_column", "D · 手机")
    assert names(screen) == []
    pick(organiser, "name_column", "E · 真名")
    pick(organiser, "group_column", "C · 战队")
    pick(organiser, "team_column", "B · 昵称")
    organiser.click("roster_page.use")
    event = organiser.ledger.event
    assert [(p.name, event.group_names[p.group], p.team) for p in event.players[:2]] == [
        ("选手1", "星辰", "阿狸"),
        ("选手2", "孤狼", "北辰"),
    ]


def test_the_encoding_is_picked_and_a_file_becomes_text(open_roster, tmp_path):
    organiser = open_roster()
    (tmp_path / "list.txt").write_bytes("陳大文\n張小明".encode("cp950"))
    organiser.with_file(tmp_path / "list.txt", "roster_page.import")
    screen = organiser.desk.screen
    pick(organiser, "encoding", "UTF-8")
    assert tr("roster_file.wrong_encoding", encoding="UTF-8") in shown_text(organiser.desk)
    pick(organiser, "encoding", "Windows-1252")
    assert names(screen)[0] == "陳大文".encode("cp950").decode("cp1252")
    pick(organiser, "encoding", "Big5")
    organiser.click("roster_page.as_text")
    screen.edit.moveCursor(screen.edit.textCursor().MoveOperation.End)
    assert names(paste(organiser, "\n林美玲")) == ["陳大文", "張小明", "林美玲"]


def test_an_unclear_table_is_left_to_the_organiser(open_roster):
    organiser = open_roster()
    screen = paste(organiser, "张三\t李四\n王五\t赵六")
    assert screen.unclear.isVisible()
    pick(organiser, "name_column", tr("roster_page.every_cell"))
    assert (names(screen), screen.unclear.isVisible()) == (["张三", "李四", "王五", "赵六"], False)


def test_a_broken_workbook_leaves_what_was_typed(open_roster, tmp_path):
    organiser = open_roster()
    screen = paste(organiser, "张三")
    (tmp_path / "cut.ods").write_bytes(CLUB.read_bytes()[:3000])
    organiser.with_file(tmp_path / "cut.ods", "roster_page.import")
    assert tr("roster_file.broken_workbook") in shown_text(organiser.desk)
    assert names(screen) == ["张三"]


def test_tidying_a_name_keeps_the_draw(open_roster):
    before = drawn().event
    organiser = open_roster(before)
    screen = organiser.desk.screen
    edit(screen, 1, NAME, "A2")
    assert cells(screen.preview)[1][NOTE] == tr("roster_page.repeated")
    edit(screen, 1, NAME, "名" * 101)
    assert not screen.use.isEnabled()
    edit(screen, 1, NAME, "阿狸")
    edit(screen, 1, GROUP, "B")
    edit(screen, 13, GROUP, "A")
    assert tr("roster_page.ready_again", count=24) in shown_text(organiser.desk)
    edit(screen, 1, GROUP, "A")
    edit(screen, 13, GROUP, "B")
    assert "A1 → 阿狸" in shown_text(organiser.desk)
    organiser.click("roster_page.use")
    after = organiser.ledger.event
    assert (after.fixtures, after.names[before.players[0].id]) == (before.fixtures, "阿狸")


@pytest.mark.parametrize(
    "names",
    [
        ["合计", "A组", "-", "替补", "姓名", '"', "a|b", "请大家准时到场"],
        ["1号玩家", "2号玩家", "3号玩家"],
        ["1. a 2. b", "c"],
    ],
)
@pytest.mark.parametrize("group", [None, "A"])
def test_known_players_come_back_as_they_are(names, group):
    entries = [(name, group, None) for name in names]
    lines = RosterDraft.of_entries(("选手", "组别", "战队"), entries).lines()
    assert [(line.name, line.group, line.team) for line in lines if not line.why] == entries


def test_columns_are_lettered_as_in_a_spreadsheet():
    assert [column_letters(x) for x in range(800)] == [xl_col_to_name(x) for x in range(800)]
