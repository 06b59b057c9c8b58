"""The first proposal for lists as chats, forms and spreadsheets hand them over."""

import io
from pathlib import Path

import pytest
import xlsxwriter

from moderator_app.storage.rosters.draft import RosterDraft
from moderator_app.storage.rosters.file import parse_roster, read_roster

NAMES = ["阿狸", "北辰", "陈默", "大橘", "Ivy", "小K"]
CHAIN = "#接龙\n周六狼人杀，下午两点，老地方\n\n"


def listed(line, head="", tail=""):
    lines = (
        line.format(i=i, name=name, phone=f"1390000000{i}", group="AB"[i > 3], team=["星辰", "孤狼"][i % 2])
        for i, name in enumerate(NAMES, 1)
    )
    return head + "\n".join(lines) + tail


def read(text):
    rows = parse_roster(text)
    return [row.name for row in rows], "".join((row.group or "-")[0] for row in rows)


@pytest.mark.parametrize(
    "line",
    [
        *("{i}.{name}", "{i}、{name}", "{i}）{name}", "（{i}）{name}", "{i} {name}", "0{i} {name}", "No.{i} {name}"),
        *("{i}\ufe0f\u20e3{name}", "{i}号：{name}", "{i}号位 {name}", "第{i}位：{name}", "玩家{i}：{name}", "- {name}"),
        *("{i}. {name}{phone}", "{i}. {name}-{phone}", "{i}. {name}（{phone}）", "{i}. {phone} {name}"),
        *("{i}. {name} 男 {phone}", "{i}. 姓名：{name} 电话：{phone}", "{i}. {name} +86 139-0000-000{i}"),
        *("{i}. {name} 已付", "{i}. {name}+1", "{i}. {name}。", "{i}.{name}；", "{i}. @{name}\u2005", "@{name}\u2005"),
        *("{i}. 139—0000—000{i} {name}", "{i}. {name} 623456{i}"),
        *("{name} {phone}", "{name}：{phone}", "{name}，{phone}", "{phone} {name}", "{name}，"),
    ],
)
def test_the_lines_of_a_chain(line):
    assert read(listed(line, CHAIN)) == (NAMES, "------")


@pytest.mark.parametrize(
    ("line", "head", "tail"),
    [
        ("{i}. {name}", "12.25 周五局\n1. 不许迟到\n2. 费用AA\n\n", ""),
        ("{i}. {name}", "2点开始\n19:30结束\n例 1. 小明 139xxxx\n", ""),
        ("{i}. {name}", "规则：\n1. 准时\n2. 不插话\n3. 每人30元\n4. 不聊场外\n\n报名：\n", ""),
        ("{i}. {name}", "时间：周六 14:00\n法官：老王\n", "\n还差6人，速来！"),
        ("{i}. {name}", "", "\n\n替补：\n1. 阿花\n2. 阿草"),
        ("{i}. {name}", "", "\n7.\n8. （空）\n9. 待定\n候补\n10. 阿花"),
        ("{i}. {name}", "", "\n\n注意事项：\n1. 请准时到场\n2. 自带水杯"),
        ("{name}", "周六选拔赛，下午2点开始，地点：三楼\n", "\n\n请大家准时到场，谢谢"),
        ("{name}", "本周参赛名单：\n", "\n以上6人"),
        ("{name}", "今晚来的人\n\n", "\n（共6人）"),
    ],
)
def test_what_stands_around_a_list(line, head, tail):
    assert read(listed(line, head, tail)) == (NAMES, "------")


@pytest.mark.parametrize(
    "text",
    [
        "一、阿狸\n二、北辰\n三、陈默\n四、大橘\n五、Ivy\n六、小K",
        "❶阿狸\n❷北辰\n❸陈默\n❹大橘\n❺Ivy\n❻小K",
        "1.阿狸\n2.北辰\n3.陈默\n3.大橘\n5.Ivy\n6.小K",
        "1.阿狸 2.北辰 3.陈默 4.大橘 5.Ivy 6.小K",
        "1. 阿狸  2. 北辰\n3. 陈默  4. 大橘\n5. Ivy  6. 小K",
        "参赛名单：阿狸、北辰、陈默、大橘、Ivy、小K",
        "阿狸、北辰、陈默\n大橘、Ivy、小K",
    ],
)
def test_other_ways_to_count_and_run_names_on(text):
    assert read(text) == (NAMES, "------")


@pytest.mark.parametrize(
    "text",
    [
        *(listed(x, CHAIN) for x in ("{i}. {name} {group}组", "{i}. {group}组 {name}", "{i}. {name}（{group}组）")),
        listed("{i},{name},{phone},{group}"),
        listed("{i}.0,{name},{group},{phone}.0", "序号,姓名,组别,手机\n"),
        listed("{name} {phone} {group}组"),
        listed("{name},{group}组", "您的昵称（将显示在排名中）,您想加入哪个组？\n"),
        listed("{i}号\t{name}\t{group}", "序号\t姓名\t组别\n"),
        "【A组】\n阿狸\n北辰\n陈默\n【B组】\n大橘\nIvy\n小K",
        "A组\n阿狸、北辰、陈默\nB组\n大橘、Ivy、小K",
        "分组如下\nA组：阿狸，北辰，陈默\nB组：大橘，Ivy，小K\n请准时到场",
        "A组,阿狸,北辰,陈默\nB组,大橘,Ivy,小K",
        "A组 阿狸 北辰 陈默\nB组 大橘 Ivy 小K",
    ],
)
def test_groups(text):
    assert read(text) == (NAMES, "AAABBB")


FORMS = [
    ("Timestamp,Email Address,What's your name?,Phone number", "2026/1/1 10:00,a{i}@x.example,{name},{phone}"),
    ("编号,开始答题时间,答题时长,1.你的游戏昵称是？,2.联系方式", "{i},2026-1-1,3{i},{name},{phone}"),
    ("ID,Start time,Email,Name,Your nickname", "{i},1/1/26,anonymous,,{name}"),
    ("序号,姓名/昵称,紧急联系人姓名", "{i},{name},家长{i}"),
    ("提交人,您在比赛中使用的名字,是否参加", "wx{i},{name},是"),
    ("学号,姓名,班级", "2026000{i},{name},1班"),
    ("序号,参赛ID,所属战队", "{i},{name},{team}"),
    ("序号,姓名+电话", "{i},{name}{phone}"),
]


@pytest.mark.parametrize(("head", "line"), FORMS)
@pytest.mark.parametrize("saved_as", ["utf-8-sig", "gbk", "utf-16", "xlsx"])
def test_exports_of_sign_up_forms(tmp_path, head, line, saved_as):
    text, saved = listed(line, head + "\n"), io.BytesIO()
    if saved_as == "xlsx":
        with xlsxwriter.Workbook(saved, {"strings_to_numbers": True}) as book:
            sheet = book.add_worksheet()
            for y, cells in enumerate(text.split("\n")):
                sheet.write_row(y, 0, cells.split(","))
    else:
        saved.write(text.encode(saved_as))
    (tmp_path / "form").write_bytes(saved.getvalue())
    assert [(row.name, row.group) for row in read_roster(tmp_path / "form")] == [(name, None) for name in NAMES]


@pytest.mark.parametrize("name", ["club.xls", "club.ods"])
def test_workbooks_saved_by_libreoffice(name):
    draft = RosterDraft.of_file(Path(__file__).with_name(name))
    taken = [(line.name, line.group, line.team) for line in draft.lines() if not line.why]
    assert (taken[0], taken[-1]) == (("阿狸", "A组", "星辰"), ("一鸣", "B组", "孤狼"))
    assert [group for _, group, _ in taken] == ["A组"] * 12 + ["B组"] * 12
    assert [(page.name, page.hidden) for page in draft.pages] == [("说明", False), ("报名", False), ("去年", True)]
    assert [line.why for line in draft.lines() if line.why] == [
        *["sheet"] * 2,
        "title",
        "header",
        "total",
        *["sheet"] * 2,
    ]


@pytest.mark.parametrize("name", ["保温杯", "世界杯", "007", "🐺", "爱吃鱼的小花猫", "Ann Lee", "2号线"])
@pytest.mark.parametrize("place", [0, 3, 6])
@pytest.mark.parametrize("numbered", [False, True])
def test_an_odd_nickname_is_a_player(name, place, numbered):
    names = [*NAMES[:place], name, *NAMES[place:]]
    assert read("\n".join(f"{i}. {x}" if numbered else x for i, x in enumerate(names, 1)))[0] == names


@pytest.mark.parametrize(
    "phone",
    [
        *("13900000001", " 139 0000 0001", " 13900 000001", "１３９００００００01", " 139****0001", "(+8613900000001)"),
        *(" 电话：010-55550001", " 0912-000-001", " +852 5550 0001", " (415) 555-0101", " tel 415.555.0101"),
    ],
)
@pytest.mark.parametrize("layout", ["北辰\n阿狸{}", "1. 北辰\n2. 阿狸{}", "姓名,组\n北辰,A\n阿狸{},B", "北辰、阿狸{}"])
def test_no_phone_number_is_part_of_a_name(phone, layout):
    assert read(layout.format(phone))[0] == ["北辰", "阿狸"]


def test_teams_in_a_numbered_list_are_found_with_or_without_brackets():
    draft = RosterDraft()
    draft.retype("#接龙\n1. 李娜 雷霆战队\n2. 黄敏（雷霆战队）\n3. 张伟 星火战队\n4. 王芳")
    found = [(line.name, line.team) for line in draft.lines() if not line.why]
    assert found == [("李娜", "雷霆战队"), ("黄敏", "雷霆战队"), ("张伟", "星火战队"), ("王芳", None)]
