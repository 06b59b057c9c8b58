import errno
import json
import os
import subprocess
import sys
from functools import reduce

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from moderator_app.paths import BOARDS, RESOURCES
from moderator_app.rules.message import Refusal
from moderator_app.storage.boards import read_board
from moderator_app.storage.files import LIST_ENCODINGS, MAX_BYTES, FileError, convert, decode, parse_json, write_bytes
from moderator_app.storage.records.reader import read_record
from moderator_app.storage.records.writer import record_data
from moderator_app.storage.scoring_file import default_scoring, read_scoring
from moderator_app.text import render
from tests.support.faults import scanner
from tests.support.known_game import CONCEDED, known_game

GAME = known_game(CONCEDED, names=tuple(f"示例{n}" for n in range(12))).confirm("示例法官")
RECORD = json.dumps(record_data(GAME), ensure_ascii=False, indent=1)
BARE = json.dumps({k: v for k, v in json.loads(RECORD).items() if k != "journal"}, ensure_ascii=False, indent=1)
BOARD = (BOARDS / "mist_armor.toml").read_text("utf-8")
SCORING = (RESOURCES / "scoring.toml").read_text("utf-8")


def scores(path):
    record = read_record(path)
    return record.header.id, record.names, record.result()


def refusal(read, path, text):
    path.write_text(text, "utf-8")
    with pytest.raises(FileError) as raised:
        read(path)
    assert str(path) in render(raised.value.reason, "zh")
    return render(raised.value.cause, "en")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    ("read", "text"),
    [(scores, RECORD), (scores, BARE), (read_board, BOARD), (read_scoring, SCORING)],
    ids=["record", "bare record", "board", "scoring"],
)
def test_a_file_saved_by_notepad_reads_the_same(tmp_path, read, text, encoding):
    (tmp_path / "clean").write_bytes(text.encode())
    (tmp_path / "notepad").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read(tmp_path / "notepad") == read(tmp_path / "clean")


@settings(deadline=None, database=None, max_examples=50, suppress_health_check=list(HealthCheck))
@given(
    st.recursive(st.text('[]{}":\\é0') | st.integers(-9, 9), lambda v: st.lists(v) | st.dictionaries(st.text(':"['), v))
)
def test_marks_inside_strings_are_not_taken_for_structure(value):
    nested = reduce(lambda inner, _: [inner], range(64), "x")
    assert parse_json(json.dumps([value, nested[0]])) == [value, nested[0]]
    for refused in (json.dumps([value, nested]), f'{{"a": {json.dumps(value)}, "a": "\\u003a"}}'):
        with pytest.raises(Refusal):
            parse_json(refused)


def test_an_accent_is_the_same_however_it_was_typed(tmp_path):
    (tmp_path / "file").write_text(BARE.replace("示例0", "Jose\u0301"), "utf-8")
    assert read_record(tmp_path / "file").names[0] == "Jos\xe9"


def test_a_copy_of_the_shipped_scoring_file_is_accepted(tmp_path):
    (tmp_path / "scoring.toml").write_text(SCORING, "utf-8")
    assert read_scoring(tmp_path / "scoring.toml") == default_scoring()


FAULTS = {
    "large record": (read_record, " " * MAX_BYTES + "{}", "limit of 16 MB"),
    "large board": (read_board, "#" * 2**20 + "\n", "limit of 1 MB"),
    "deep arrays": (read_record, "[" * 100_000, "64 levels"),
    "deep tables": (read_board, "a = " + "{a = " * 1000, "64 levels"),
    "deep keys": (read_scoring, "a." * 100_000 + "a = 1", "64 levels"),
    "long integer": (read_record, '{"mvp": 1' + "0" * 400 + "}", "far too long"),
    "infinite float": (read_record, '{"mvp": 1e999}', "far too long"),
    "long seat count": (read_board, BOARD.replace("villager = 4", "villager = 0x" + "f" * 400), "far too long"),
    "many rounds": (read_record, json.dumps(json.loads(BARE) | {"rounds": [{}] * 201}), "limit of 200"),
    "many fields": (read_record, json.dumps(json.loads(BARE) | dict.fromkeys(range(200))), "limit of 200"),
    "key twice": (read_record, '{"mvp": 1, "mvp": 2}', '"mvp" is given twice'),
    "half a pair": (read_record, '{"source": "\\ud800"}', "not text"),
    "chinese comma": (read_record, '{"a": 1，"b": 2}', "line 1, column 8: The character '，'"),
    "wide space": (read_board, 'id\u3000= "x"', "full-width or no-break space"),
    "which card": (read_board, BOARD.replace("witch = 1", 'witch = "1"'), "cards.witch: Expected int"),
    "which seat": (read_record, BARE.replace('"6": "witch"', '"6": 6'), "roles.6: Expected str"),
    "misspelt role": (read_scoring, SCORING.replace('"psychic"', '"psycho"'), 'no role "psycho"'),
    "misspelt cause": (read_scoring, SCORING.replace('["poison"', '["posion"'), "posion is not allowed"),
    "not a number": (read_scoring, SCORING.replace("win = 5", "win = nan"), "points.win"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_refusal_names_the_limit_or_the_place(tmp_path, fault):
    read, text, words = FAULTS[fault]
    assert words in refusal(read, tmp_path / "file", text)


def many_corrections(journal):
    first, *_, last = (entry for entry in journal["entries"] if entry["entry"] == "decided")
    adjustment = {"do": "adjust", "seat": 1, "points": 1}
    correction = {"entry": "corrected", "time": first["time"], "old": adjustment, "new": adjustment, "reason": "x"}
    journal["entries"][-1:] = [last | {"id": f"a{n}", "decision": adjustment} for n in range(300)]
    journal["entries"] += [correction | {"id": f"c{n}", "target": "a299"} for n in range(300)]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda j: j.update(version=5), "newer version"),
        (lambda j: j.update(created="0001-01-01T00:00:00Z"), "journal.created: A time"),
        (lambda j: j.update(player_ids=["a"]), "one for each seat"),
        (lambda j: j.update(entries=j["entries"][:1] * 5001), "limit of 5000"),
        (lambda j: j["entries"][1].update(time="2026-01-01T00:00:00"), "entries[1]: A time"),
        (lambda j: j["entries"][1].update(id=j["entries"][0]["id"]), "given twice"),
        (lambda j: j["entries"][-1]["result"]["seats"].pop(), "does not fit"),
        (lambda j: j["entries"][-1]["result"]["seats"][0].update(total=99), "does not fit"),
        (lambda j: j["entries"].pop(-2), "not over"),
        (many_corrections, "too many corrections"),
    ],
)
def test_a_journal_that_makes_no_sense_is_refused(tmp_path, change, words):
    data = json.loads(RECORD)
    change(data["journal"])
    assert words in refusal(read_record, tmp_path / "file", json.dumps(data))


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_bytes(tmp_path / "file", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError) as raised:
        write_bytes(tmp_path / "file", b"new")
    assert render(raised.value.cause, "zh") == "磁盘已满。"
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_save_waits_for_a_virus_scanner(tmp_path, monkeypatch):
    scanner(monkeypatch, "replace", glances=3)
    write_bytes(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp950", "姓名,組別\n陳志明,甲\n林淑芬,乙\n黃建國,甲\n張雅婷,乙\n"),
        ("gbk", "姓名,组别\n陈志明,甲\n林淑芬,乙\n黄建国,甲\n张雅婷,乙\n"),
        ("cp1252", "Name\nJosé García\nZoë Müller\nFrançois\n"),
    ],
)
def test_a_list_may_come_from_any_excel(encoding, text):
    assert decode(text.encode(encoding), LIST_ENCODINGS) == text


def test_the_encoding_is_judged_by_the_whole_file():
    text = " " * 300_000 + "示例法官"
    assert decode(text.encode("gbk")) == text


def test_plain_utf8_is_read_without_loading_the_detector():
    script = (
        "import sys, moderator_app.storage.files as f; f.decode('\\u72fc'.encode()); exit('chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    ("data", "place"),
    [
        ({"a": {"x": [1]}, "b": {"x": [2], "y": None, "z": None}}, "top.b.y: Expected array, found null"),
        ({"a": {"x": [1, 2]}, "b": {"w": [], "x": [1, "2"]}}, "top.b.x[1]: Expected int, found str"),
        ({"a": {}, "b": []}, "top.b: Expected object, found array"),
    ],
)
def test_a_wrong_type_is_named_by_its_keys(data, place):
    with pytest.raises(Refusal) as raised:
        convert(data, dict[str, dict[str, list[int]]], "top")
    assert render(raised.value.reason, "en") == f"{place}."


def test_long_decimals_and_digits_in_text_are_not_long_numbers():
    assert parse_json(f'[0.5{"0" * 30}, "{"9" * 30}", {"9" * 19}]') == [0.5, "9" * 30, 10**19 - 1]
