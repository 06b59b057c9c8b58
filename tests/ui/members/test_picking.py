import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app.storage.club.members import MemberStore
from moderator_app.tournament import membership
from moderator_app.ui.kit.words import tr
from moderator_app.ui.members.picking import pick_members
from moderator_app.ui.members.tick_list import TickList
from moderator_app.ui.routes import NewGameRoute
from tests.support.window import click, click_more, press, shown_text, top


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
    QTest.keyClicks(club.window.focusWidget(), "nan")
    press(club, Qt.Key.Key_Return)
    press(club, Qt.Key.Key_Return)
    assert (taken, list(club.window.sheets)) == ([("Bo", "Owls"), ("Ann", "Owls")], [])


def test_with_no_members_the_sheet_says_where_they_come_from(desk):
    pick_members(desk.window, desk.database, print)
    assert tr("members.empty") in shown_text(desk)


def test_a_quick_games_empty_seats_are_filled_and_too_many_are_refused(club):
    club.go(NewGameRoute("classic_6", names=("Nan", "", "X", "Y", "Z", "")))
    click_more(club, "members.pick")
    click(club, "members.tick_all")
    click(club, "members.take")
    assert tr("names_form.too_many", count=3, free=2) in shown_text(club)
    top(club).findChild(TickList).search.setText("owls")
    click(club, "members.tick_none")
    click(club, "members.take")
    assert club.screen.names.value() == ("Nan", "Anna", "X", "Y", "Z", "Cy")


def test_a_name_is_completed_from_a_former_one_and_enter_still_goes_to_the_next_seat(club):
    club.go(NewGameRoute("classic_6"))
    edits = club.screen.names.edits
    edits[0].setFocus()
    for typed, keys in (("nan", [Qt.Key.Key_Down, Qt.Key.Key_Return]), ("An", [Qt.Key.Key_Return])):
        QTest.keyClicks(club.window.focusWidget(), typed)
        popup = QApplication.activePopupWidget()
        offered = [popup.model().index(y, 0).data() for y in range(popup.model().rowCount())]
        for key in keys:
            QTest.keyClick(popup, key)
    assert offered == ["Ann", "Anna"]
    assert (club.screen.names.value()[:3], club.window.focusWidget()) == (("Ann", "An", ""), edits[2])
