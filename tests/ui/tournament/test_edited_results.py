import pytest

from moderator_app.storage.records import journal as record_journal
from moderator_app.storage.records.writer import write_record
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import GameRoute, LibraryRoute
from tests.support import known_game as known
from tests.support.edited import edit
from tests.support.events import Laptop, drawn
from tests.support.organiser import cells
from tests.support.window import finish_jobs, shown_text, top


@pytest.mark.parametrize(("choice", "gain"), [("differs.accept", 50), ("differs.rescore", 0)])
def test_the_organiser_is_warned_and_settles_it(at_desk, tmp_path, choice, gain):
    organiser, table = at_desk(drawn().event), Laptop(tmp_path / "table")
    table.take(organiser.laptop.export())
    game = table.play(0, 1)
    total, desk = game.result().seats[0].total, organiser.desk
    both = f"stored {total + 50:g}, replayed {total:g}".replace("-", "−")
    organiser.with_file(edit(table.export()), "tour.import")
    assert both in organiser.lines()[0]
    top(desk).dismiss()
    assert cells(organiser.tab("rankings").table)[0][-1] == tr("differs.mark")
    assert both in shown_text(desk)
    organiser.click("differs.check")
    organiser.click(choice)
    assert tr("refuse.reason") in shown_text(desk)
    organiser.type("ui.reason", "looked into it")
    organiser.click(choice)
    assert both not in shown_text(desk)
    assert next(row.total for row in organiser.ledger.standings(0) if row.name == game.name(1)) == total + gain


def test_importing_an_edited_record_says_so(at_desk, tmp_path, qtbot):
    organiser = at_desk()
    write_record(known.known_game(known.CONCEDED).confirm("judge"), tmp_path / "game.json")
    organiser.desk.import_files([edit(tmp_path / "game.json")])
    finish_jobs(organiser.desk, qtbot)
    assert "stored 57, replayed 7" in organiser.lines()[0]


def test_an_export_names_the_game_that_it_leaves_out(at_desk, tmp_path, monkeypatch):
    organiser = at_desk(drawn().event)
    game = organiser.laptop.play(0, 1)
    monkeypatch.setattr(record_journal, "MAX_ENTRIES", 5)
    organiser.with_file(tmp_path / "event.json", "tour.export")
    assert f"{game.header.title} is not in the file" in organiser.lines()[0]


def test_the_table_the_library_and_the_players_records_say_so_too(at_desk, tmp_path, qtbot):
    desk, game = at_desk().desk, known.known_game(known.CONCEDED, names=tuple("ABCDEFGHIJKL")).confirm("judge")
    write_record(game, tmp_path / "game.json")
    desk.import_files([edit(tmp_path / "game.json")])
    finish_jobs(desk, qtbot)
    top(desk).dismiss()
    desk.go(GameRoute(game.id))
    assert "stored 57, replayed 7" in shown_text(desk)
    desk.go(LibraryRoute(tab=1))
    finish_jobs(desk, qtbot)
    assert tr("players.doubted", count=1) in shown_text(desk)
    desk.store.save(desk.store.load(game.id).accept("looked into it"))
    desk.go(LibraryRoute())
    assert desk.screen.doubted == set()
