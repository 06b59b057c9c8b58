import io
import json
import zipfile

import msgspec
import pytest

from moderator_app.journal.entries import Confirmed
from moderator_app.journal.game import Game
from moderator_app.reports import results
from moderator_app.reports.pages import html
from moderator_app.reports.score_sheet import score_sheet
from moderator_app.reports.spreadsheets import csv_bytes, workbook
from moderator_app.review.event_reading import accept_for_game, adopt_for_game
from moderator_app.review.reading import reading_of
from moderator_app.rules.message import Refusal
from moderator_app.storage.events.rankings import rankings
from moderator_app.storage.files import FileError
from moderator_app.text import render
from moderator_app.tournament.notices import notices
from tests.support.edited import all_mvps, edit
from tests.support.events import Laptop, drawn


@pytest.fixture
def two(tmp_path):
    """The organiser's laptop, a table's with one game played, and that game's figures once edited."""
    organiser, table = Laptop(tmp_path / "one", drawn().event), Laptop(tmp_path / "two")
    table.take(organiser.export())
    total = table.play(0, 1).result().seats[0].total
    return organiser, table, f"stored {total + 50:g}, replayed {total:g}".replace("-", "−")


def said(messages):
    return " ".join(render(message, "en") for message in messages)


def doubts(laptop):
    return said(notice.text for notice in notices(laptop.ledger) if notice.kind == "doubt")


def reports(laptop):
    ledger = laptop.ledger
    tables = [make(ledger, "en") for make in (results.standings_table, results.scores_table, results.ballots_table)]
    return [
        *(csv_bytes(table).decode() for table in tables),
        zipfile.ZipFile(io.BytesIO(workbook(tables))).read("xl/sharedStrings.xml").decode(),
        html(results.standings_page(ledger, [0], "en")),
        said(rankings(laptop.store.database, laptop.id)[0].warnings),
    ]


def test_import_rankings_and_reports_warn_until_the_organiser_accepts(two):
    organiser, table, both = two
    file = edit(table.export())
    assert both in said(organiser.take(file).warnings)
    game = organiser.game(0, 1)
    assert all(both in each for each in (doubts(organiser), *reports(organiser), html(score_sheet(game, "en")[0])))
    assert reports(organiser)[0].count("Result to check") == 1
    assert both not in html(results.standings_page(organiser.ledger, [1], "en"))
    accept_for_game(organiser.store.database, game, "agreed")
    assert not any(both in each for each in (doubts(organiser), *reports(organiser)))
    assert organiser.ledger.standings(0)[0].id == game.header.player_ids[0]
    assert "organiser accepted" in html(score_sheet(organiser.game(0, 1), "en")[0])
    assert organiser.take(file).warnings == []


def test_a_rescore_restores_the_ranking(two):
    organiser, table, _ = two
    organiser.take(edit(table.export()))
    game = organiser.game(0, 1)
    adopt_for_game(organiser.store.database, game, reading_of(game), "edited")
    assert (doubts(organiser), organiser.ledger.standings(0)) == ("", table.ledger.standings(0))


def test_only_the_organiser_accepts_and_other_laptops_are_told(two, tmp_path):
    organiser, table, both = two
    other, file = Laptop(tmp_path / "three"), edit(table.export())
    other.take(file)
    with pytest.raises(Refusal) as refused:
        accept_for_game(other.store.database, other.game(0, 1), "mine")
    assert refused.value.reason.key == "event.not_organiser"
    organiser.take(file)
    accept_for_game(organiser.store.database, organiser.game(0, 1), "agreed")
    told = said(other.take(organiser.export()).warnings)
    assert ("accepted" in told, both in told, doubts(other)) == (True, True, "")


def test_an_edited_copy_of_a_stored_game_is_named_and_changes_nothing(two):
    organiser, table, both = two
    assert organiser.take(table.export()).warnings == []
    told = said(organiser.take(edit(table.export())).warnings)
    assert (both in told, "not taken" in told, doubts(organiser)) == (True, True, "")


def test_a_result_stored_by_release_1_is_replayed_once_and_others_never(two, monkeypatch):
    organiser, table, both = two
    organiser.take(edit(table.export()))
    loads, load = [], Game.load
    monkeypatch.setattr(Game, "load", lambda *args: loads.append(1) or load(*args))
    assert (both in doubts(organiser), loads) == (True, [])
    organiser.store.database.rows("UPDATE results SET body = json_remove(body, '$.checked_by', '$.doubts')")
    assert (both in doubts(organiser), both in doubts(organiser), loads) == (True, True, [1])


def test_old_results_are_checked_where_nothing_can_be_written(two):
    organiser, table, both = two
    organiser.take(edit(table.export()))
    organiser.store.database.rows("UPDATE results SET body = json_remove(body, '$.checked_by', '$.doubts')")
    organiser.store.database.rows("PRAGMA query_only = ON")
    assert both in doubts(organiser)


def test_an_impossible_result_is_refused_and_one_already_stored_can_only_be_rescored(two):
    organiser, table, _ = two
    file = edit(table.export(), all_mvps)
    with pytest.raises(FileError) as refused:
        organiser.take(file)
    assert "impossible" in said([refused.value.reason])
    entry = msgspec.convert(json.loads(file.read_text("utf-8"))["games"][0]["entries"][-1], Confirmed, str_keys=True)
    game = organiser.save(organiser.play(0, 1, confirm=False).append(entry))
    assert "award stored MVP" in doubts(organiser)
    with pytest.raises(Refusal) as refused:
        game.accept("agreed")
    assert refused.value.reason.key == "differs.impossible"
    adopt_for_game(organiser.store.database, game, reading_of(game), "edited")
    third = Laptop(organiser.folder / "third")
    assert (third.take(organiser.export()).warnings, third.game(0, 1).status) == ([], "confirmed")
