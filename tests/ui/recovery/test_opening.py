"""The data folder will not open at launch."""

import shutil
from contextlib import closing

import pytest
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QDialog, QLabel, QProgressBar, QPushButton

from moderator_app.storage.database.connection import FILE_NAME, Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.recovery import forwarding, known_folders
from moderator_app.storage.recovery.backups import back_up
from moderator_app.ui.kit.look import WindowLook, set_look
from moderator_app.ui.kit.words import tr
from moderator_app.ui.recovery.opening import open_database
from tests.support.faults import edit, locked, scribble
from tests.support.known_game import CONCEDED, known_game

GAME = known_game(CONCEDED)


@pytest.fixture
def folder(tmp_path):
    with closing(Database(tmp_path / "data")) as database:
        GameStore(database).save(GAME)
        back_up(database, "game")
    return database.folder


@pytest.fixture
def launch(qapp, monkeypatch):
    """Launches, pressing these buttons in turn. Gives the folder opened, the games in it, and all that was said."""
    set_look(qapp, WindowLook())

    def launch(folder, *keys):
        presses, said = list(keys), []

        def answer(dialog):
            loop = QEventLoop()
            dialog.finished.connect(loop.quit)
            if not dialog.findChild(QProgressBar):
                said.extend(label.text() for label in dialog.findChildren(QLabel))
                buttons = {button.text(): button for button in dialog.findChildren(QPushButton)}
                QTimer.singleShot(0, buttons[tr(presses.pop(0))].click)
            loop.exec()
            return dialog.result()

        monkeypatch.setattr(QDialog, "exec", answer)
        database = open_database(folder)
        assert presses == []
        if database is None:
            return None, None, "\n".join(said)
        # As the window does once it is up.
        known_folders.remember(database.folder)
        with closing(database):
            return database.folder, [game.id for game in GameStore(database).summaries()], "\n".join(said)

    return launch


def test_a_sound_folder_and_a_new_one_open_without_a_word(launch, folder, tmp_path):
    assert launch(folder) == (folder, [GAME.id], "")
    assert launch(tmp_path / "new" / "er") == (tmp_path / "new" / "er", [], "")


@pytest.mark.parametrize(
    "spoil",
    [scribble, lambda path: scribble(path, 8192), lambda path: path.write_bytes(b"")],
    ids=["header", "page", "emptied"],
)
def test_a_damaged_database_is_set_aside_and_the_backup_offered(launch, folder, spoil):
    spoil(folder / FILE_NAME)
    damaged = (folder / FILE_NAME).read_bytes()
    assert launch(folder, "recovery.quit")[0] is None
    assert (folder / FILE_NAME).read_bytes() == damaged
    opened, games, said = launch(folder, "recovery.restore", "ui.ok")
    assert (opened, games) == (folder, [GAME.id])
    assert "The newest good backup is from" in said
    assert [path.read_bytes() for path in folder.glob(f"damaged/*/{FILE_NAME}")] == [damaged]


def test_with_no_good_backup_a_new_database_is_offered(launch, folder):
    for path in folder.rglob("*.sqlite3"):
        scribble(path)
    assert launch(folder, "recovery.rebuild", "ui.ok")[:2] == (folder, [])


def test_a_newer_file_is_left_for_its_own_version(launch, folder, choose_file, tmp_path):
    edit(folder / FILE_NAME, "PRAGMA user_version = 99")
    before = (folder / FILE_NAME).read_bytes()
    choose_file(tmp_path / "other")
    opened, games, said = launch(folder, "recovery.retry", "recovery.choose_folder")
    assert (opened, games) == (tmp_path / "other", [])
    assert "A newer version" in said
    assert ((folder / FILE_NAME).read_bytes(), forwarding.current_folder(folder)) == (before, folder)


def test_a_second_copy_is_told_so(launch, folder, choose_file):
    choose_file(None)
    with closing(open_database(folder)):
        assert "Another copy of this app" in launch(folder, "recovery.choose_folder", "recovery.quit")[2]


def test_the_data_of_a_locked_folder_moves_and_is_found_again(launch, folder, choose_file, tmp_path):
    choose_file(tmp_path / "stick")
    with locked(folder / FILE_NAME):
        assert launch(folder, "recovery.choose_folder", "ui.ok")[:2] == (tmp_path / "stick", [GAME.id])
    assert launch(folder)[:2] == (tmp_path / "stick", [GAME.id])


def test_data_that_moved_to_an_absent_drive_is_not_replaced_by_nothing(launch, folder, tmp_path):
    assert forwarding.forward(folder, tmp_path / "stick")
    opened, games, said = launch(folder, "recovery.retry", "recovery.go_back")
    assert (opened, games) == (folder, [GAME.id])
    assert str(tmp_path / "stick") in said
    assert not (tmp_path / "stick").exists()
    assert launch(folder)[0] == folder


def test_choosing_the_earlier_folder_again_makes_no_circle(launch, folder, choose_file, tmp_path):
    forwarding.forward(folder, tmp_path / "stick")
    choose_file(folder)
    assert launch(folder, "recovery.choose_folder")[0] == folder
    assert launch(folder)[0] == folder


def test_a_folder_that_has_gone_is_not_made_anew_unasked(launch, folder, tmp_path):
    launch(folder)
    folder.rename(tmp_path / "pocket")
    opened, _, said = launch(folder, "recovery.retry", "recovery.quit")
    assert (opened, folder.exists()) == (None, False)
    assert "no longer there" in said
    (tmp_path / "pocket").rename(folder)
    assert launch(folder) == (folder, [GAME.id], "")


def test_a_folder_that_has_gone_can_be_started_again(launch, folder):
    launch(folder)
    shutil.rmtree(folder)
    assert launch(folder, "recovery.start_empty")[:2] == (folder, [])
    assert launch(folder) == (folder, [], "")


def test_a_folder_that_was_moved_by_hand_is_pointed_out_once(launch, folder, choose_file, tmp_path):
    launch(folder)
    choose_file(folder.rename(tmp_path / "moved"))
    assert launch(folder, "recovery.choose_folder")[:2] == (tmp_path / "moved", [GAME.id])
    assert launch(folder) == (tmp_path / "moved", [GAME.id], "")
