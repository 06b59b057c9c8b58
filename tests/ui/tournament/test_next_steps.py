from contextlib import closing

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from moderator_app.storage.database.connection import Database
from moderator_app.storage.events.store import EventStore, list_events
from moderator_app.storage.recovery.backups import list_backups
from moderator_app.tournament.event import Event
from moderator_app.tournament.notices import notices
from moderator_app.tournament.substitutes import substitute
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import EventListRoute
from tests.support.events import Laptop, drawn, id_of
from tests.support.organiser import cells
from tests.support.window import press, shown_text, top


def test_the_bar_follows_the_table_that_this_laptop_judges(at_desk):
    organiser = at_desk(drawn().event)
    assert "Next: Group A, game 1" in shown_text(organiser.desk)
    organiser.judge(1, 1, seed=1)
    assert "Next: Group B, game 2" in shown_text(organiser.desk)
    organiser.judge(1, 2, seed=1)
    assert organiser.tab("games").fixture.key == (1, 3, 0)


def test_a_second_laptop_asks_which_table_it_is_and_before_it_opens_another(at_desk, tmp_path):
    judge = at_desk()
    judge.with_file(Laptop(tmp_path / "organiser", drawn().event).export(), "tour.import")
    judge.click("ui.close")
    assert tr("tour.which_table") in shown_text(judge.desk) and "Next:" not in shown_text(judge.desk)
    judge.click("event.group", name="B")
    assert judge.tab("games").fixture.key == (1, 1, 0)
    judge.pick_game(0, 1)
    judge.click("tour.start")
    assert "This laptop judges Group B" in shown_text(judge.desk)
    judge.click("ui.cancel")
    judge.click("tour.begin")
    assert judge.desk.session.game.header.title == "Group B, game 1"


def test_who_played_is_settled_with_one_click_a_game(at_desk, tmp_path):
    organiser, table = at_desk(drawn().event), Laptop(tmp_path / "table")
    table.take(organiser.laptop.export())
    organiser.laptop.change(substitute, id_of(organiser.ledger, "B1"), "Sub", "")
    for number in (1, 2, 3):
        table.play(1, number)
    organiser.with_file(table.export(), "tour.import")
    organiser.click("ui.close")
    for name in ("B1", "Sub", "Sub"):
        assert "Who played?" in shown_text(organiser.desk)
        organiser.click("tour.played_it", name=name)
    assert notices(organiser.ledger) == []


def test_one_click_on_a_line_of_points_gives_its_reason(at_desk):
    organiser = at_desk(drawn().event)
    organiser.judge(0, 1, seed=1)
    organiser.click_cell(organiser.tab("rankings").table, 0, 2)
    sheet = top(organiser.desk)
    for place, row in enumerate(sheet.lines.rows[1:], 1):
        QTest.mouseClick(sheet.lines.viewport(), Qt.MouseButton.LeftButton, pos=sheet.lines.row_rect(place).center())
        assert row.text in sheet.why_title.text()
        assert tr("explain.rule") in [each.lead for each in sheet.why.rows]
    assert place > 1


def test_a_result_from_paper_is_mended_and_then_gives_way_to_a_record(at_desk):
    organiser = at_desk(drawn().event)
    organiser.enter_paper([20])
    organiser.click("paper.mend")
    sheet = top(organiser.desk)
    assert sheet.seats[0].total.value() == 20
    sheet.seats[0].total.setFocus()
    press(organiser.desk, Qt.Key.Key_Return)
    QTest.keyClicks(organiser.desk.window.focusWidget(), "30")
    press(organiser.desk, Qt.Key.Key_Escape)
    assert tr("paper.unsaved") in shown_text(organiser.desk)
    organiser.click("ui.cancel")
    organiser.click("ui.save")
    assert [row.total for row in organiser.ledger.standings(0)[:2]] == [30, 20]
    organiser.pick_game(0, 1)
    organiser.click("paper.full_record")
    organiser.click("paper.by_steps")
    game = organiser.play_out(1)
    assert organiser.ledger.standings(0)[0].total == 30
    organiser.click("paper.use_record")
    assert organiser.ledger.result(organiser.ledger.event.fixtures[0]) == game.result()


def test_a_game_is_left_out_by_lot_and_counted_again(at_desk):
    organiser = at_desk(drawn().event)
    for number in (1, 2):
        organiser.pick_game(0, number)
        organiser.enter_paper([number * 100])
    organiser.tab("rankings").lot.click()
    organiser.choose(tr("tour.lot"), "Drawn in the room: Game 2")
    organiser.click("ui.ok")
    assert cells(organiser.tab("rankings").table)[0][2:6] == ["+100", "·", "·", "100"]
    assert "Left out by lot: Game 2." in shown_text(organiser.desk)
    organiser.tab("rankings").recount.click()
    organiser.type("ui.reason", "Wrong group")
    organiser.click("ui.save")
    assert organiser.ledger.standings(0)[0].total >= 200


def test_an_event_is_archived_and_then_deleted_after_a_backup(at_desk, tmp_path):
    organiser = at_desk(drawn().event)
    organiser.laptop.play(0, 1)
    desk = organiser.desk
    desk.go(EventListRoute())
    organiser.click("tour.archive")
    assert "Organiser's copy" not in shown_text(desk)
    organiser.click("tour.archived_events", count=1)
    organiser.with_file(None, "tour.delete")
    organiser.click("tour.back_up_and_delete")
    assert (list_events(desk.database), desk.store.summaries()) == ([], [])
    (backup,) = (each for each in list_backups(desk.data_dir) if each.reason == "delete")
    (tmp_path / "werewolf.sqlite3").write_bytes(backup.path.read_bytes())
    with closing(Database(tmp_path)) as kept:
        assert [event.confirmed_games for event in list_events(kept)] == [1]


def test_a_long_list_of_events_shows_the_latest_and_offers_the_rest(at_desk):
    organiser = at_desk(event := drawn().event)
    desk = organiser.desk
    for number in range(22):
        EventStore(desk.database).put(Event(name=f"Night {number}", format=event.format))
    desk.go(EventListRoute())
    assert shown_text(desk).count("Organiser's copy") == 20
    organiser.click("tour.earlier_events", count=3)
    QApplication.processEvents()
    assert shown_text(desk).count("Organiser's copy") == 23
