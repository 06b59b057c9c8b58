import json

from moderator_app.cli import main


def run(tmp_path, text, *options):
    (tmp_path / "名单.csv").write_bytes(text.encode("gbk"))
    return main(["roster", str(tmp_path / "名单.csv"), "--lang", "en", "--data-dir", str(tmp_path), *options])


def test_json(tmp_path, capsys):
    assert run(tmp_path, "姓名,组\n张三,A\n李四,\n", "--json") == 0
    assert json.loads(capsys.readouterr().out) == [{"name": "张三", "group": "A"}, {"name": "李四", "group": None}]


def test_table(tmp_path, capsys):
    assert run(tmp_path, "姓名,组\n张三,A\n") == 0
    assert capsys.readouterr().out.splitlines()[1].split() == ["2", "张三", "A"]


def test_a_refused_roster_exits_2_with_the_cause(tmp_path, capsys):
    assert run(tmp_path, "张三\n李四\n张三\n", "--json") == 2
    printed = capsys.readouterr()
    assert not printed.out
    assert "名单.csv" in printed.err
    assert "rows 1, 3" in printed.err


def test_what_is_passed_over_goes_to_standard_error(tmp_path, capsys):
    assert run(tmp_path, "周六报名\n1. 张三 13900000001\n2. 李四\n3.\n请准时", "--json") == 0
    printed = capsys.readouterr()
    assert [row["name"] for row in json.loads(printed.out)] == ["张三", "李四"]
    assert printed.err.splitlines() == [
        "Row 1: passed over (not numbered): 周六报名",
        'Row 2: took "张三" and left out: 13900000001',
        "Row 4: passed over (no name): 3.",
        "Row 5: passed over (not numbered): 请准时",
    ]


def test_the_encoding_may_be_named_and_teams_are_printed(tmp_path, capsys):
    assert run(tmp_path, "姓名,战队\n张三,星辰", "--json", "--encoding", "GBK") == 0
    assert json.loads(capsys.readouterr().out) == [{"name": "张三", "group": None, "team": "星辰"}]
    assert run(tmp_path, "张三", "--encoding", "utf-8") == 2
    assert "not in UTF-8" in capsys.readouterr().err
