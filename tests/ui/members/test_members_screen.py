import pytest
from PySide6.QtCore import Qt

from moderator_app.ui.kit.words import tr
from moderator_app.ui.members.tick_list import TickList
from moderator_app.ui.routes import MembersRoute
from tests.support import known_game as known
from tests.support.window import click, click_more, find, finish_jobs, press, shown_text, top


@pytest.fixture
def club(desk):
    for names in (("Ann", "Bo"), ("Anne", "Bo"), ("Ann", "<b>Cy</b>")):
        desk.store.save(known.known_game(known.CONCEDED, names=names))
    click(desk, "home.members")
    return desk


def listed(desk):
    model = desk.screen.table.model()
    return {model.index(y, 0).data(): [model.index(y, x).data() for x in (1, 2, 3)] for y in range(model.rowCount())}


def choose(desk, name):
    table = desk.screen.table
    table.selectRow([member.name for member in table.items].index(name))


def test_a_merge_is_asked_about_joins_the_careers_and_is_undone(club, qtbot):
    choose(club, "Anne")
    click_more(club, "members.merge")
    click(club, "members.next")
    assert tr("members.merge_question", one="Anne", other="Ann") in shown_text(club)
    assert "Anne" in listed(club)
    click(club, "members.merge")
    assert listed(club)["Ann"] == ["", "Anne", "3"]
    click(club, "members.career")
    finish_jobs(club, qtbot)
    assert [(career.name, career.overall.games) for career in club.screen.players.table.items] == [("Ann", 3)]
    click(club, "players.games")
    assert sorted(game.names[0] for game in club.screen.table.items) == ["Ann", "Ann", "Anne"]
    club.navigator.back()
    click_more(club, "members.unmerge")
    click(club, "members.unmerge")
    assert (listed(club)["Ann"], listed(club)["Anne"]) == (["", "", "2"], ["", "", "1"])


def test_two_who_shared_a_table_are_refused(club):
    choose(club, "Bo")
    click_more(club, "members.merge")
    find(club, tr("members.search")).setText("anne")
    click(club, "members.next")
    assert "不可能是同一个人" in shown_text(club)


def test_a_renamed_member_is_found_by_the_old_name(club):
    choose(club, "Ann")
    click_more(club, "members.edit")
    name = find(club, tr("members.name"))
    name.setText("bo")
    press(club, Qt.Key.Key_Return)
    assert tr("members.name_taken", name="Bo") in shown_text(club)
    name.setText("安安")
    find(club, tr("members.team")).setText("Owls")
    press(club, Qt.Key.Key_Return)
    club.screen.search.setText("ann owls")
    assert listed(club) == {"安安": ["Owls", "Ann", "2"]}


def test_a_namesakes_game_is_handed_over(club):
    choose(club, "Ann")
    click_more(club, "members.hand_over")
    top(club).findChild(TickList).view.setFocus()
    press(club, Qt.Key.Key_Space)
    find(club, tr("members.really")).setText("Tall Ann")
    click(club, "members.move")
    assert (listed(club)["Ann"][2], listed(club)["Tall Ann"][2]) == ("1", "1")


def test_members_are_added_by_hand_in_pinyin_order_and_removed(desk):
    desk.go(MembersRoute())
    assert tr("members.empty") in shown_text(desk)
    click_more(desk, "members.add")
    find(desk, tr("members.name")).setPlainText("张三\n\n阿杰，李四\n")
    click(desk, "ui.save")
    assert list(listed(desk)) == ["阿杰", "李四", "张三"]
    click_more(desk, "members.remove")
    click(desk, "members.remove")
    assert list(listed(desk)) == ["阿杰", "李四"]
