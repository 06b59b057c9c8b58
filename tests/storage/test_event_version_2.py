"""Event files saved by version 2, which every later version must open with the same rankings. Never made again."""

from pathlib import Path

from moderator_app.tournament.notices import notices
from moderator_app.tournament.teams import team_standings
from tests.support.events import Laptop

FIXTURES = Path(__file__).parents[1] / "fixtures"


def opened(folder, name):
    laptop = Laptop(folder)
    laptop.take(FIXTURES / f"event-2-{name}.json")
    return laptop


def leaders(ledger, group):
    return [(row.name, row.total) for row in ledger.standings(group)[:3]]


def test_a_cup_with_sit_outs_teams_a_stand_in_paper_results_and_a_lot(tmp_path):
    ledger = opened(tmp_path, "cup").ledger
    assert leaders(ledger, 0) == [("P2", 196), ("P3", 194), ("P6", 188)]
    assert leaders(ledger, -1) == [("P2", 98), ("P3", 97), ("P6", 94)]
    assert [row.total for row in ledger.standings(0) if row.name == "P27"] == [79]
    assert len(team_standings(ledger, 0)) == 13
    assert [notice.key for notice in notices(ledger) if notice.remedy == "seats"] == []


def test_a_club_night_with_a_game_in_play(tmp_path):
    laptop = opened(tmp_path, "club")
    assert leaders(laptop.ledger, 0) == [("P1", 99), ("P2", 98), ("P3", 97)]
    assert (laptop.game(0, 2).status, len(laptop.game(0, 2).entries)) == ("playing", 8)
