import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from moderator_app.ui.kit.names_form import NamesForm


@pytest.mark.parametrize(
    ("typed", "names", "left_out"),
    [
        ("张三，李四，王五", ("张三", "李四", "王五", "d"), ""),
        ("Ann Lee, Bo,, Cy、Di Ng", ("Ann Lee", "Bo", "Cy", "Di Ng"), ""),
        ("张三，", ("张三", "b", "c", "d"), ""),
        ("甲，乙，丙，丁，戊", ("甲", "乙", "丙", "丁"), "戊"),
        ("张三 13900000001，李四", ("张三", "李四", "c", "d"), "13900000001"),
    ],
)
@pytest.mark.parametrize("key_by_key", [True, False])
def test_a_list_in_the_first_field_loses_nobody(qtbot, typed, names, left_out, key_by_key):
    form = NamesForm(("", "b", "c", "d"))
    qtbot.addWidget(form)
    form.show()
    form.edits[0].setFocus()
    for piece in typed if key_by_key else [typed]:
        event = QInputMethodEvent()
        event.setCommitString(piece)
        QApplication.sendEvent(form.focusWidget(), event)
    assert form.value() == names
    assert form.left_out.isVisible() == bool(left_out)
    assert form.left_out.text().endswith(left_out)


def test_a_pasted_sign_up_list_seats_only_its_players(qtbot):
    form = NamesForm(("",) * 4)
    qtbot.addWidget(form)
    form.edits[0].insert("#接龙\n周六狼人杀，联系人老王\n1. 张伟\n2. 李娜 13900000001\n3. 赵磊 晚到10分钟")
    assert form.value() == ("张伟", "李娜", "赵磊", "")
    assert all(words in form.left_out.text() for words in ("联系人老王", "13900000001", "晚到10分钟"))
