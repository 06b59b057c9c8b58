import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from moderator_app.storage.database.connection import FILE_NAME, Database, StorageError
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.events.store import EventStore, list_events
from moderator_app.storage.recovery import backups, rescue
from moderator_app.storage.recovery.backups import back_up, list_backups, newest_good
from moderator_app.storage.rule_sets import rule_sets, save_rule_set
from tests.support.events import drawn
from tests.support.faults import edit, locked, scanner, scribble
from tests.support.known_game import CONCEDED, TO_WITCH, known_game


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "数据 #1%")) as database:
        yield database


def saved(database, decisions=CONCEDED):
    game = known_game(decisions)
    GameStore(database).save(game)
    return game


def journals(folder):
    with closing(Database(folder)) as database:
        database.check()
        store = GameStore(database)
        return {summary.id: store.load(summary.id).entries for summary in store.summaries()}


def of(*games):
    return {game.id: game.entries for game in games}


def test_saving_goes_on_during_a_backup_and_reaches_it(database, tmp_path):
    database.keep("ballast", "x" * 6_000_000)
    games = []

    def between_steps(done, total):
        if done < total and len(games) < 2:
            games.append(window.submit(saved, database).result())

    with ThreadPoolExecutor(1) as window:
        back_up(database, "game", between_steps)
    backups.restore(newest_good(database.folder), tmp_path / "restored")
    assert len(games) == 2
    assert journals(tmp_path / "restored") == of(*games)


def test_a_cancelled_backup_leaves_nothing(database):
    with pytest.raises(ZeroDivisionError):
        back_up(database, "game", lambda done, total: 1 / 0)
    assert list((database.folder / "backups").iterdir()) == []


def test_a_backup_leaves_the_last_of_the_disk_to_the_game(database, monkeypatch):
    usage = shutil.disk_usage(database.folder)._replace(free=database.path.stat().st_size + 1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(StorageError) as raised:
        back_up(database, "game")
    assert (raised.value.fault, list((database.folder / "backups").iterdir())) == ("full", [])


def test_a_backup_does_not_wait_for_ever_on_a_lock(database):
    database.rows("PRAGMA busy_timeout = 1")
    with locked(database.path), pytest.raises(StorageError) as raised:
        back_up(database, "game")
    assert (raised.value.fault, list_backups(database.folder)) == ("locked", [])


@pytest.mark.parametrize(
    "spoil",
    [lambda path: scribble(path, 4096 * 3), lambda path: edit(path, "UPDATE entries SET body = '{' WHERE place = 3")],
    ids=["page", "row"],
)
def test_a_damaged_database_never_pushes_out_a_good_backup(database, spoil, monkeypatch):
    monkeypatch.setattr(backups, "KEPT_ALWAYS", 1)
    monkeypatch.setattr(backups, "BUDGET", 0)
    saved(database)
    good = back_up(database, "game")
    database.close()
    spoil(database.path)
    with closing(Database(database.folder)) as spoilt, pytest.raises(StorageError) as raised:
        back_up(spoilt, "game")
    assert (raised.value.fault, raised.value.path) == ("damaged", database.path)
    assert list(good.parent.iterdir()) == [good]


def test_pruning_keeps_the_newest_one_a_day_and_migrations(database):
    folder = database.folder / "backups"
    folder.mkdir()
    # These are all "later" than the new one, as after the clock is set back.
    for number in range(1, 61):
        reason = "migration" if number == 2 else "game"
        (folder / f"{number:05}-299901{(number + 2) // 3:02}-120000-{reason}.sqlite3").touch()
    (folder / "mine.sqlite3").touch()
    back_up(database, "game")
    assert [backup.number for backup in list_backups(database.folder)] == [*range(61, 51, -1), *range(51, 35, -3), 2]
    assert (folder / "mine.sqlite3").exists()


def test_large_backups_are_kept_within_a_budget(database, monkeypatch):
    monkeypatch.setattr(backups, "BUDGET", 1)
    for _ in range(5):
        back_up(database, "game")
    assert [backup.number for backup in list_backups(database.folder)] == [5, 4, 3]


def test_the_newest_good_backup_passes_over_bad_ones(database):
    good, decayed, emptied, newer = (back_up(database, "game") for _ in range(4))
    scribble(decayed, 8192)
    emptied.write_bytes(b"")
    edit(newer, "PRAGMA user_version = 99")
    assert newest_good(database.folder).path == good


def repair(folder):
    rescued = rescue.prepare_repair(folder)
    return rescued, rescue.finish_repair(folder)


def test_a_repair_sets_the_damaged_file_aside_each_time(database):
    game = saved(database)
    back_up(database, "game")
    database.close()
    kept = {}
    for length in (100, 200):
        scribble(database.path, 0, length)
        damaged = database.path.read_bytes()
        kept[repair(database.folder)[1]] = damaged
        assert journals(database.folder) == of(game)
    assert len(kept) == 2
    assert {place: (place / FILE_NAME).read_bytes() for place in kept} == kept


def test_a_repair_keeps_what_is_newer_than_the_backup(database):
    old = saved(database)
    back_up(database, "game")
    later, event = saved(database, TO_WITCH), drawn().event
    EventStore(database).put(event)
    database.close()
    edit(database.path, "UPDATE entries SET body = '[]' WHERE game = ? AND place = 2", old.id)
    assert repair(database.folder)[0].salvaged == 1
    assert journals(database.folder) == of(old, later)
    with closing(Database(database.folder)) as repaired:
        assert [found.id for found in list_events(repaired)] == [event.id]


def test_a_file_cut_short_with_no_backup_gives_up_its_earlier_games(database):
    games = [saved(database) for _ in range(8)]
    database.close()
    os.truncate(database.path, database.path.stat().st_size - 8192)
    rescued, _ = repair(database.folder)
    found = journals(database.folder)
    assert (rescued.backup, rescued.salvaged) == (None, len(found))
    assert len(found) >= 4
    assert found.items() <= of(*games).items()


def test_no_single_bad_page_loses_what_the_backup_has(database, tmp_path):
    game = saved(database)
    back_up(database, "game")
    later = saved(database, TO_WITCH)
    database.close()
    for start in range(0, database.path.stat().st_size, 4096):
        folder = shutil.copytree(database.folder, tmp_path / str(start))
        scribble(folder / FILE_NAME, start)
        repair(folder)
        assert journals(folder) in (of(game), of(game, later))


def test_carrying_takes_everything_even_from_a_locked_file(database, tmp_path):
    game = saved(database)
    (database.folder / "boards").mkdir()
    (database.folder / "boards" / "mine.toml").write_text("id = 'mine'")
    kept = save_rule_set(database.folder, "Friday", {"win": "all"})
    database.rows("PRAGMA busy_timeout = 1")
    with locked(database.path):
        assert rescue.move_data(database.folder, tmp_path / "new", database).whole
    assert journals(tmp_path / "new") == of(game)
    assert (tmp_path / "new" / "boards" / "mine.toml").read_text() == "id = 'mine'"
    assert rule_sets(tmp_path / "new")[0][-1].changes == kept.changes


@pytest.mark.parametrize("method", ["open", "replace"])
def test_a_backup_waits_for_a_virus_scanner(database, monkeypatch, method):
    scanner(monkeypatch, method, glances=3)
    assert back_up(database, "game") == newest_good(database.folder).path


def test_a_scanner_that_never_lets_go_is_named_as_the_cause(database, monkeypatch):
    scanner(monkeypatch, "replace", glances=99)
    with pytest.raises(StorageError) as raised:
        back_up(database, "game")
    assert (raised.value.fault, list_backups(database.folder)) == ("locked", [])


def test_a_backup_on_a_network_share_is_good(database, monkeypatch):
    made = back_up(database, "game")
    # The URI of a file on a share has a host, which SQLite refuses.
    monkeypatch.setattr(type(made), "as_uri", lambda path: f"file://server/share/{path.name}")
    assert newest_good(database.folder).path == made


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be deleted")
def test_a_backup_does_not_make_a_vanished_folder_anew(database):
    shutil.rmtree(database.folder)
    with pytest.raises(StorageError) as raised:
        back_up(database, "game")
    assert (raised.value.fault, database.folder.exists()) == ("gone", False)


def test_a_save_completes_while_a_backup_is_held_in_mid_copy(database, tmp_path):
    database.keep("ballast", "x" * 1_000_000)
    held, released = Event(), Event()

    def hold(done, total):
        if done < total:
            held.set()
            assert released.wait(60)

    with ThreadPoolExecutor(1) as background:
        backup = background.submit(back_up, database, "game", hold)
        assert held.wait(60)
        game = saved(database)
        assert not backup.done()
        released.set()
        backup.result()
    backups.restore(newest_good(database.folder), tmp_path / "restored")
    assert journals(tmp_path / "restored") == of(game)


def test_a_cancelled_backup_lets_other_threads_save(database):
    with ThreadPoolExecutor(1) as background, pytest.raises(ZeroDivisionError):
        background.submit(back_up, database, "game", lambda done, total: 1 / 0).result()
    game = saved(database)
    assert journals(database.folder) == of(game)


@pytest.mark.parametrize("link", [None, os.link, *[os.symlink] * (os.name == "posix")])
def test_pruning_a_large_backup_leaves_nothing_and_spares_a_linked_copy(database, tmp_path, monkeypatch, link):
    monkeypatch.setattr(backups, "KEPT_ALWAYS", 1)
    monkeypatch.setattr(backups, "BUDGET", 0)
    monkeypatch.setattr(backups, "_BYTES_A_CUT", 50_000)
    old = back_up(database, "game")
    content, mine = old.read_bytes(), tmp_path / "mine.sqlite3"
    if link:
        link(old.rename(mine), old)
    new = back_up(database, "game")
    assert list(new.parent.iterdir()) == [new]
    assert not link or mine.read_bytes() == content
