"""The window is killed at random moments. Whatever it had shown as entered is there on reopening."""

import random
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from moderator_app.storage.database.connection import Database
from moderator_app.storage.database.games import GameStore
from moderator_app.storage.recovery.backups import list_backups, newest_good


def kill_once(folder, seed):
    """The (game, entry) pairs that were acknowledged, and whether a write was cut off."""
    command = [sys.executable, "-m", "tests.support.endless_play", folder, str(seed)]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True) as child:
        rng = random.Random(seed)
        first = "".join(child.stdout.readline() for _ in range(rng.randint(1, 30)))
        time.sleep(rng.uniform(0, 0.03))
        assert child.poll() is None
        child.kill()
        lines = (first + child.stdout.read()).split("\n")[:-1]
    cut_off = any(any(path.read_bytes()[:28]) for path in folder.glob("*-journal"))
    return {tuple(line.split()) for line in lines}, cut_off


@pytest.mark.parametrize("kills", [3, pytest.param(200, marks=pytest.mark.slow)])
def test_every_acknowledged_decision_survives(tmp_path, kills):
    acknowledged, in_a_write = set(), 0
    for seed in range(kills):
        shown, cut_off = kill_once(tmp_path, seed)
        acknowledged |= shown
        in_a_write += cut_off
        with closing(Database(tmp_path, sole=True)) as database:
            database.check()
            assert acknowledged <= set(database.rows("SELECT game, id FROM entries"))
            store = GameStore(database)
            for game_id in {game_id for game_id, _ in shown}:
                game = store.load(game_id)
                assert (store.summary(game_id).status, game.timeline.waiting) == (game.status, ())
        assert newest_good(tmp_path) == next(iter(list_backups(tmp_path)), None)
    assert in_a_write or kills < 200, "no kill fell in a write, so this shows little"
    print(f"{len(acknowledged)} entries, {kills} kills, {in_a_write} of them in a write")
