import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from moderator_app.storage.club.members import MemberStore
from moderator_app.tournament import membership
from moderator_app.ui.kit.words import tr
from tests.support.organiser import cells
from tests.support.window import find, press, shown_text, top

NAMES = ["立春", "雨水", "惊蛰", "春分", "清明", "谷雨", "立夏", "小满", "芒种", "夏至", "小暑", "大暑", "立秋", "处暑"]


def arrive(host, typed):
    field = host.tab("games").attendance.name
    field.setFocus()
    field.setText(typed)
    press(host.desk, Qt.Key.Key_Return)
    QApplication.processEvents()


def open_night(at_desk, language="en"):
    host = at_desk(language=language)
    host.click("tour.new_night")
    host.click("setup.confirm")
    return host


def start(host, size=None):
    host.click("club.next_game")
    if size:
        QTest.mouseClick(find(host.desk, str(size), QAbstractButton), Qt.MouseButton.LeftButton)
    host.click("club.start")
    return set(host.desk.session.game.names)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_14_people_play_four_games_of_different_sizes(at_desk, language):
    host = open_night(at_desk, language)
    arrive(host, "#接龙 周五\n" + "\n".join(f"{place}. {name}" for place, name in enumerate(NAMES[:10], 1)))
    assert "周五" in shown_text(host.desk)
    arrive(host, "、".join(NAMES[10:13]))
    assert start(host) == set(NAMES[:12])
    host.play_out(1)
    arrive(host, NAMES[13])
    assert start(host, 9) == {*NAMES[12:], *NAMES[:7]}
    host.play_out(2)
    assert start(host, 14) == set(NAMES)
    host.play_out(3)
    for y in range(4):
        host.tab("games").attendance.table.item(y, 0).setCheckState(Qt.CheckState.Unchecked)
        QApplication.processEvents()
    assert start(host) == set(NAMES[4:])
    host.play_out(4)
    ranked = cells(host.tab("rankings").table)
    assert [sum(row[x] != "·" for row in ranked) for x in range(2, 6)] == [12, 9, 14, 10]
    assert {row[x] for row in ranked for x in range(2, 6)} <= {"·", "0", "+3", "+4", "+5"}


def test_who_sits_can_be_changed_and_a_wrong_count_is_told(at_desk):
    host = open_night(at_desk)
    host.click("club.next_game")
    assert not host.desk.window.sheets
    arrive(host, "、".join(NAMES[:7]))
    host.click("club.next_game")
    people = top(host.desk).people
    for y in (0, 1):
        people.item(y).setCheckState(Qt.CheckState.Unchecked)
    host.click("club.start")
    assert tr("club.wrong_count", seats=6, count=5) in shown_text(host.desk)
    people.item(0).setCheckState(Qt.CheckState.Checked)
    host.click("club.start")
    assert set(host.desk.session.game.names) == set(NAMES[:7]) - {NAMES[1]}
    host.click_back()
    host.click("club.call_off")
    assert not host.ledger.event.fixtures and not host.desk.store.summaries()


def test_the_next_night_starts_from_this_one_with_nobody_here_yet(at_desk):
    host = open_night(at_desk)
    arrive(host, "、".join(NAMES[:3]))
    first = host.ledger.event
    host.click_back()
    host.click("tour.again")
    host.click("setup.confirm")
    event = host.ledger.event
    assert (event.format, event.id == first.id) == (first.format, False)
    assert [(player.name, player.checked_in) for player in event.players] == [(name, False) for name in NAMES[:3]]


def test_a_member_brings_his_team_and_is_listed_and_seated_once_under_any_name(at_desk):
    host = open_night(at_desk)
    members = MemberStore(host.desk.database)
    first = members.change(lambda roll: membership.add(roll, NAMES[0], "红队"))
    arrive(host, "、".join(NAMES[:6]))
    assert [player.team for player in host.ledger.event.players] == ["红队", *[None] * 5]
    members.change(lambda roll: membership.edit(roll, first.id, "老王", "红队", ()))
    arrive(host, "老王")
    assert len(host.ledger.event.players) == len(members.roll().members()) == 6
    assert host.desk.window.toast_label.text() == tr("club.listed_as", name="老王", other=NAMES[0])
    members.change(lambda roll: membership.merge(roll, first.id, roll.named(NAMES[1]).id))
    host.click("club.next_game")
    host.click("club.start")
    assert tr("club.one_member", name=NAMES[1], other=NAMES[0]) in shown_text(host.desk)
    assert not host.ledger.event.fixtures
