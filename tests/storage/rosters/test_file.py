import io
import zipfile

import openpyxl
import pytest
import xlsxwriter

from moderator_app.rules.message import Refusal
from moderator_app.storage.files import FileError
from moderator_app.storage.rosters.file import RosterRow, parse_roster, read_roster
from moderator_app.text import render

NAMES = ["张三", "李四", "王五", "赵六"]
PLAIN = [(name, None) for name in NAMES]
TABLE = "姓名,组别\n张三,A\n李四,A\n王五,B\n赵六,B\n"


def grouped(first, second):
    return list(zip(NAMES, [first, first, second, second], strict=True))


def pairs(rows):
    return [(row.name, row.group) for row in rows]


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "roster").write_bytes(data)
        return read_roster(tmp_path / "roster")

    return read


def workbook(fill):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    fill(book.active)
    book.save(saved)
    return saved.getvalue()


def with_part(data, name, change):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return saved.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(("separator", "line_end"), [(",", "\r\n"), (";", "\n"), ("\t", "\r"), ("，", "\r\n")])
def test_csv_as_it_is_saved(read, encoding, separator, line_end):
    text = TABLE.replace(",", separator).replace("\n", line_end)
    assert pairs(read(text.encode(encoding))) == grouped("A", "B")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp950", ["陳大文", "張小明", "王志強", "林美玲"]),
        ("gbk", ["陳大文", "張小明", "王志強", "林美玲"]),
        ("cp1252", ["José", "Renée", "Zoë", "Ann"]),
        ("gbk", ["Ann", "Bob李", "Cy"]),
    ],
)
def test_encodings_that_pass_for_one_another(read, encoding, names):
    assert [row.name for row in read("\r\n".join(names).encode(encoding))] == names


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("张三\n\n李四\n 王五\u3000\n\u200b赵六", PLAIN),
        ("张三、李四、王五、赵六", PLAIN),
        ("张三，李四, 王五，赵六", PLAIN),
        ("张三 李四\u3000王五 赵六", PLAIN),
        ("#接龙\n周六晚上见\n\n1. 张三\n2、李四\n３．王五\n4 赵六", PLAIN),
        ("参赛名单\n张三\n李四\n王五\n赵六\n共4人", PLAIN),
        ("```\n昵称\n张三\n李四\n#N/A\n王五\n赵六\n```", PLAIN),
        ("1,张三\n2,李四\n3,王五\n4,赵六", PLAIN),
        ("1,张三,男\n2,李四,女\n3,王五,男\n4,赵六,男", PLAIN),
        ("选手编号,昵称,姓名\n1,a1,张三\n2,b2,李四\n3,王五,\n4,d4,赵六\n5,,", PLAIN),
        (
            "狼人杀比赛,,\n2026-01-01,,\n,,\n序號,組別,選手\n１,１,张三\n２,1.0,李四\n3,２,王五\n4,2,赵六",
            grouped("1", "2"),
        ),
        ("sep=;\nGroup; Player Name \nA;张三\nA;李四\nB;王五\nB;赵六\nTotal;4", grouped("A", "B")),
        ("姓\u3000名（必填）\t分组\n张三\tA\n李四\tA\n姓\u3000名（必填）\t分组\n王五\tB\n赵六\tB", grouped("A", "B")),
        ("张三,A\n李四，A\n王五,B\n赵六,B", grouped("A", "B")),
        ("张三,1\n李四,1\n王五,2\n赵六,2", grouped("1", "2")),
        ("春季杯\n1,甲,张三\n2,甲,李四\n3,乙,王五\n4,乙,赵六", grouped("甲", "乙")),
        ("春季杯,\n\n张三,A\n李四,A\n王五,B\n赵六,B", grouped("A", "B")),
        ("春季杯\n\n张三\n李四\n王五\n赵六", PLAIN),
        ("张三,红队\n李四,红队\n王五,蓝队\n赵六,蓝队", grouped("红队", "蓝队")),
        ("大名,去处\n张三,A\n李四,A\n王五,B\n赵六,B", grouped("A", "B")),
        ("张三 A组\n李四 A组\n王五 B组\n赵六 B组", grouped("A组", "B组")),
        ("A组：\n张三\n李四\n\nB组：\n王五\n赵六", grouped("A组", "B组")),
        ("A组：张三、李四\nB组：王五、赵六", grouped("A组", "B组")),
        ("第一组,第二组\n张三,王五\n李四,赵六", grouped("第一组", "第二组")),
        ("姓名,组,姓名,组\n张三,A,王五,B\n李四,A,赵六,B", grouped("A", "B")),
        ('name\n"Lee, Ann"\n=1+1\n<b>x</b>\n007', [(name, None) for name in ("Lee, Ann", "=1+1", "<b>x</b>", "007")]),
        ("Ann Lee\nPlayer 1\nJose\u0301\n玩家", [(name, None) for name in ("Ann Lee", "Player 1", "José", "玩家")]),
    ],
)
def test_lists_as_they_are_typed(text, expected):
    assert pairs(parse_roster(text)) == expected


def test_a_group_merged_down_its_players_survives_csv():
    assert [row.group for row in parse_roster("组,姓名\nA,a1\n,a2\n,a3\nB,b1\n,b2\n,b3")] == list("AAABBB")
    assert [row.group for row in parse_roster("组,姓名\nA,a1\nB,b1\n,c\n,d\n,e\n,f")] == ["A", "B", *[None] * 4]


def test_xlsx_with_a_cover_sheet_a_title_and_merged_groups(read):
    def fill(cover):
        cover["A1"] = "请看第二页"
        sheet = cover.parent.create_sheet()
        sheet["B2"] = "春季杯"
        for row in ([], [None, "组别", "姓名"], [None, 1, "张三"], [None, None, 9527], [None, 2, "王五"]):
            sheet.append(row)
        sheet.merge_cells("B5:B6")
        sheet["XFD1048576"].number_format = "0.0"

    assert read(workbook(fill)) == [RosterRow("张三", "1", 5), RosterRow("9527", "1", 6), RosterRow("王五", "2", 7)]


@pytest.mark.parametrize(
    ("text", "zh", "en"),
    [
        ("姓名\n张三\nAnn\n\n张\u3000三\nａｎｎ", "“张三”在第 2、5 行；“Ann”在第 3、6 行", '"Ann" is in rows 3, 6'),
        ("姓名,组别\n", "没有找到", "No player's name"),
        ("张三,李四\n王五,赵六", "第 1 行", "which column"),
        ('张三\n"李四\n王五', "第 2 行", "quotation mark"),
        ("张三\n" + "长" * 101, "第 2 行", "100 characters"),
        ("\n".join(f"p{n}" for n in range(2001)), "2000", "2000"),
        ("x\n" * 10_001, "10000 行", "10000 rows"),
        (("x," * 200 + "\n") * 501, "100000", "100000 filled cells"),
    ],
    ids=["repeats", "empty", "unclear", "quote", "long name", "many players", "many rows", "many cells"],
)
def test_a_refusal_names_the_cause_and_the_rows(text, zh, en):
    with pytest.raises(Refusal) as refused:
        parse_roster(text)
    assert zh in render(refused.value.reason, "zh")
    assert en in render(refused.value.reason, "en")


def shared_strings():
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved) as book:
        book.add_worksheet().write_column(0, 0, NAMES)
    return saved.getvalue()


SHEET, STRINGS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"


@pytest.mark.parametrize(
    ("part", "old", "new", "key"),
    [
        (SHEET, b"<sheetData>", b"<sheetData>" + b" " * 2**24, "unpacks_too_big"),
        (SHEET, b'r="A4"', b'r="XFD1048576"', "too_large"),
        (SHEET, b'<row r="4" spans="1:1"><c r="A4"', b'<row r="999999"><c', "too_large"),
        (SHEET, b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "aaaa">]><worksheet', "broken_workbook"),
        (SHEET, b"<v>3</v>", b"<v>99</v>", "broken_workbook"),
        (SHEET, b"</sheetData>", b"", "broken_workbook"),
        (STRINGS, b'uniqueCount="4"', b'uniqueCount="99999999999"', "broken_workbook"),
    ],
    ids=["zip bomb", "far cell", "far row", "entities", "no such string", "cut short", "string count"],
)
def test_a_workbook_past_the_limits_is_refused_before_it_is_loaded(read, part, old, new, key):
    assert pairs(read(shared_strings())) == PLAIN
    with pytest.raises(FileError) as refused:
        read(with_part(shared_strings(), part, lambda xml: xml.replace(old, new)))
    assert refused.value.cause.key == f"roster_file.{key}"


def test_a_long_string_shared_by_many_cells_is_refused(read):
    data = with_part(shared_strings(), STRINGS, lambda xml: xml.replace("张三".encode(), b"x" * 1_000_000))
    rows = b'<row><c t="s"><v>0</v></c></row>' * 9000
    with pytest.raises(FileError) as refused:
        read(with_part(data, SHEET, lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>")))
    assert refused.value.cause.key == "roster_file.unpacks_too_big"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"%PDF-1.7\n", "not a CSV"),
        (b"name,group\nAnn Lee\0,1\nBob,1\nCy,2\n", "not a CSV"),
        (b"", "No player's name"),
    ],
    ids=["xls", "zip", "pdf", "stray zero", "empty"],
)
def test_other_files_are_refused(read, data, words):
    with pytest.raises(FileError) as refused:
        read(data)
    assert words in render(refused.value.reason, "en")
