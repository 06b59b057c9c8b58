"""A season through the window."""

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from moderator_app.storage.club.seasons import SeasonStore
from moderator_app.tournament.seasons import Season
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import SeasonsRoute
from tests.support.club import Night
from tests.support.window import click, click_more, finish_jobs, press, shown_text, top

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "=1+1"]
TEAMS = {"Ann": "Owls", "Bo": "Owls", "Cy": "Foxes"}


@pytest.fixture
def nights(desk):
    """Four nights. In the first three Ann scores 9, 1 and 1, and Bo 4 each time; Gus comes once."""
    for day, (ann, last) in enumerate(((9, "=1+1"), (1, "=1+1"), (1, "Gus"), (50, "Gus")), 1):
        names = [*NAMES[:5], last]
        night = Night(desk.database, f"Night {day}", names, day, TEAMS)
        night.on_paper(dict.fromkeys(names, 0) | {"Ann": ann, "Bo": 4, "Cy": 1} | {last: 6 * (last == "Gus")})
    return desk


def ladder(desk):
    model = desk.screen.table.model()
    return [[model.index(y, x).data() for x in (0, 1, model.columnCount() - 1)] for y in range(model.rowCount())]


def test_a_season_of_three_nights(nights, qtbot, choose_file, tmp_path):
    desk = nights
    click(desk, "home.seasons")
    click_more(desk, "seasons.new")
    sheet = top(desk)
    QTest.keyClicks(desk.window.focusWidget(), "Spring")
    press(desk, Qt.Key.Key_Return)
    assert tr("seasons.no_events") in shown_text(desk)
    sheet.events.search.setFocus()
    for day in "123":
        QTest.keyClicks(sheet.events.search, f"night {day}")
        press(desk, Qt.Key.Key_Return)
    click(desk, "ui.save")
    assert ladder(desk)[:3] == [["1", "Bo", "12"], ["2", "Ann", "11"], ["3", "Gus", "6"]]
    desk.screen.chart.draw_now()
    assert desk.screen.chart.curves[1] == ("Ann", {0: 0, 1: 9, 2: 10, 3: 11})

    click_more(desk, "seasons.edit")
    sheet = top(desk)
    sheet.measure.select("average")
    sheet.best_of.select("games")
    sheet.best.setValue(2)
    sheet.min_games.setValue(2)
    sheet.over.click()
    click(desk, "ui.save")
    assert [*ladder(desk)[:2], ladder(desk)[-1]] == [["1", "Ann", "5"], ["2", "Bo", "4"], ["—", "Gus", "6"]]
    desk.screen.table.selectRow(6)
    desk.screen.chart.draw_now()
    assert tr("seasons.short", name="Gus", count=1) in shown_text(desk)
    desk.screen.tabs.setCurrentIndex(1)
    assert ladder(desk) == [["1", "Owls", "4.5"], ["2", "Foxes", "1"]]

    for button, file in (("workbook", "season.xlsx"), ("poster", "season.png")):
        choose_file(tmp_path / file)
        click(desk, f"seasons.{button}")
        finish_jobs(desk, qtbot)
        top(desk).save_button.click()
        finish_jobs(desk, qtbot)
        top(desk).dismiss()
    cells = {row[1].value: row for row in openpyxl.load_workbook(tmp_path / "season.xlsx").worksheets[0].rows}
    assert (cells["Ann"][0].value, cells["Ann"][-1].value, cells["=1+1"][1].data_type) == (1, 5, "s")
    assert QImage(str(tmp_path / "season.png")).height() > 1000


def test_seasons_are_switched_and_deleted_and_lead_to_their_events(nights):
    desk, store = nights, SeasonStore(nights.database)
    store.put(Season(name="Empty", events=("gone",)))
    store.put(Season(name="All", open=True))
    desk.go(SeasonsRoute())
    assert ladder(desk)[0] == ["1", "Ann", "61"]
    QTest.keyClick(desk.screen.outings, Qt.Key.Key_Return)
    assert "Night 4" in desk.screen.title.text()
    desk.navigator.back()
    QTest.keyClick(desk.screen.choice, Qt.Key.Key_Down)
    assert tr("seasons.no_games") in shown_text(desk)
    click_more(desk, "seasons.edit")
    click_more(desk, "seasons.delete")
    click(desk, "seasons.delete")
    assert [season.name for season in store.seasons()] == [desk.screen.standings.season.name] == ["All"]
