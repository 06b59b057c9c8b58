import json

import pytest
from msgspec.structs import replace

from moderator_app.cli import main
from moderator_app.journal.game import Game
from moderator_app.paths import RESOURCES
from moderator_app.rules.message import Refusal
from moderator_app.rules.model import decisions as d
from moderator_app.storage.records.reader import record_from
from moderator_app.storage.records.writer import record_data, write_record
from moderator_app.storage.scoring_file import SHIPPED, read_named, read_scoring, shipped_scoring, write_scoring
from moderator_app.storage.scoring_tables import delete_table, find_scoring, save_table, scoring_tables
from moderator_app.text import render
from tests.support import known_game as known
from tests.support.random_play import new_game

CLUB, LEAGUE = shipped_scoring("club"), shipped_scoring("open_league")
TYPED = '# 周五\nname = "周五夜场计分表"\n\n[[line]]\non = "win"\nwho = "good"\nname = "好人阵营获胜"\npoints = 3\n'


def refusal(act, *args):
    with pytest.raises(Refusal) as raised:
        act(*args)
    return render(raised.value.reason, "en")


@pytest.mark.parametrize("name", SHIPPED)
def test_a_written_table_reads_back_equal(tmp_path, name):
    write_scoring(tmp_path / "a.toml", '名 "字"', shipped_scoring(name))
    found = read_named(tmp_path / "a.toml")
    assert (found.name.zh, found.table) == ('名 "字"', shipped_scoring(name))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "gbk"])
@pytest.mark.parametrize("ending", ["\r\n", "\r", " \t\n"])
@pytest.mark.parametrize(
    "text", [TYPED, "# 旧版的计分文件\n" + (RESOURCES / "scoring.toml").read_text("utf-8")], ids=[2, 1]
)
def test_a_file_as_editors_save_it_reads_like_a_clean_one(tmp_path, text, encoding, ending):
    (tmp_path / "clean.toml").write_text(text, "utf-8")
    (tmp_path / "saved.toml").write_bytes(text.replace("\n", ending).rstrip().encode(encoding))
    assert read_scoring(tmp_path / "saved.toml") == read_scoring(tmp_path / "clean.toml")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"win"', '"wins"', 'number 1, on: There is no "wins". Did you mean "win"?'),
        ("points =", "ponits =", 'number 1, ponits: There is no "ponits". Did you mean "points"?'),
        ('"good"', '"wich"', 'Did you mean "witch"?'),
        ("who =", "target =", 'The trigger "win" does not take this'),
        ('"win"', '"use"\nhow = "duel"', "how: The value duel is not allowed"),
        ("points = 3", "", "points"),
        ("points = 3", "points = 3\npool = 'A'", "shares a cap needs one"),
        ("points = 3", "points = 3\nbut = 'good'", "could never score"),
        ("points = 3", "points = 1e9", "points"),
        ("# 周五", "version = 3", "newer version"),
        ("[[line]]", "[line]", "line"),
    ],
)
def test_a_fault_is_named(tmp_path, old, new, words):
    (tmp_path / "a.toml").write_text(TYPED.replace(old, new), "utf-8")
    assert words in refusal(read_scoring, tmp_path / "a.toml")


def test_ids_may_be_in_capitals_or_full_width(tmp_path):
    (tmp_path / "a.toml").write_text('[[line]]\non = "MVP "\nwho = ["ｇｏｏｄ"]\npoints = 1', "utf-8")
    assert [(line.on, line.who) for line in read_scoring(tmp_path / "a.toml").lines] == [("mvp", ("good",))]


def test_saving_renaming_finding_and_deleting(tmp_path):
    saved = save_table(tmp_path, "周五", CLUB)
    assert "already" in refusal(save_table, tmp_path, "周五", LEAGUE)
    assert "already" in refusal(save_table, tmp_path, "open_league", CLUB)
    save_table(tmp_path, "周六", LEAGUE, saved.path)
    assert find_scoring("周六", tmp_path) == find_scoring(str(saved.path), tmp_path) == LEAGUE
    delete_table(saved.path)
    assert "tournament, open_league, club" in refusal(find_scoring, "周六", tmp_path)


def test_a_copy_goes_by_its_file_and_a_bad_file_is_passed_over(tmp_path):
    (tmp_path / "scoring").mkdir()
    (tmp_path / "scoring/copy.toml").write_bytes((RESOURCES / "scoring/club.toml").read_bytes())
    (tmp_path / "scoring/bad.toml").write_text("line = 3")
    tables, errors = scoring_tables(tmp_path)
    assert ([each.name.en for each in tables[3:]], [error.path.name for error in errors]) == (
        ["copy.toml"],
        ["bad.toml"],
    )


def test_a_record_has_the_lowest_version_that_holds_its_table_and_its_scapegoat():
    game = known.known_game(known.CONCEDED)
    dearer = replace(game.scoring, points=replace(game.scoring.points, win=7))
    games = [
        game.rescore(dearer, False, "x"),
        game.rescore(CLUB, False, "x"),
        game.decide(d.Award("scapegoat", 2)),
        Game.new(replace(new_game().header, scoring=LEAGUE)),
    ]
    assert [record_data(each)["journal"]["version"] for each in games] == [1, 4, 4, 4]
    assert [record_from(record_data(each)).result() for each in games] == [each.result() for each in games]


def test_a_plain_record_names_its_scapegoat_and_its_table_is_checked():
    data = record_data(known.known_game((*known.CONCEDED, d.Award("scapegoat", 2))))
    del data["journal"]
    assert record_from(data).result(LEAGUE).seats[1].total == -1
    assert "scapegoat: Seat 1 won" in refusal(record_from, data | {"scapegoat": 1})
    assert "lines[0].on" in refusal(record_from, data | {"scoring": {"lines": [{"on": "x", "points": 1}]}})
    assert "either" in refusal(record_from, data | {"scoring": {}})


def test_replay_and_standings_score_by_a_named_table_or_a_file(tmp_path, capsys):
    record, typed = str(tmp_path / "game.json"), tmp_path / "typed.toml"
    write_record(known.known_game(known.CONCEDED, names=tuple("ABCDEFGHIJKL")).confirm("judge"), tmp_path / "game.json")
    typed.write_text(TYPED.replace("3", "9"), "utf-8")

    def run(command, scoring):
        status = main([command, record, "--json", "--scoring", scoring, "--data-dir", str(tmp_path), "--lang", "en"])
        return status, *capsys.readouterr()

    assert json.loads(run("replay", "club")[1])["scores"]["1"]["total"] == 3
    assert {row["total"] for row in json.loads(run("standings", str(typed))[1])} == {9, 0}
    status, printed, complaint = run("replay", "clubs")
    assert (status, printed, '"clubs"' in complaint) == (2, "", True)
