import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from moderator_app.storage.database import connection as module
from moderator_app.storage.database.connection import FILE_NAME, LOCK_NAME, Database, StorageError
from moderator_app.storage.database.faults import reporting
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.recovery.backups import list_backups
from moderator_app.text import render
from tests.support.faults import edit, fill_disk, locked, make_read_only, scribble
from tests.support.known_game import DEALT, TO_WOLVES, known_game

posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no such fault")


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "data")) as database:
        yield database


def fails(act, fault, zh="", en=""):
    with pytest.raises(StorageError) as raised:
        act()
    assert raised.value.fault == fault
    assert zh in render(raised.value.reason, "zh")
    assert en in render(raised.value.reason, "en")


@pytest.mark.parametrize(
    ("spoil", "fault", "zh", "en"),
    [(fill_disk, "full", "磁盘已满", "disk is full"), (make_read_only, "read_only", "只读", "read-only")],
)
def test_a_failed_save_names_its_cause_and_changes_nothing(database, spoil, fault, zh, en):
    store, game = GameStore(database), known_game(DEALT)
    store.save(game)
    before = store.summary(game.id)
    spoil(database)
    fails(lambda: store.save(game.decide(TO_WOLVES[2])), fault, zh, en)
    assert (store.load(game.id).entries, store.summary(game.id)) == (game.entries, before)


def test_a_lock_is_waited_for_only_briefly_and_saving_then_goes_on(database):
    assert database.rows("PRAGMA busy_timeout")[0][0] <= 500
    with locked(database.path):
        fails(lambda: database.keep("a", "1"), "locked", "锁定", "has locked")
    database.keep("a", "2")
    assert database.kept("a") == "2"


def test_a_commit_that_a_reader_blocks_is_rolled_back(database):
    with closing(sqlite3.connect(database.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM kept").fetchall()
        fails(lambda: database.keep("a", "1"), "locked")
    assert database.kept("a") is None


@posix
def test_saving_into_a_deleted_folder_is_not_taken_for_success(database):
    database.keep("a", "1")
    shutil.rmtree(database.folder)
    fails(lambda: database.keep("a", "2"), "gone", "找不到", "no longer there")


@posix
def test_a_read_only_folder_is_found_at_opening(tmp_path):
    Database(tmp_path, sole=True).close()
    # No mode binds root, so the child gives that up.
    script = """
import os, pathlib
from moderator_app.storage.database.connection import Database, StorageError
if os.getuid() == 0:
    os.setuid(65534)
try:
    Database(pathlib.Path("."), sole=True)
except StorageError as error:
    print(error.fault)
"""
    tmp_path.chmod(0o555)
    child = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    tmp_path.chmod(0o700)
    assert child.stdout.strip() == "read_only"


def test_a_second_copy_is_kept_out_until_the_first_dies(tmp_path):
    script = (
        "import sys, pathlib; from moderator_app.storage.database.connection import Database;"
        "held = Database(pathlib.Path(sys.argv[1]), sole=True); print(flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], stdin=-1, stdout=-1) as first:
        first.stdout.readline()
        fails(lambda: Database(tmp_path, sole=True), "in_use", "另一个窗口", "Another copy")
        Database(tmp_path).close()
        first.kill()
    Database(tmp_path, sole=True).close()


def test_rubbish_in_the_lock_file_does_no_harm(tmp_path):
    (tmp_path / LOCK_NAME).write_bytes(b"rubbish" * 100)
    with closing(Database(tmp_path, sole=True)):
        fails(lambda: Database(tmp_path, sole=True), "in_use")


@pytest.mark.parametrize(
    ("spoil", "fault", "en"),
    [
        (lambda path: edit(path, "PRAGMA user_version = 99"), "newer", "newer version"),
        (lambda path: edit(path, "PRAGMA user_version = 0"), "damaged", "is damaged"),
        (scribble, "damaged", "is damaged"),
        (lambda path: os.truncate(path, 5000), "damaged", "is damaged"),
    ],
    ids=["newer", "foreign", "overwritten", "cut short"],
)
def test_a_file_that_cannot_be_used_is_refused_untouched(tmp_path, spoil, fault, en):
    Database(tmp_path).close()
    spoil(tmp_path / FILE_NAME)
    before = (tmp_path / FILE_NAME).read_bytes()
    for _ in range(2):
        fails(lambda: Database(tmp_path, sole=True), fault, en=en)
    assert (tmp_path / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET body = '{\"entry\": ' WHERE place = 1",
        'UPDATE entries SET body = \'{"entry": "unheard of"}\' WHERE place = 1',
        "UPDATE entries SET body = CAST(x'ff00' AS TEXT) WHERE place = 1",
        "UPDATE headers SET body = 7",
        "DELETE FROM entries WHERE place = 1",
        "DROP TABLE entries",
    ],
)
def test_a_damaged_row_is_a_clear_error(database, damage):
    game = known_game(TO_WOLVES)
    GameStore(database).save(game)
    edit(database.path, damage)
    fails(lambda: GameStore(database).load(game.id), "damaged", "已损坏", "is damaged")


@pytest.fixture
def upgrade(database, monkeypatch):
    """The file is of version 1, and the app becomes version 3, with these two migrations."""
    database.rows("PRAGMA user_version = 1")
    database.keep("a", "1")
    database.close()

    def upgrade(second):
        monkeypatch.setattr(module, "VERSION", 3)
        monkeypatch.setattr(module, "MIGRATIONS", {1: "ALTER TABLE kept ADD extra", 2: second})
        return Database(database.folder)

    return upgrade


def version_and_kept(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("PRAGMA user_version").fetchone()[0], file.execute("SELECT * FROM kept").fetchall()


def test_a_migration_follows_a_backup(database, upgrade):
    upgrade("UPDATE kept SET extra = 5").close()
    (backup,) = list_backups(database.folder)
    assert (backup.reason, version_and_kept(backup.path)) == ("migration", (1, [("a", "1")]))
    assert version_and_kept(database.path) == (3, [("a", "1", 5)])


def test_a_migration_that_fails_changes_nothing(database, upgrade):
    fails(lambda: upgrade("UPDATE kept SET value = NULL"), "other")
    assert version_and_kept(database.path) == (1, [("a", "1")])


def test_there_is_no_migration_without_its_backup(database, upgrade):
    (database.folder / "backups").write_text("in the way")
    fails(lambda: upgrade("UPDATE kept SET extra = 5"), "other")
    assert version_and_kept(database.path) == (1, [("a", "1")])


def test_every_older_version_has_its_migration():
    assert sorted(module.MIGRATIONS) == list(range(1, module.VERSION))


@posix
@pytest.mark.parametrize("tries_while_out", [1, 3])
def test_a_drive_that_is_put_back_works_again_and_is_claimed_again(tmp_path, tries_while_out):
    folder = tmp_path / "stick"
    with closing(Database(folder, sole=True)) as database:
        database.keep("a", "1")
        # A copy, since the handles that were open do not lead to the files that come back.
        shutil.copytree(folder, tmp_path / "pocket")
        shutil.rmtree(folder)
        for _ in range(tries_while_out):
            fails(lambda: database.keep("b", "lost"), "gone")
        assert not folder.exists()
        (tmp_path / "pocket").rename(folder)
        database.keep("c", "3")
        fails(lambda: Database(folder, sole=True), "in_use")
    assert version_and_kept(folder / FILE_NAME)[1] == [("a", "1"), ("c", "3")]


def test_a_closed_database_stays_closed(database):
    database.close()
    for _ in range(2):
        fails(lambda: database.keep("a", "1"), "other")


def test_a_journal_that_another_program_holds_is_not_called_read_only(database):
    def save():
        error = sqlite3.OperationalError("unable to open database file")
        error.sqlite_errorcode = sqlite3.SQLITE_CANTOPEN
        with reporting(database.path):
            raise error

    fails(save, "locked", "杀毒", "antivirus")


def test_commits_reach_the_disk_itself_on_macos(database):
    assert database.rows("PRAGMA fullfsync") == [(1,)]
