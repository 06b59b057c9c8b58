"""The patterns that recognise a roster's headers, titles, groups and totals."""

import re
import unicodedata

from moderator_app.journal.names import MAX_NAME
from moderator_app.tournament.roster import same_name

HAN = "[\u3400-\u9fff]"

_WHO = "选手|選手|玩家|参赛者|參賽者|参赛|參賽|队员|隊員|成员|成員|人员|人員|players?|participants?"
_WHOSE = f"(?:{_WHO}|真实|真實|报名人?|报名者|游戏|遊戲|比赛|比賽|狼人杀|常用|群|用户|full|real|game|s){{0,3}}"
_NICKNAME = "昵称|暱稱|昵稱|nickname|nick"
# Best first, for a sheet that has several.
NAME_HEADERS = [
    re.compile(words)
    for words in (
        f"{_WHOSE}(?:{_NICKNAME})?(?:姓名|名字|names?){{1,2}}(?:或?(?:{_NICKNAME}|游戏id|id))?",
        f"{_WHOSE}(?:{_WHO}|名称|名稱|名|称呼|报名人|花名)",
        f"{_WHOSE}(?:(?:{_NICKNAME})(?:id)?|id(?:{_NICKNAME}))",
        f"{_WHOSE}id",
        f"(?:微信|qq|wechat)(?:{_NICKNAME}|名字?|name)",
        f".*(?:使用|显示|顯示|比赛|比賽).*的(?:姓名|名字|{_NICKNAME})|怎[么麼]称呼[您你]?",
    )
]
GROUP_HEADER = re.compile(
    "(?:所在|所属|所屬|比赛|比賽|参赛)?的?"
    "(?:(?:[分小]?[组組][别別号號名]?|桌[号號次]?|groups?|table)(?:name|no|number|id)?){1,2}|.*哪一?[个個]?小?[组組桌]"
)
TEAM_HEADER = re.compile("(?:所在|所属|所屬)?的?(?:[战戰][队隊]|[队隊][伍名]|俱[乐樂]部|team|club)(?:名[称稱]?|name)?")
# How a form asks for a column.
_ASKING = re.compile(
    r"^(?:[请請](?:[输輸]入|填[写寫]|[选選][择擇]|留下|[问問])?|(?:please)?enter|whati?s)?(?:[您你]的?|your)?"
    "|是?(?:什么)?(?:必填|选填)?$"
)

GROUP_TITLE = re.compile(
    r"第? ?[a-z\d一二三四五六七八九十甲乙丙丁]{1,3} ?号?小?[组組桌]|(?:group|table) ?\w{1,2}", re.I
)
GROUP = re.compile(rf"{GROUP_TITLE.pattern}|[组組]?(?:[a-z甲乙丙丁一二三四五六七八九十]|\d{{1,2}})", re.I)
_SECTION = re.compile(
    rf"\W*(?:[一二三四五六七八]、)?({GROUP_TITLE.pattern})(?:名[单單]|选手|\W|共? ?\d+ ?[人名位]|[(（].*[)）])*", re.I
)
GROUP_LINE = re.compile(rf"({GROUP_TITLE.pattern}) ?(?:[(（][^)）]*[)）])? ?[:：] ?(.+)", re.I)
NOTES = re.compile(r".{0,6}(?:规则|規則|须知|須知|注意|事项|事項|要求|说明|說明|rules|notes)\W*", re.I)
VACANT = re.compile(r"\W*(?:空位|空缺|待定|虚位以待|tbd)\W*", re.I)
# What a list or a name may be labelled with on its own line.
LABEL = re.compile(
    r"(?:.{0,12}(?:名[单單]|人[员員]|选手|玩家)|姓名|名字|昵称|(?:nick)?names?|players)[:：] ?(?=\S)", re.I
)
RESERVES = re.compile(
    r"\W*(?:[替候][补補]|请假|reserves?|substitutes|wait(?:ing)? ?list)(?:名单|人员|选手|\W|\d+人)*", re.I
)
# Words that a nickname hardly has. 杯 is not among them: 保温杯 is a player.
TITLE = re.compile(
    r"名[单單册冊]|[报報]名|接[龙龍]|分[组組]表|签到表|第.{1,3}[届屆]|(?:比|联|聯|大|拔|请|季|标|谊|杯|杀)[赛賽]"
    r"|\w[:：] ?(?:\w|$)|\d{4}[-/.年]\d|\d月\d|\b(?:roster|tournament|list|league|sign-?ups?)\b",
    re.I,
)
SENTENCE = re.compile(
    r"(?=.{5})(?:.*(?:[请請]|大家|准时|截止|以上|地点|时间|please\b)|.{6,}[。！])|[谢謝]{2}\W*$", re.I
)
TOTAL = re.compile(
    r"[(（]?(?:(?:合[计計]|[总總小][计計共]|[总總](?=人?[数數])|(?:以上共?|共[计計]?)(?= ?\d)|total)"
    r"(?:人?[数數])?|人[数數])"
    r"[:： ]*\d* ?[人名位]?[)）。]?|(?:[备備][注註]|[注註]|说明|制表人?|notes?)[:：].*",
    re.I,
)
NO_NAME = re.compile(r"[\d\W_]*|\d+[号號]|[男女是否]|[①-⑳]")
# A spreadsheet's error, a dash for "none", a chat's code fence, a form's unanswered question.
NOTHING = re.compile(r"#(?:N/A|[A-Z/0]+[!?])|[-—/_]+|\.{3,}|…+|```\w*|[(（](?:空|跳过)[)）]")
_NARROW = {
    **{code: code - 0xFEE0 for code in range(0xFF10, 0xFF5B) if chr(code).isalnum()},
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202c\u202d\u2060")),
}


def clean(cell: str) -> str:
    """Without full-width letters, invisible characters and runs of spaces."""
    cell = " ".join(unicodedata.normalize("NFC", cell).translate(_NARROW).split())
    return re.sub(r"^(\d+)\.0$", r"\1", cell)


def heading(cell: str) -> str:
    """A header without its number, notes, courtesies and punctuation."""
    return _ASKING.sub("", re.sub(r"^q?\d+[.、]|\(.*?\)|【.*?】|[\W_]", "", same_name(cell[:MAX_NAME])))


def section(cell: str) -> str | None:
    """The group that a title such as `A组（6人）` opens."""
    found = _SECTION.fullmatch(cell) if len(cell) <= 30 and cell.count("(") + cell.count("（") < 3 else None
    return found[1].strip() if found else None


def filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell and not NOTHING.fullmatch(cell)]
