import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from moderator_app.ui.kit.line_list import LineList, Row

ROWS = [Row(f"Line {number} " + "with words " * 8, link=str(number)) for number in range(40)]


@pytest.fixture
def lines(qtbot):
    made = LineList("Log")
    qtbot.addWidget(made)
    made.resize(300, 200)
    made.set_rows(ROWS)
    made.show()
    return made


def test_new_rows_keep_the_scroll_position_unless_it_follows_the_end(lines):
    bar = lines.verticalScrollBar()
    bar.setValue(100)
    lines.set_rows([*ROWS, Row("One more")])
    assert bar.value() == 100
    lines.set_rows([*ROWS, Row("The last")], follow=True)
    lines.resize(200, 150)
    assert bar.value() == bar.maximum() and lines.viewport().rect().contains(lines.row_rect(len(ROWS)))


def test_rows_wrap_anew_when_the_width_changes(lines):
    narrow = lines.row_rect(0).height()
    lines.resize(900, 200)
    assert lines.row_rect(0).height() < narrow


def test_arrows_scroll_and_other_keys_are_left_to_the_screen(lines, monkeypatch):
    monkeypatch.setattr(lines, "keyboardSearch", pytest.fail)
    QTest.keyClick(lines, Qt.Key.Key_Down)
    assert lines.verticalScrollBar().value() == lines.verticalScrollBar().singleStep()
    QTest.keyClick(lines, "l")


def test_a_screen_reader_gets_the_whole_row(lines):
    lines.set_rows([Row("Seer", lead="9", tail="+2")])
    assert lines.model().index(0).data() == "9 Seer +2"
