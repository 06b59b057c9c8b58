"""Backing up and restoring from the settings."""

import pytest
from PySide6.QtCore import Qt

from moderator_app.storage.recovery import backups
from moderator_app.storage.recovery.backups import back_up, list_backups
from moderator_app.ui.home.screen import HomeScreen
from moderator_app.ui.kit.words import tr
from moderator_app.ui.routes import GameRoute
from tests.support.faults import edit, locked, scribble
from tests.support.known_game import CONCEDED, TO_WOLVES, known_game
from tests.support.window import click, finish_jobs, press, shown_text


@pytest.fixture
def settings(desk, qtbot):
    """Opens the settings, and clicks these buttons in turn."""

    def settings(*keys):
        for sheet in list(desk.window.sheets):
            sheet.dismiss()
        menu = desk.menu()
        next(action for action in menu.actions() if action.text() == tr("setting.title") + "…").trigger()
        for key in keys:
            click(desk, key)
            finish_jobs(desk, qtbot)

    return settings


def saved(desk, decisions=CONCEDED):
    game = known_game(decisions)
    desk.store.save(game)
    return game.id


def games(desk):
    return {summary.id for summary in desk.store.summaries()}


def test_a_backup_is_restored_and_the_restore_taken_back(desk, settings, choose_file, tmp_path):
    first = saved(desk)
    choose_file(tmp_path / "备份 #1.sqlite3")
    settings("backup.to")
    assert "备份 #1.sqlite3" in shown_text(desk)
    later = saved(desk, TO_WOLVES)
    desk.go(GameRoute(later))
    settings("backup.restore", "backup.from_file")
    assert "有 1 局" in shown_text(desk) and "现有的 2 局" in shown_text(desk)
    press(desk, Qt.Key.Key_Return)
    assert games(desk) == {first, later}
    settings("backup.restore", "backup.from_file", "backup.replace")
    assert (games(desk), type(desk.screen), desk.session) == ({first}, HomeScreen, None)
    settings("backup.restore", "backup.next", "backup.replace")
    assert games(desk) == {first, later}


def test_what_a_restore_replaced_is_never_pruned(desk, settings, monkeypatch):
    monkeypatch.setattr(backups, "BUDGET", 0)
    back_up(desk.database, "game")
    settings("backup.restore", "backup.next", "backup.replace")
    for _ in range(4):
        back_up(desk.database, "game")
    assert [backup.reason for backup in list_backups(desk.data_dir)] == ["game", "game", "game", "restore"]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_text("张三\n" * 99, "utf-8"), "不是本软件的备份"),
        (lambda path: scribble(path, 8192), "已损坏"),
        (lambda path: edit(path, "DROP TABLE entries"), "不是本软件的备份"),
        (lambda path: edit(path, "PRAGMA user_version = 99"), "更新的版本"),
        (lambda path: path.write_bytes(b""), "是空的"),
        (lambda path: path.unlink(), "找不到"),
    ],
    ids=["text", "damaged", "foreign", "newer", "empty", "missing"],
)
def test_a_file_that_is_no_good_backup_is_refused_by_name(desk, settings, choose_file, spoil, words):
    path = back_up(desk.database, "game")
    spoil(path)
    choose_file(path)
    settings("backup.restore", "backup.from_file")
    assert words in shown_text(desk) and path.name in shown_text(desk)


def test_nothing_is_replaced_without_a_backup_of_it(desk, settings):
    back_up(desk.database, "game")
    game = saved(desk)
    settings("backup.restore", "backup.next")
    with locked(desk.database.path):
        click(desk, "backup.replace")
        assert "锁定" in shown_text(desk)
    assert games(desk) == {game}


def test_a_backup_never_takes_the_place_of_the_database(desk, settings, choose_file):
    choose_file(desk.database.path)
    settings("backup.to")
    assert "换一个文件名" in shown_text(desk)


def test_a_place_that_fails_does_not_put_the_data_folder_in_doubt(desk, settings, choose_file, tmp_path):
    (tmp_path / "file").touch()
    choose_file(tmp_path / "file" / "copy.sqlite3")
    settings("backup.to")
    assert shown_text(desk).splitlines()[-1].startswith("备份没有成功。")
