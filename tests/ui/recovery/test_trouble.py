"""The disk fails in the middle of a game."""

import os
import shutil
from contextlib import ExitStack, closing

import pytest
from PySide6.QtCore import Qt

from moderator_app.rules.model import decisions as d
from moderator_app.storage.database.connection import FILE_NAME, Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.events.store import EventStore
from moderator_app.storage.recovery.backups import back_up
from moderator_app.ui.kit.words import tr
from moderator_app.ui.recovery.opening import open_database
from moderator_app.ui.routes import GameRoute
from tests.support.events import Laptop, drawn
from tests.support.faults import edit, fill_disk, locked, make_read_only
from tests.support.judge import Judge
from tests.support.known_game import CARDS, CONCEDED, TO_WOLVES, known_game
from tests.support.window import click, finish_jobs, press, shown_text

KNIFE = d.act("knife", 9)


def sit(desk, game):
    desk.store.save(game)
    desk.go(GameRoute(game.id))
    return Judge(desk)


def try_to_enter(judge, decision):
    judge.fill(decision)
    judge.confirm()


def carry_on(desk, qtbot, choose_file, folder):
    folder.mkdir(exist_ok=True)
    choose_file(folder)
    click(desk, "recovery.carry_on")
    finish_jobs(desk, qtbot)


def relaunched(desk, folder):
    desk.database.close()
    return closing(open_database(folder))


@pytest.mark.parametrize(
    ("fault", "language", "words"),
    [("full", "zh", "磁盘已满"), ("read_only", "en", "read-only"), ("locked", "zh", "锁定")],
)
def test_the_screen_shows_no_unsaved_decision_and_play_goes_on_elsewhere(
    open_desk, qtbot, choose_file, tmp_path, fault, language, words
):
    desk, earlier, game = open_desk(language=language), known_game(CONCEDED), known_game(TO_WOLVES)
    desk.store.save(earlier)
    judge = sit(desk, game)
    before = shown_text(desk), desk.session.prompt
    with ExitStack() as held:
        spoil = {"full": fill_disk, "read_only": make_read_only}.get(fault)
        spoil(desk.database) if spoil else held.enter_context(locked(desk.database.path))
        try_to_enter(judge, KNIFE)
        assert words in shown_text(desk)
        assert (judge.game.entries, desk.session.prompt) == (game.entries, before[1])
        press(desk, Qt.Key.Key_Return)
        assert len(desk.window.sheets) == 1
        carry_on(desk, qtbot, choose_file, tmp_path / "stick")
    assert tr("recovery.whole") in shown_text(desk)
    click(desk, "ui.close")
    assert shown_text(desk) == before[0]
    judge.enter(KNIFE)
    with relaunched(desk, tmp_path / "data") as database:
        assert database.folder == tmp_path / "stick"
        assert GameStore(database).load(game.id).entries[-1].decision == KNIFE
        assert GameStore(database).result(earlier.id) == earlier.result()


def test_once_the_lock_is_gone_enter_saves_what_was_picked(desk):
    judge = sit(desk, known_game(TO_WOLVES))
    desk.database.rows("PRAGMA busy_timeout = 1")
    with locked(desk.database.path):
        try_to_enter(judge, KNIFE)
    click(desk, "ui.close")
    judge.confirm()
    assert desk.store.load(judge.game.id).entries[-1].decision == KNIFE


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be deleted")
def test_a_pulled_drive_loses_neither_the_game_nor_its_event(desk, guarded, qtbot, choose_file, tmp_path):
    guarded(desk)
    event = drawn(deal="random").event
    laptop = Laptop(desk.data_dir, event, desk.database)
    first = laptop.play(0, 1)
    judge = sit(desk, laptop.game(0, 2))
    judge.enter(d.Deal(tuple(role.id for role in judge.game.state.deck)))
    game = judge.game
    # Unlike a deleted file, a pulled drive cannot be read through a handle that is still open.
    desk.database.close()
    shutil.rmtree(desk.data_dir)
    judge.confirm()
    (tmp_path / "desktop").mkdir()
    (tmp_path / "desktop" / FILE_NAME).write_text("somebody else's")
    carry_on(desk, qtbot, choose_file, tmp_path / "desktop")
    assert tr("recovery.game_kept") in shown_text(desk)
    assert (tmp_path / "desktop" / FILE_NAME).read_text() == "somebody else's"
    with relaunched(desk, tmp_path / "data") as database:
        ledger = EventStore(database).ledger(event.id)
        assert (ledger.event, ledger.games[first.id].result) == (event, first.result())
        assert GameStore(database).load(game.id).entries == game.entries


def test_another_folder_that_fails_too_leaves_the_desk_where_it_was(desk, qtbot, choose_file, tmp_path):
    judge = sit(desk, known_game(()))
    make_read_only(desk.database)
    try_to_enter(judge, d.Deal(CARDS))
    (tmp_path / "file").touch()
    choose_file(tmp_path / "file" / "inside")
    click(desk, "recovery.carry_on")
    finish_jobs(desk, qtbot)
    assert str(tmp_path / "file") in shown_text(desk)
    assert (desk.data_dir, len(desk.window.sheets)) == (tmp_path / "data", 1)


def test_a_damaged_game_is_restored_from_the_window(desk, qtbot):
    game = known_game(TO_WOLVES)
    desk.store.save(game)
    back_up(desk.database, "game")
    edit(desk.database.path, "UPDATE entries SET body = '{}' WHERE place = 1")
    desk.go(GameRoute(game.id))
    finish_jobs(desk, qtbot)
    assert "已损坏" in shown_text(desk)
    click(desk, "recovery.restore")
    finish_jobs(desk, qtbot)
    (aside,) = (desk.data_dir / "damaged").iterdir()
    assert str(aside) in shown_text(desk)
    with closing(Database(aside)) as damaged:
        assert damaged.rows("SELECT body FROM entries WHERE place = 1") == [("{}",)]
    desk.go(GameRoute(game.id))
    assert desk.session.game.entries == game.entries


def test_a_failed_backup_does_not_claim_that_the_game_is_unsaved(desk, qtbot):
    (desk.data_dir / "backups").write_text("in the way")
    sit(desk, known_game(CONCEDED[:-1]))
    desk.session.decide(CONCEDED[-1])
    qtbot.waitUntil(lambda: bool(desk.window.sheets))
    assert tr("recovery.no_backup_advice") in shown_text(desk)
