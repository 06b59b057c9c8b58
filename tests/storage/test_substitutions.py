import pytest

from moderator_app.tournament.notices import notices
from moderator_app.tournament.substitutes import credit_as_scheduled, seat_as_played, substitute
from tests.support.events import Laptop, drawn, id_of


@pytest.fixture
def laptops(tmp_path):
    organiser, table = Laptop(tmp_path / "organiser", drawn().event), Laptop(tmp_path / "table")
    table.take(organiser.export())
    return organiser, table


def games_of(laptop, name):
    return [bool(game) for row in laptop.ledger.standings(1) if row.name == name for game in row.entrant.games]


def test_each_game_played_under_the_old_name_is_settled_either_way(laptops):
    organiser, table = laptops
    organiser.change(substitute, id_of(organiser.ledger, "B1"), "Sub", "Ill")
    for number in (1, 2, 3):
        table.play(1, number, number)
    organiser.take(table.export())
    assert [notice.remedy for notice in notices(organiser.ledger)] == ["seats"] * 3
    for number, answer in ((1, seat_as_played), (2, credit_as_scheduled), (3, credit_as_scheduled)):
        organiser.change(answer, organiser.fixture(1, number))
    table.take(organiser.export())
    organiser.take(table.export())
    for laptop in laptops:
        assert notices(laptop.ledger) == []
        assert (games_of(laptop, "B1"), games_of(laptop, "Sub")) == ([True, False, False], [False, True, True])
        assert ["Sub" in laptop.game(1, number).names for number in (1, 2, 3)] == [False, True, True]


def test_one_made_at_the_table_outlives_the_organisers_next_file_and_reaches_him(laptops):
    organiser, table = laptops
    table.play(1, 1)
    table.play(1, 2, stop_after=4)
    table.change(substitute, id_of(table.ledger, "B1"), "Sub", "Ill", 2, at_table=True)
    organiser.change(substitute, id_of(organiser.ledger, "A1"), "Other", "")
    table.take(organiser.export())
    for number in (2, 3):
        table.play(1, number)
    merged = organiser.take(table.export())
    assert "event_log.substitute" in [line.key for line in merged.report]
    before = organiser.dump()
    assert (organiser.take(table.export()).report, organiser.dump()) == ([], before)
    table.take(organiser.export())
    assert table.ledger.event == organiser.ledger.event
    for laptop in laptops:
        assert notices(laptop.ledger) == []
        assert (games_of(laptop, "B1"), games_of(laptop, "Sub")) == ([True, False, False], [False, True, True])


@pytest.mark.parametrize(("name", "open_games"), [("sub", 0), ("Somebody else", 2)])
def test_both_laptops_name_a_substitute(laptops, name, open_games):
    organiser, table = laptops
    table.change(substitute, id_of(table.ledger, "B1"), "Sub", "", 2, at_table=True)
    organiser.change(substitute, id_of(organiser.ledger, "B1"), name, "", 2)
    for number in (1, 2, 3):
        table.play(1, number)
    organiser.take(table.export())
    assert organiser.ledger.complete(1)
    assert [notice.remedy for notice in notices(organiser.ledger)] == ["seats"] * open_games
    assert len(organiser.ledger.standings(1)) == 13
