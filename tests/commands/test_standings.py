import json
import subprocess
import sys

import pytest

from moderator_app.cli import main
from moderator_app.storage.records.writer import record_data, write_record
from tests.support.random_play import random_game

NAMES = tuple(f"选手{number}" for number in range(1, 13))


@pytest.fixture
def run(tmp_path, capsys):
    def run(games, *flags):
        files = [tmp_path / f"{place}.json" for place in range(len(games))]
        for game, file in zip(games, files, strict=True):
            write_record(game, file)
        status = main(["standings", *map(str, files), "--lang", "en", "--data-dir", str(tmp_path), *flags])
        return status, *capsys.readouterr()

    return run


def test_it_sums_each_name_across_seats_and_skips_what_does_not_count(run):
    games = [random_game(1, names=NAMES), random_game(2, names=NAMES[::-1])]
    skipped = [random_game(3, names=NAMES, stop_after=9), random_game(4, names=NAMES).void("x"), games[0]]
    status, out, err = run(games + skipped, "--json")
    first, second = ([seat.total for seat in game.result().seats] for game in games)
    table = json.loads(out)
    assert {row["player"]: row["total"] for row in table} == {
        name: a + b for name, a, b in zip(NAMES, first, second[::-1], strict=True)
    }
    assert [row["total"] for row in table] == sorted((row["total"] for row in table), reverse=True)
    assert (status, table[0]["rank"], err.count("left out"), err.count("counted once")) == (0, 1, 2, 1)


def test_it_prints_a_table_for_people(run):
    status, out, _ = run([random_game(1, names=NAMES)])
    assert (status, len(out.splitlines()), out.split()[:2]) == (0, 13, ["Rank", "Player"])


@pytest.mark.parametrize(("names", "cause"), [(NAMES[:11], "no name for seat 12"), (NAMES[:6] * 2, "Seats 1, 7")])
def test_a_game_whose_players_cannot_be_told_apart_is_refused(run, names, cause):
    status, out, err = run([random_game(1, names=names)], "--json")
    assert (status, out) == (2, "")
    assert cause in err


def test_it_loads_no_qt():
    code = "import sys, moderator_app.commands.standings; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_two_equal_records_with_no_journal_both_count_with_a_warning(tmp_path, capsys):
    data = {key: value for key, value in record_data(random_game(1, names=NAMES)).items() if key != "journal"}
    for name in "ab":
        (tmp_path / name).write_text(json.dumps(data))
    main(["standings", str(tmp_path / "a"), str(tmp_path / "b"), "--lang", "en", "--data-dir", str(tmp_path)])
    out, err = capsys.readouterr()
    assert "Game 2" in out and "Both are counted" in err
