"""A numbered list, such as a WeChat 接龙, as cells: the number, the name, and whatever else the line says."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise

from moderator_app.storage.rosters.words import GROUP, GROUP_TITLE, HAN, LABEL, clean, section
from moderator_app.tournament.phones import without_phones

_MARK = re.compile(
    r"(?:(?:no\.? ?|[(（\[【#]|(?:第|玩家|选手|座位)(?=\d+[位名号]?[:：]))?(?P<number>\d{1,4})"
    rf"(?:(?P<stop> ?[.、．。)）\]】:：]|[号號]位?[.、:：]?|[位名][:：]|\ufe0f?\u20e3|-(?!\d))|(?= |{HAN}|$))"
    r"|(?P<sign>[①-⒛❶-➓㉑-㉟㊱-㊿🔟])[.、]?"
    r"|(?P<han>[一二三四五六七八九]|[二三]?十[一二三四五六七八九]?)、|[-•·*] )(?![\t,，;；|]|(?<=\.)0+(?:[\t,;]|$)) ?",
    re.I,
)
_SEPARATOR = re.compile("[\t,，;；、|]")
# What follows a name on its line: brackets, a dash, a guest, a group, or Chinese after a space.
_ASIDE = re.compile(
    rf"(?<=\S) ?(?=[(（【]\w)| [-—]+ |(?=\+\d$)| (?=(?:{GROUP_TITLE.pattern})(?: |$))"
    rf"|(?<=^\w[组組]) |(?:(?<=\w\w)|(?<=\w\w[^\w ])) (?={HAN})",
    re.I,
)


def _number(mark: re.Match[str]) -> int:
    """0 for a bullet."""
    if mark["han"]:
        tens, ten, ones = mark["han"].rpartition("十")
        return int(bool(ten) * 10 * unicodedata.numeric(tens or "一") + unicodedata.numeric(ones or "零"))
    return int(mark["number"] or unicodedata.numeric(mark["sign"] or "0", 10))


def _marks(lines: dict[int, str]) -> dict[int, re.Match[str]]:
    """The numbers that count the list. `2点开始` has none, unless it stands between 1 and 3."""
    found = [(row, mark) for row, line in lines.items() if (mark := _MARK.match(line))]
    numbers = [(row, _number(mark)) for row, mark in found]
    steps = [(a, b) for (a, x), (b, y) in pairwise(numbers) if y - x == 1 or x == y == 0]
    in_step = {row for step in steps for row in step}
    if len(in_step) * 2 <= len(found) or len(found) * 4 < len(lines):
        return {}
    return {row: mark for row, mark in found if row in in_step or _is_surely_a_number(mark)}


def _is_surely_a_number(mark: re.Match[str]) -> bool:
    """Whether it numbers a line even out of sequence, unlike the `12.` of a date or the `19:` of a time."""
    return bool(mark["sign"] or (mark["stop"] and not re.match(r"\d\d?(?!\d)", mark.string[mark.end("stop") :])))


def run_on(line: str) -> list[str]:
    """The names of `1.张三 2.李四`. Empty for any other line."""
    before, *parts = re.split(r"(?:^|[ \u3000，；])(\d{1,3})[.、．)）](?!\d)", line.strip())
    in_step = len(parts) > 2 and all(int(b) - int(a) == 1 for a, b in pairwise(parts[::2]))
    return [part.strip(" \u3000,，;；、") for part in parts[1::2]] if in_step and not before else []


def numbered_cells(given: dict[int, str]) -> dict[int, list[str]]:
    """Empty if this is no numbered list. A line that has no number has an empty first cell."""
    lines = {row: "\t".join(map(clean, line.strip().split("\t"))) for row, line in given.items() if line.strip()}
    marks = _marks({row: line for row, line in lines.items() if not section(line)})
    if not any(lines[row][mark.end() :] for row, mark in marks.items()):
        return {}
    fields, phones = {}, {}
    for row, mark in marks.items():
        said = lines[row][mark.end() :].removesuffix("。")
        said = said[label.end() :] if (label := LABEL.match(said)) else said
        parts = [without_phones(part.strip()) for part in _SEPARATOR.split(said)]
        fields[row] = [part for part, _ in parts if part] or [""]
        phones[row] = [phone for _, found in parts for phone in found]
    ends = [first.rpartition(" ")[2] for first, *_ in fields.values() if " " in first]
    coded = sum(bool(GROUP.fullmatch(end)) for end in ends) * 2 > len(fields) >= 2 * len(set(ends))
    cut = {row: _split_name_from_rest(first, coded) for row, (first, *_) in fields.items()}
    counts = Counter(parts[0] for parts in cut.values())
    grid = {row: ["", line.replace("\t", " ")] for row, line in lines.items()}
    for row, mark in marks.items():
        # 张三（大）and 张三（小）are told apart by their brackets.
        needed = counts[cut[row][0]] > 1 and len(counts) * 2 > len(cut)
        grid[row] = [mark[0].strip(), *(fields[row][:1] if needed else cut[row]), *fields[row][1:], *phones[row]]
    return grid


def _split_name_from_rest(text: str, ends_in_group: bool) -> list[str]:
    parts = text.rsplit(" ", 1) if ends_in_group else [text]
    return [section(piece) or piece for part in parts for piece in _ASIDE.split(part) if piece] or [""]
