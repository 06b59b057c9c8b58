from random import Random

from moderator_app.storage.records.writer import write_record
from moderator_app.tournament.cut import fill_final, rule_on_tie, withdraw
from moderator_app.tournament.notices import notices
from moderator_app.tournament.roster import rename
from moderator_app.ui.routes import EventRoute
from tests.support.events import Laptop, drawn
from tests.support.random_boards import random_board
from tests.support.window import click, finish_jobs, shown_text


def test_dropped_event_files_and_records_all_reach_the_event(desk, tmp_path, qtbot):
    organiser = Laptop(desk.data_dir, drawn().event, desk.database)
    tables = [Laptop(tmp_path / name) for name in "abc"]
    for table in tables:
        table.take(organiser.export())
    tables[0].play(0, 1)
    tables[1].play(1, 1)
    write_record(tables[2].play(1, 2), tmp_path / "record.json")
    organiser.change(rename, organiser.fixture(1, 2).seats[0], "Renamed")
    desk.import_files([tables[0].export(), tables[1].export(), tmp_path / "record.json"])
    finish_jobs(desk, qtbot)
    ledger = organiser.ledger
    assert [(f.group, f.number) for f in ledger.event.fixtures if ledger.confirmed(f)] == [(0, 1), (1, 1), (1, 2)]
    assert len(desk.store.summaries()) == 3


def test_the_final_does_not_start_unasked_while_a_place_is_on_offer(desk):
    boards = drawn().event.format.group_boards[:1]
    organiser = Laptop(desk.data_dir, drawn(group_boards=boards).event, desk.database)
    for group in (0, 1):
        organiser.play(group, 1)
    while tie := next((notice for notice in notices(organiser.ledger) if notice.kind == "tie"), None):
        organiser.change(rule_on_tie, tie.group, tie.players, "Sample judge", "lots")
    organiser.change(fill_final)
    organiser.change(withdraw, organiser.ledger.event.advanced[0])
    desk.go(EventRoute(organiser.id))
    click(desk, "tour.start")
    assert "这一阶段一旦开始" in shown_text(desk)


def test_a_custom_board_travels_inside_an_event(tmp_path):
    board = next(board for seed in range(200) if (board := random_board(Random(seed))).seats == 12)
    organiser, table = Laptop(tmp_path / "one", drawn(group_boards=(board,)).event), Laptop(tmp_path / "two")
    table.take(organiser.export())
    assert table.play(1, 1).header.setup.board == board
    organiser.take(table.export())
    assert organiser.ledger.complete(1)
