"""What the app writes, it reads."""

import json

import pytest

from moderator_app.journal.entries import Renamed
from moderator_app.rules.model.decisions import Adjust
from moderator_app.storage.events import file as event_file
from moderator_app.storage.files import FileError
from moderator_app.storage.records import journal as record_journal
from moderator_app.storage.records import writer as record_writer
from moderator_app.storage.records.reader import read_record
from moderator_app.storage.records.writer import record_data, write_record
from moderator_app.text import render
from tests.support import known_game as known
from tests.support.events import Laptop, drawn


@pytest.fixture
def laptop(tmp_path):
    return Laptop(tmp_path / "one", drawn().event)


def refusal(act, *args):
    with pytest.raises(FileError) as refused:
        act(*args)
    return render(refused.value.cause, "en")


def test_a_game_past_5000_entries_by_undo_and_redo_travels(laptop, tmp_path):
    game = laptop.play(0, 1, confirm=False)
    for _ in range(2500):
        game = game.undo().redo()
    game = laptop.save(game.confirm("judge"))
    assert event_file.read_event(laptop.export()).games[0].entries == game.entries


def test_a_game_past_the_limit_is_named_and_does_not_block_the_others(laptop, tmp_path, monkeypatch):
    sound, long = laptop.play(0, 1), laptop.play(1, 1, confirm=False)
    monkeypatch.setattr(record_journal, "MAX_ENTRIES", len(sound.entries))
    for _ in sound.entries:
        long = long.decide(Adjust(1, 1))
    laptop.save(long)
    path = tmp_path / "event.json"
    (left_out,) = event_file.write_event(event_file.event_file(laptop.store, laptop.id), path)
    assert long.header.title in render(left_out, "en")
    assert [game.id for game in event_file.read_event(path).games] == [sound.id]
    before = path.read_bytes()
    assert f"limit of {len(sound.entries)}" in refusal(write_record, long, path)
    assert path.read_bytes() == before


def test_a_file_over_its_size_is_not_written(laptop, tmp_path, monkeypatch):
    monkeypatch.setattr(event_file, "MAX_EVENT_BYTES", 1000)
    monkeypatch.setattr(record_writer, "MAX_BYTES", 1000)
    assert "Not written" in refusal(laptop.export)
    assert "Not written" in refusal(write_record, laptop.play(0, 1), tmp_path / "game.json")
    assert list(tmp_path.rglob("*.json")) == []


def test_a_name_in_a_plain_record_has_the_rosters_limit(tmp_path):
    data, path = record_data(known.known_game(known.CONCEDED)), tmp_path / "game.json"
    del data["journal"]
    path.write_text(json.dumps(data | {"players": {"3": "名" * 100}}))
    assert read_record(path).names[2] == "名" * 100
    path.write_text(json.dumps(data | {"players": {"3": "名" * 101}}))
    assert "seat 3 is over the limit of 100" in refusal(read_record, path)


@pytest.mark.parametrize("renamed", [False, True])
def test_a_long_name_that_was_stored_still_opens_and_travels_shortened(laptop, tmp_path, renamed):
    long = ("a", "名" * 2000)
    game = known.known_game(known.CONCEDED, names=() if renamed else long)
    laptop.save(game.append(Renamed(names=long)) if renamed else game)
    stored = laptop.store.games.load(game.id)
    write_record(stored, tmp_path / "game.json")
    record = read_record(tmp_path / "game.json")
    assert (stored.names[:2], record.names[:2]) == (long, ("a", "名" * 99 + "…"))
    assert "shortened: seat 2" in render(record.remark, "en")
