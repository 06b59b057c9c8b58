import json

import pytest

from moderator_app.cli import main
from moderator_app.storage.records.writer import write_record
from tests.support.random_play import random_game

NAMES = tuple(f"选手{number}🐺" for number in range(1, 13))


@pytest.fixture
def run(tmp_path, capsys):
    (folder := tmp_path / "赛 [1]").mkdir()
    for seed in (2, 1):
        write_record(random_game(seed, names=NAMES), folder / f"局{seed}.json")

    def run(command, pattern, *flags):
        words = [command, str(folder / pattern), *flags, "--lang", "en", "--data-dir", str(tmp_path)]
        return main(words), *capsys.readouterr()

    return run


def test_a_pattern_stands_for_its_files_in_order(run):
    status, out, _ = run("replay", "*.json", "--json")
    assert (status, [json.loads(line)["file"][-7:] for line in out.splitlines()]) == (0, ["局1.json", "局2.json"])
    assert "Game 2" in run("standings", "局?.json")[1]


def test_a_pattern_with_no_match_is_refused(run):
    status, _, err = run("standings", "*.jsn")
    assert (status, "No file matches" in err) == (2, True)


def test_a_command_of_one_file_takes_one_match(run, tmp_path):
    out = str(tmp_path / "game.html")
    assert run("report", "*1.json", "-o", out)[0] == 0
    status, _, err = run("report", "*.json", "-o", out)
    assert (status, "2 files match" in err) == (2, True)


def test_json_is_ascii_and_loses_nothing(run):
    out = run("standings", "局1.json", "--json")[1]
    assert out.isascii()
    assert {row["player"] for row in json.loads(out)} == set(NAMES)
