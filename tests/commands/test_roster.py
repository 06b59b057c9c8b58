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
