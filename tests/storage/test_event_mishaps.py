"""What goes wrong between two laptops, and after a void."""

import pytest
from msgspec.structs import replace

from moderator_app.rules.model.decisions import Disqualify
from moderator_app.tournament.draw import draw
from moderator_app.tournament.notices import notices
from moderator_app.tournament.planning import adopt_scoring, void_game
from moderator_app.tournament.roster import mark_late, unmark_late
from tests.support.events import Laptop, drawn


@pytest.fixture
def laptops(tmp_path):
    organiser = Laptop(tmp_path / "one", drawn([f"P{n}" for n in range(24)]).event)
    table = Laptop(tmp_path / "two")
    table.take(organiser.export())
    return organiser, table


def warnings(laptop):
    return [notice.text.key for notice in notices(laptop.ledger) if notice.kind == "warning"]


def test_a_game_of_an_earlier_draw_puts_nobody_in_two_groups(laptops):
    organiser, table = laptops
    table.play(1, 1)
    organiser.change(draw, 99)
    assert [line.key for line in organiser.take(table.export()).report] == ["merge.aside"]
    assert not set(organiser.ledger.members(0)) & set(organiser.ledger.members(1))
    table.take(organiser.export())
    assert table.ledger.members(1) == organiser.ledger.members(1)
    assert [summary.status for summary in table.store.games.summaries()] == ["void"]


def test_a_disqualification_outlives_the_voiding_of_its_game(laptops):
    organiser, table = laptops
    game = organiser.save(organiser.play(0, 1, stop_after=5).decide(Disqualify(3)))
    organiser.change(void_game, organiser.fixture(0, 1), "cheating", game.result())
    table.take(organiser.export())
    last = table.ledger.standings(0)[-1]
    assert (last.id, last.entrant.disqualified) == (game.header.player_ids[2], True)
    assert warnings(organiser) == ["notice.disqualified"]


def test_a_game_under_an_older_reading_is_flagged_until_it_is_rescored(laptops):
    organiser, table = laptops
    game = table.play(1, 1)
    richer = replace(game.scoring, points=replace(game.scoring.points, win=7))
    organiser.change(adopt_scoring, richer, False, "agreed")
    organiser.take(table.export())
    assert warnings(organiser) == ["merge.other_rules"]
    organiser.save(organiser.game(1, 1).rescore(richer, False, "agreed"))
    assert warnings(organiser) == []


def test_a_late_mark_can_be_taken_back(laptops):
    organiser, table = laptops
    player = organiser.fixture(1, 1).seats[0]
    organiser.change(mark_late, player, -1, "")
    table.play(1, 1)
    organiser.take(table.export())
    assert warnings(organiser) == ["notice.late_missing"]
    organiser.change(unmark_late, player)
    assert warnings(organiser) == []
