from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from moderator_app.rules.model.decisions import Adjust
from moderator_app.tournament.event import FINAL
from moderator_app.ui.game.finish import ask_score_sheet
from moderator_app.ui.keys import keymap
from moderator_app.ui.kit.words import tr
from moderator_app.ui.tournament import overview
from tests.support.events import Laptop, drawn, id_of, the_format
from tests.support.organiser import cells
from tests.support.previews import pdf_pages, save_preview
from tests.support.random_play import random_game
from tests.support.window import find, press, shown_text


def test_check_in_lateness_renaming_and_a_substitute(at_desk):
    organiser = at_desk(drawn().event)
    tab = organiser.tab("players")
    tab.table.item(0, 0).setCheckState(Qt.CheckState.Checked)
    organiser.pick_player("A2")
    organiser.click("tour.mark_late")
    find(organiser.desk, tr("tour.points")).setValue(-1)
    organiser.click("ui.save")
    organiser.click("tour.rename")
    organiser.type("word.column_name", "a3")
    organiser.click("ui.ok")
    assert "already named" in shown_text(organiser.desk)
    organiser.type("word.column_name", "<b>x</b>")
    organiser.click("ui.ok")
    tab.search.setText("a4")
    organiser.click("tour.substitute")
    organiser.type("tour.substitute_name", "Sub")
    organiser.click("ui.save")
    assert "3 of 25 checked in" in shown_text(organiser.desk)
    game = organiser.open_game(0, 1).game
    assert {"Sub", "A4"} & set(game.names) == {"Sub"}
    assert [(game.name(seat.seat), seat.total) for seat in game.result().seats if seat.fouls] == [("<b>x</b>", -1)]


def test_groups_and_seats_by_hand_then_a_void_game(at_desk):
    organiser = at_desk(drawn().event)
    organiser.pick_player("A1")
    organiser.click("tour.swap_groups")
    organiser.choose(tr("word.column_name"), "Group B · B5")
    organiser.click("ui.save")
    organiser.pick_game(0, 2)
    organiser.click("tour.seat_by_hand")
    organiser.choose(tr("word.seat", numbers=3), "B5")
    organiser.click("ui.save")
    game = organiser.judge(0, 2, seed=1)
    assert game.name(3) == "B5"
    organiser.click("tour.void")
    organiser.click("ui.ok")
    assert tr("refuse.reason") in shown_text(organiser.desk)
    organiser.type("ui.reason", "A card was seen")
    organiser.click("ui.ok")
    assert cells(organiser.tab("games").table)[1][::2] == ["Group A, game 2 (replay)", "Not begun"]


def test_the_side_panel_counts_the_game_in_play_and_opens_its_numbers(at_desk, qtbot):
    organiser = at_desk(drawn().event)
    first = organiser.laptop.play(0, 1)
    session = organiser.open_game(0, 2)
    side = organiser.desk.screen.side
    panel = side.pages["rankings"]
    session.decide(Adjust(5, 40, "bonus"))
    assert panel.table.rowCount() == 0
    side.tabs.setCurrentIndex(1)
    leader = session.game.name(5)
    before = first.result().seats[first.names.index(leader)].total
    assert (cells(panel.table)[0][1], cells(panel.table)[0][3], panel.table.line) == (leader, "+40", 6)
    assert panel.table.horizontalHeaderItem(3).text() == "2*"
    assert panel.notes.rows[0].text == tr("tour.provisional_note")
    session.decide(Adjust(5, 1, "more"))
    qtbot.waitUntil(lambda: cells(panel.table)[0][3] == "+41")
    assert panel.chart.curves[0][1:] == (leader, [0, before, before + 41])
    panel.chart.draw_now()
    organiser.click_cell(panel.table, 0, 3)
    title, *lines = organiser.lines()
    assert ("provisional" in title, len(lines), "bonus" in lines[0]) == (True, 2, True)
    organiser.click("ui.close")
    organiser.click_back()
    tab = organiser.tab("rankings")
    assert {row[3] for row in cells(tab.table)} == {"·"}
    tab.live.click()
    tab.chart.draw_now()
    assert cells(tab.table)[0][3] == "+41"


def test_a_tie_at_the_cut_a_withdrawal_and_a_changed_result(at_desk):
    boards = the_format().group_boards[:1]
    organiser = at_desk(drawn(group_boards=boards).event)
    laptop = organiser.laptop
    for group in (0, 1):
        game = laptop.play(group, 1, confirm=False)
        seats = game.result().seats
        # In group A two villagers are level at ranks 6 and 7.
        pair = [seat for seat in seats if seat.side == "villager"][:2]
        ordered = [seat for seat in seats if seat not in pair]
        ordered[5:5] = pair
        for place, seat in enumerate(ordered):
            game = game.decide(Adjust(seat.seat, 50 - place + (place == 6 and group == 0) - seat.total, "x"))
        laptop.save(game.confirm("Judge"))
    organiser.desk.navigator.rebuild()
    sixth, seventh, eighth = (row.name for row in organiser.ledger.standings(0)[5:8])
    organiser.click("tour.rule_on_tie")
    organiser.click("ui.save")
    assert tr("tour.order_all") in shown_text(organiser.desk)
    organiser.choose("Rank 6", seventh)
    organiser.choose("Rank 7", sixth)
    organiser.type("play.judge", "Judge")
    organiser.type("ui.reason", "Lots")
    organiser.click("ui.save")
    assert cells(organiser.tab("rankings").table)[5][-2:] == ["Judges' decision", "Advances"]
    organiser.click("tour.make_cut")
    organiser.pick_player(seventh)
    organiser.click("tour.withdraw")
    organiser.click("ui.ok")
    organiser.click("tour.declines", name=sixth)
    organiser.click("tour.accepts")
    assert {sixth, seventh, eighth} & {row.name for row in organiser.ledger.standings(FINAL)} == {eighth}

    game, last = laptop.game(1, 1), organiser.ledger.standings(1)[-1].name
    laptop.save(game.reopen("Appeal").decide(Adjust(game.names.index(last) + 1, 30, "x")).confirm("Judge"))
    organiser.desk.navigator.rebuild()
    assert f"Now in: {last}." in shown_text(organiser.desk)
    organiser.click("tour.refill")
    organiser.click("tour.refill")
    assert id_of(organiser.ledger, last) in organiser.ledger.members(FINAL)


def test_diverging_journals_are_shown_side_by_side_and_another_event_is_refused(at_desk, tmp_path):
    organiser, table = at_desk(drawn().event), Laptop(tmp_path / "table")
    table.take(organiser.laptop.export())
    table.play(1, 1, confirm=False)
    organiser.laptop.take(table.export())
    organiser.laptop.save(organiser.laptop.game(1, 1).decide(Adjust(1, 1, "entered here")))
    theirs = table.save(table.game(1, 1).decide(Adjust(2, 1, "entered there")))
    organiser.with_file(table.export(), "tour.import")
    assert [line for line in organiser.lines() if "entered" in line][1].count("entered there") == 1
    organiser.click("conflict.take_theirs")
    assert organiser.laptop.game(1, 1).entries == theirs.entries
    organiser.with_file(Laptop(tmp_path / "other", drawn().event).export(), "tour.import")
    assert "from another event" in shown_text(organiser.desk)


def test_a_tables_copy_can_play_but_not_change_the_event(at_desk, tmp_path):
    judge = at_desk()
    judge.with_file(Laptop(tmp_path / "organiser", drawn().event).export(), "tour.import")
    judge.click("ui.close")
    games = judge.tab("games")
    assert [button.isEnabled() for button in (games.play, games.reseat, games.void)] == [True, False, False]
    assert [name for name, button in judge.tab("players").buttons.items() if button.isEnabled()] == ["substitute"]


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_report_is_saved(at_desk, tmp_path, language):
    organiser = at_desk(drawn().event, language=language)
    organiser.laptop.play(0, 1)
    organiser.laptop.play(0, 2, confirm=False)
    organiser.desk.navigator.rebuild()
    organiser.tab("reports")
    for name, pages in (("rules", 2), ("seating", 2), ("blank", 6), ("score_sheets", 2)):
        assert pdf_pages(organiser.report(tmp_path / f"{name}.pdf", name)) == pages
    assert len(organiser.report(tmp_path / "a.csv", "workbook").read_text("utf-8-sig").splitlines()) == 25
    image = QImage(str(organiser.report(tmp_path / "a.png", "image")))
    assert 1440 == image.width() < image.height()
    organiser.report(tmp_path / "missing" / "a.xlsx", "workbook")
    assert tr("file.missing") in shown_text(organiser.desk)


def test_any_game_has_a_score_sheet(desk, qtbot, choose_file, tmp_path):
    ask_score_sheet(desk.window, random_game(1))
    assert pdf_pages(save_preview(desk, qtbot, choose_file, tmp_path / "a.pdf")) == 2


def test_names_and_totals_stay_in_the_side_panel_however_many_games_there_are(at_desk, qtbot):
    organiser = at_desk(drawn(group_boards=the_format().group_boards * 4).event)
    organiser.open_game(0, 2)
    side = organiser.desk.screen.side
    side.tabs.setCurrentIndex(1)
    table = side.pages["rankings"].table
    qtbot.waitUntil(lambda: table.horizontalHeader().length() <= table.viewport().width())
    assert table.columnWidth(1) >= 64
    assert not table.isColumnHidden(3)


@pytest.mark.parametrize(
    ("platform", "held", "name"), [("linux", "ControlModifier", "Ctrl+Tab"), ("darwin", "MetaModifier", "Control+Tab")]
)
def test_the_next_tab_has_a_key_that_the_system_leaves_free(at_desk, monkeypatch, platform, held, name):
    for module in (overview, keymap):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))
    desk = at_desk(drawn().event).desk
    press(desk, Qt.Key.Key_Tab, Qt.KeyboardModifier[held])
    assert (desk.screen.tab, keymap.cap(desk.screen.keys()[0][0])) == ("rankings", name)
