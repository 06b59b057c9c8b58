import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from moderator_app.storage.club.members import MemberStore
from moderator_app.tournament import membership
from moderator_app.ui.kit.words import tr
from moderator_app.ui.members.picking import pick_members
from moderator_app.ui.members.tick_list import TickList
from tests.support.window import click, press, shown_text, top


@pytest.fixture
def club(desk):
    def fill(roll):
        for name, team, former in (("Ann", "Owls", ["Nan"]), ("Anna", "", []), ("Bo", "Owls", []), ("Cy", "", [])):
            membership.add(roll, name, team, former)
        membership.edit(roll, membership.add(roll, "Annette").id, "Annette", "", [], retired=True)

    MemberStore(desk.database).change(fill)
    return desk


def test_members_are_ticked_by_key_and_by_click(club):
    taken = []
    pick_members(club.window, club.database, taken.extend, without=["ＣＹ"])
    ticks = top(club).findChild(TickList)
    assert ticks.view.model().rowCount() == 3
    click(club, "members.take")
    assert tr("members.none_ticked") in shown_text(club)
    place = ticks.view.visualRect(ticks.view.model().index(2, 0))
    QTest.mouseClick(ticks.view.viewport(), Qt.MouseButton.LeftButton, pos=place.center())
    ticks.search.setFocus()
    QTest.keyClicks(ticks.search, "nan")
    press(club, Qt.Key.Key_Return)
    press(club, Qt.Key.Key_Return)
    assert (taken, list(club.window.sheets)) == ([("Bo", "Owls"), ("Ann", "Owls")], [])


def test_with_no_members_the_sheet_says_where_they_come_from(desk):
    pick_members(desk.window, desk.database, print)
    assert tr("members.empty") in shown_text(desk)
