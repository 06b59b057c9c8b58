import json

import pytest
from msgspec.structs import replace

from moderator_app.journal.entries import Header
from moderator_app.journal.game import Game
from moderator_app.practice.table import play_game
from moderator_app.rules.message import Refusal
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.events.attaching import attach_record
from moderator_app.storage.events.file import read_event
from moderator_app.storage.events.store import list_events
from moderator_app.text import render
from moderator_app.tournament.notices import notices, settle
from moderator_app.tournament.paper import drop_paper, enter_paper, paper_rows
from tests.support.events import Laptop, drawn, paper_rows_of, staged


@pytest.fixture
def laptop(tmp_path):
    return Laptop(tmp_path / "organiser", drawn().event)


def enter(laptop, mend=lambda rows: rows, winner="good", judge="Judge"):
    fixture = laptop.fixture(0, 1)
    laptop.change(
        enter_paper, fixture, mend(paper_rows_of(laptop.ledger.event, fixture, lambda name: 7)), winner, judge
    )


def changed(place, **changes):
    return lambda rows: [replace(row, **changes) if at == place else row for at, row in enumerate(rows)]


def totals(laptop):
    return {row.total for row in laptop.ledger.standings(0)}


def test_it_counts_on_every_laptop_and_its_lines_add_up(laptop, tmp_path):
    winner = next(at for at, row in enumerate(paper_rows_of(laptop.ledger.event, laptop.fixture(0, 1))) if row.won)
    enter(laptop, changed(winner, mvp=True, total=9.5, foul="violation"))
    other = Laptop(tmp_path / "table")
    other.take(laptop.export())
    best = other.ledger.standings(0)[0]
    (seat,) = filter(None, best.entrant.games)
    values = laptop.ledger.event.format.scoring.points
    assert [line.points for line in seat.lines] == [values.win, values.mvp, 9.5 - values.win - values.mvp]
    assert (best.total, best.entrant.count("mvp"), best.entrant.count("violation")) == (9.5, 1, 1)
    assert paper_rows(other.fixture(0, 1))[winner].foul == "violation"
    assert list_events(other.store.database)[0].confirmed_games == 1


@pytest.mark.parametrize(
    ("how", "told"),
    [
        ({"mend": changed(2, role="")}, "No card is given for seat 3"),
        ({"mend": changed(0, role="cupid")}, "Too many: Cupid"),
        ({"winner": None}, "Choose the winner"),
        ({"judge": " "}, "judge"),
        ({"mend": lambda rows: [replace(row, mvp=row.won) for row in rows]}, "MVP"),
        ({"mend": lambda rows: [replace(row, won=True) for row in rows]}, "camp"),
        ({"mend": lambda rows: [replace(row, player=rows[0].player) for row in rows]}, "nobody has two seats"),
    ],
)
def test_a_sheet_that_cannot_be_right_is_refused(laptop, how, told):
    with pytest.raises(Refusal) as refused:
        enter(laptop, **how)
    assert told in render(refused.value.reason, "en")
    assert laptop.fixture(0, 1).paper is None


@pytest.mark.parametrize("card", ["hybrid", "cupid"])
def test_a_player_can_win_with_another_camp_than_his_cards(tmp_path, card):
    board = next(board for board in shipped_boards().values() if card in board.cards)
    laptop = Laptop(tmp_path, staged(board.seats, {"boards": (board,)}).event)
    enter(laptop, lambda rows: [replace(row, won=not row.won or row.role == card) for row in rows], "wolves")
    (seat,) = (seat for seat in laptop.fixture(0, 1).paper.result.seats if seat.role == card)
    assert (seat.won, seat.camp) == (True, "wolves")


def test_a_journal_that_comes_later_counts_once_it_is_chosen(laptop, tmp_path):
    table = Laptop(tmp_path / "table")
    table.take(laptop.export())
    game = table.play(0, 1)
    enter(laptop)
    laptop.take(table.export())
    (notice,) = notices(laptop.ledger)
    assert (notice.remedy, totals(laptop)) == ("record", {7})
    assert notices(replace(laptop.ledger, event=settle(laptop.ledger, notice))) == []
    laptop.change(drop_paper, laptop.fixture(0, 1))
    assert (totals(laptop), notices(laptop.ledger)) == ({seat.total for seat in game.result().seats}, [])


def test_a_record_from_a_spare_laptop_becomes_the_games_journal(laptop):
    broken_off = laptop.play(0, 1, stop_after=9)
    header = broken_off.header
    record = play_game(Game.new(Header(setup=header.setup, scoring=header.scoring)), 5).confirm("Judge")
    for wrong in (replace(record, names=("Stranger",) * 12), laptop.game(0, 2)):
        with pytest.raises(Refusal):
            attach_record(laptop.store, laptop.id, laptop.fixture(0, 1), wrong)
    game = laptop.store.games.load(attach_record(laptop.store, laptop.id, laptop.fixture(0, 1), record))
    assert (game.id, game.status, game.names, game.result()) == (header.id, "finished", header.names, record.result())
    (aside,) = laptop.store.games.summaries("status = 'void'")
    assert laptop.store.games.load(aside.id).entries[:-1] == broken_off.entries


def test_a_file_with_an_impossible_paper_result_is_refused(laptop):
    enter(laptop)
    path = laptop.export()
    data = json.loads(path.read_text("utf-8"))
    data["event"]["fixtures"][0]["paper"]["result"]["seats"].pop()
    path.write_text(json.dumps(data), "utf-8")
    with pytest.raises(Refusal, match="unsound"):
        read_event(path)
