import json

import pytest

from moderator_app.cli import main
from moderator_app.storage.boards import shipped_boards

SIX = """id = "six"
name = { zh = "六人局", en = "Six" }
first_night = ["wolves", "witch", "seer"]
later_nights = ["wolves", "witch", "seer"]
cards = { werewolf = 2, villager = 2, seer = 1, witch = 1 }
"""


@pytest.fixture
def run(tmp_path, capsys):
    def run(*args):
        status = main(["boards", "--lang", "en", "--data-dir", str(tmp_path), *map(str, args)])
        return status, *capsys.readouterr()

    (tmp_path / "boards").mkdir()
    return run


def test_json_lists_shipped_and_own_boards_and_names_broken_files_apart(run, tmp_path):
    (tmp_path / "boards" / "six.toml").write_text(SIX, "utf-8")
    (tmp_path / "boards" / "torn.toml").write_text("id = ")
    status, out, err = run("--json")
    listed = json.loads(out)
    assert status == 0 and [board["id"] for board in listed] == [*shipped_boards(), "six"]
    assert listed[0] == {"id": "mist_armor", "name": "Mist and Armor", "seats": 12}
    assert listed[-1] == {"id": "six", "name": "Six", "seats": 6}
    assert "torn.toml: line 1" in err
    assert run()[1].splitlines()[-1].split() == ["six", "Six", "6"]


def test_check_accepts_a_file_saved_by_notepad(run, tmp_path):
    (tmp_path / "six.toml").write_bytes(SIX.replace("\n", "\r\n").encode("gbk"))
    assert run("--check", tmp_path / "six.toml") == (0, '"Six" can be played: 6 seats.\n', "")


@pytest.mark.parametrize(
    ("old", "new", "causes"),
    [
        ("werewolf = 2, villager = 2", "villager = 4", ["cards: The board has no wolf."]),
        ('"wolves", "witch"', '"witch", "wolves"', ['Night 1: "Witch" must come after', 'Later nights: "Witch" must']),
        (', "seer"]', "]", ['Night 1: "Seer" is never woken', 'Later nights: "Seer" is never woken']),
        ("villager = 2", "villager = 15", ["There are 19 cards"]),
        ("seer = 1", 'seer = "one"', ["cards"]),
    ],
)
def test_check_gives_every_cause(run, tmp_path, old, new, causes):
    path = tmp_path / "six.toml"
    path.write_text(SIX.replace(old, new), "utf-8")
    status, out, err = run("--check", path)
    assert (status, out) == (2, "")
    for line, cause in zip(err.splitlines(), causes, strict=True):
        assert line.startswith(str(path)) and cause in line
    assert json.loads(run("--check", path, "--json")[1]) == {"file": str(path), "errors": err.splitlines()}


def test_check_names_a_missing_file(run, tmp_path):
    assert run("--check", tmp_path / "x.toml") == (2, "", f"{tmp_path / 'x.toml'}: There is no such file or folder.\n")
