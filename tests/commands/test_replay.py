import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from moderator_app.cli import main

ROLES = ["villager"] * 3 + ["werewolf"] * 3 + ["seer", "witch", "hunter"]
GAME = {
    "format": "werewolf-game-record/1",
    "board": "classic_9",
    "options": {"sheriff": True},
    "roles": {str(seat): role for seat, role in enumerate(ROLES, 1)},
    "players": {"7": "样例甲"},
    "rounds": [
        {
            "night": {"wolves": {"knife": 9}, "witch": {"poison": 4}, "seer": {"check": 6}},
            "day": [
                {"do": "run", "seats": [7]},
                {"do": "sheriff_vote", "votes": {}},
                {"do": "shoot", "seat": 9, "target": 5},
                {"do": "exile_vote", "votes": {"7": 6, "6": 7}, "call": 6},
            ],
        }
    ],
    "mvp": 7,
}


@pytest.fixture
def replay(tmp_path, capsys):
    def run(*records, flags=("--json",), lang="en"):
        paths = [tmp_path / f"{number}.json" for number in range(len(records))]
        for path, data in zip(paths, records, strict=True):
            if data:
                path.write_text(json.dumps(data), "utf-8")
        status = main(["replay", *map(str, paths), *flags, "--lang", lang, "--data-dir", str(tmp_path / "data")])
        printed = capsys.readouterr()
        return status, list(map(json.loads, printed.out.splitlines())) if flags else printed

    return run


def test_json_has_the_result(replay, tmp_path):
    status, (line,) = replay(GAME)
    scores = line.pop("scores")
    assert status == 0
    assert line == {
        "file": str(tmp_path / "0.json"),
        "winner": "good",
        "sheriff": 7,
        "deaths": [
            {"round": 1, "seat": 4, "cause": "poison"},
            {"round": 1, "seat": 9, "cause": "knife"},
            {"round": 1, "seat": 5, "cause": "shot"},
            {"round": 1, "seat": 6, "cause": "exile"},
        ],
        "checks": [{"round": 1, "by": "seer", "target": 6, "answer": "wolves"}],
    }
    assert [score["total"] for score in scores.values()] == [5, 5, 5, -5, -5, -5, 9.5, 7, 7]
    assert scores["8"]["items"] == [
        {"rule": "poison", "points": 2, "why": "Night 1: poisoned a wolf, seat 4"},
        {"rule": "result", "points": 5, "why": "Won"},
    ]


def test_a_refused_file_gets_an_error_and_the_others_are_still_replayed(replay):
    too_long = GAME | {"rounds": [*GAME["rounds"], {}]}
    status, lines = replay(too_long, None, GAME | {"mvp": 4}, GAME)
    assert status == 2
    assert [line["error"]["round"] for line in lines[:3]] == [2, None, None]
    assert all(line["file"].endswith(".json") and line["error"]["message"] for line in lines[:3])
    assert lines[3]["winner"] == "good"


def test_an_unfinished_game_has_no_winner_and_no_result_points(replay):
    _, (line,) = replay(GAME | {"rounds": [{"night": GAME["rounds"][0]["night"]}], "mvp": None})
    assert (line["winner"], line["sheriff"], len(line["deaths"])) == (None, None, 2)
    assert (line["scores"]["8"]["total"], line["scores"]["1"]) == (2, {"total": 0, "items": []})


@pytest.mark.parametrize(
    ("lang", "words"), [("en", ["Seer", "+9.5", "Elected sheriff"]), ("zh", ["预言家", "当选警长"])]
)
def test_without_json_it_prints_a_table_and_faults_go_to_standard_error(replay, lang, words):
    status, printed = replay(None, GAME, flags=(), lang=lang)
    row = next(line for line in printed.out.splitlines() if "样例甲" in line)
    assert (status, "0.json" in printed.err) == (2, True)
    assert all(word in row for word in words)


def test_it_loads_no_qt_and_writes_nothing(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(GAME), "utf-8")
    command = [
        "-X",
        "importtime",
        "-m",
        "moderator_app",
        "replay",
        str(path),
        "--json",
        "--data-dir",
        str(tmp_path / "data"),
    ]
    done = subprocess.run([sys.executable, *command], capture_output=True, encoding="utf-8", check=True)
    assert json.loads(done.stdout)["winner"] == "good"
    assert "moderator_app.rules.engine" in done.stderr
    assert "PySide6" not in done.stderr
    assert list(tmp_path.iterdir()) == [path]


def test_the_example_in_the_docs_replays(replay):
    page = (Path(__file__).parents[2] / "docs" / "records.md").read_text("utf-8")
    status, (line,) = replay(json.loads(page.split("```json")[1].split("```")[0]))
    assert (status, line["winner"], line["sheriff"]) == (0, "good", 2)
    assert all(f"| `{key}` |" in page for key in line)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets a name be any bytes.")
def test_a_file_whose_name_is_not_text_still_gets_its_line(tmp_path):
    name = bytes(tmp_path) + "/对局.json".encode("gbk")
    done = subprocess.run([sys.executable, "-m", "moderator_app", "replay", name, "--json"], capture_output=True)
    assert (done.returncode, done.stderr) == (2, b"")
    assert os.fsencode(json.loads(done.stdout)["file"]) == name
