import json
from itertools import permutations
from pathlib import Path

import pytest

from moderator_app.rules.message import Refusal
from moderator_app.storage.events import file as event_file
from moderator_app.storage.events.merge import choose
from moderator_app.storage.files import FileError
from moderator_app.text import render
from moderator_app.tournament import roster
from moderator_app.tournament.draw import draw
from moderator_app.tournament.notices import notices
from moderator_app.tournament.planning import adopt_scoring, void_game
from tests.support.events import Laptop, drawn

SAVED = Path(__file__).parent.parent / "fixtures" / "event-1.json"


@pytest.fixture
def organiser(tmp_path):
    return Laptop(tmp_path / "organiser", drawn().event)


@pytest.fixture
def table(tmp_path, organiser):
    laptop = Laptop(tmp_path / "table")
    laptop.take(organiser.export())
    return laptop


def said(merged):
    assert all(render(line, "zh") and render(line, "en") for line in merged.report)
    return [line.key.removeprefix("merge.") for line in merged.report]


def set_aside(laptop):
    return [laptop.store.games.load(each.id) for each in laptop.store.games.summaries("event = ''")]


def test_only_the_organisers_copy_changes_the_event(organiser, table):
    with pytest.raises(Refusal, match="not_organiser"):
        table.change(draw, 1)
    old = organiser.export("old")
    organiser.change(draw, 1)
    assert said(table.take(organiser.export())) == ["event_updated"]
    assert said(table.take(old)) == []
    assert table.ledger.event == organiser.ledger.event
    table.store.take_over(table.id, "The laptop is lost")
    table.change(draw, 2)
    assert said(organiser.take(table.export())) == ["event_ignored"]
    assert organiser.ledger.event.seed == 1


def test_files_merge_in_any_order_and_a_second_import_changes_nothing(tmp_path, organiser, table):
    table.play(1, 1, stop_after=15)
    files = [table.export("early")]
    table.play(1, 1)
    files.append(table.export("middle"))
    table.play(1, 2)
    files.append(table.export("late"))
    for count, order in enumerate(permutations(files)):
        laptop = Laptop(tmp_path / str(count), organiser.ledger.event)
        assert not any(laptop.take(file).conflicts for file in order)
        assert laptop.ledger.standings(1) == table.ledger.standings(1)
        assert laptop.game(1, 1).entries == table.game(1, 1).entries
    before = laptop.dump()
    assert said(laptop.take(*files)) == []
    assert laptop.dump() == before
    assert said(organiser.take(*files)) == ["new", "new"]


def test_a_rename_on_one_laptop_is_no_divergence(organiser, table):
    table.play(1, 1, stop_after=15)
    organiser.take(table.export())
    organiser.change(roster.rename, organiser.fixture(1, 1).seats[0], "New name")
    table.play(1, 1)
    assert said(organiser.take(table.export())) == ["extended"]
    assert said(table.take(organiser.export())) == ["event_updated"]
    merged = organiser.take(table.export())
    assert (merged.report, merged.conflicts) == ([], [])
    assert {(each.game(1, 1).name(1), each.game(1, 1).status) for each in (organiser, table)} == {
        ("New name", "confirmed")
    }


def test_a_game_that_was_only_opened_gives_way(organiser, table):
    organiser.change(roster.mark_late, organiser.fixture(1, 1).seats[0], -1, "")
    organiser.game(1, 1)
    table.play(1, 1)
    assert said(organiser.take(table.export())) == ["new"]
    assert [notice.text.key for notice in notices(organiser.ledger)] == ["notice.late_missing"]


@pytest.mark.parametrize("take_theirs", [False, True])
def test_journals_that_diverge_wait_for_the_organiser_and_both_are_kept(organiser, table, take_theirs):
    mine, theirs = organiser.play(1, 1, seed=1), table.play(1, 1, seed=2)
    assert said(table.take(organiser.export())) == ["diverges"]
    (conflict,) = organiser.take(table.export(), table.export("again")).conflicts
    assert organiser.game(1, 1).entries == mine.entries
    choose(organiser.store, conflict, take_theirs)
    chosen, other = (theirs, mine) if take_theirs else (mine, theirs)
    (aside,) = set_aside(organiser)
    assert (aside.status, aside.entries[:-1]) == ("void", other.entries)
    before = organiser.dump()
    assert not organiser.take(table.export()).conflicts
    assert organiser.dump() == before
    table.take(organiser.export())
    assert organiser.game(1, 1).entries == table.game(1, 1).entries == chosen.entries
    assert len(set_aside(table)) == (not take_theirs)


def test_a_game_voided_while_away_comes_back_void(organiser, table):
    game = table.play(1, 1)
    organiser.change(void_game, organiser.fixture(1, 1), "A card was seen")
    assert said(organiser.take(table.export())) == ["voided"]
    table.take(organiser.export())
    for laptop in (organiser, table):
        assert laptop.store.games.load(game.id).status == "void"
        assert {row.total for row in laptop.ledger.standings(1)} == {0}
    assert said(organiser.take(table.export())) == []


def test_a_game_played_from_an_old_file_is_pointed_out(organiser, table):
    organiser.change(roster.substitute, organiser.fixture(1, 1).seats[0], "Sub", "")
    organiser.change(adopt_scoring, organiser.ledger.event.format.scoring, True, "x")
    game = table.play(1, 1)
    assert said(organiser.take(table.export())) == ["new"]
    assert [notice.text.key for notice in notices(organiser.ledger)] == ["notice.who_played", "merge.other_rules"]
    totals = {row.name: row.total for row in organiser.ledger.standings(1)}
    assert (totals[game.name(1)], totals["Sub"]) == (game.result().seats[0].total, 0)


def test_a_game_of_players_who_left_the_roster_is_kept_but_not_counted(organiser, table):
    organiser.change(roster.substitute, organiser.fixture(1, 1).seats[0], "Sub", "")
    organiser.change(draw, 5)
    table.play(1, 1)
    assert said(organiser.take(table.export())) == ["aside"]
    assert said(organiser.take(table.export())) == []
    table.take(organiser.export())
    assert [(len(set_aside(laptop)), laptop.ledger.games) for laptop in (organiser, table)] == [(1, {})] * 2


def test_a_file_of_another_event_is_refused_with_all_beside_it(tmp_path, organiser, table):
    table.play(1, 1)
    before = organiser.dump()
    with pytest.raises(FileError, match="other_event"):
        organiser.take(table.export(), Laptop(tmp_path / "other", drawn().event).export())
    assert organiser.dump() == before


def test_a_saved_file_of_version_1_still_opens(tmp_path):
    laptop = Laptop(tmp_path)
    laptop.take(SAVED)
    assert [(row.name, row.total) for row in laptop.ledger.standings(0)[:3]] == [("A12", 9.0), ("A6", 9.0), ("A2", 8.0)]
    assert [laptop.game(0, number).status for number in (1, 2)] == ["confirmed", "playing"]


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["format"], "werewolf-event/3", "A newer version wrote it"),
        (["journal_version"], 5, "A newer version wrote it"),
        (["format"], "werewolf-game-record/1", "not an event file"),
        (["event", "fixtures", 0, "seats", 0], "nobody", "event.fixtures"),
        (["event", "fixtures", 0, "number"], 9, "event.fixtures"),
        (["event", "players", 0, "group"], 5, "event.players"),
        (["event", "group_names"], ["A", "B", "C"], "event.group_names"),
        (["event", "advanced"], ["nobody"], "event.advanced"),
        (["event", "format", "advance"], "six", "event.format.advance"),
        (["event", "format", "group_boards", 0, "cards"], {"dragon": 12}, "dragon"),
        (["games", 0, "header", "event"], "another", "games[0]"),
        (["games", 0, "entries", 0, "decision"], {"do": "vote", "votes": {}}, "entries[0]"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, path, value, cause):
    data = place = json.loads(SAVED.read_text("utf-8"))
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = value
    (tmp_path / "bad.json").write_text(json.dumps(data))
    with pytest.raises(FileError) as refused:
        event_file.read_event(tmp_path / "bad.json")
    assert cause in render(refused.value.reason, "en")


def test_a_file_over_a_limit_is_refused(monkeypatch):
    monkeypatch.setattr(event_file, "MAX_GAMES", 1)
    with pytest.raises(FileError, match="too_many"):
        event_file.read_event(SAVED)
