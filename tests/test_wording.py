"""One thing has one name, Chinese is spaced and punctuated one way, and a star is the sheriff's."""

import re
from math import dist
from pathlib import Path
from statistics import fmean

import pytest

import moderator_app
from moderator_app import text
from moderator_app.paths import BOARDS, DOCS, RESOURCES
from moderator_app.rules.message import msg
from moderator_app.scoring.sheet import Line

CHINESE = {key: entry["zh"] for key, entry in text.entries().items()}
PAGES = {path.name: path.read_text("utf-8") for path in DOCS.glob("*.zh.md")}
STAR = re.compile("[★☆⭐✩-✰]")
# Each name that is not used, with the one that is.
NAMES = {
    "裁判(?!组)": "法官 at the table, 裁判组 for the panel",
    "组织者": "主办方",
    "版型|板型": "板子",
    "房规|可选规则": "规则选项",
    "角色": "身份",
    "唤醒顺序": "睁眼顺序",
    "自曝": "自爆",
    "警长投票|警长票": "警徽投票, 警徽票",
    "学习狼": "机械狼/装甲狼",
    "·记号": "·确认身份",
    "重判": "模拟执裁",
    "执法": "执裁",
    "重演": "重算",
    "种子": "抽签编号",
    "纸质": "纸面成绩",
    "本程序": "本软件",
}


def test_one_thing_has_one_name():
    places = CHINESE | PAGES
    assert [(place, name) for old, name in NAMES.items() for place in places if re.search(old, places[place])] == []


@pytest.mark.parametrize(
    "fault",
    [
        pytest.param(r"[一-鿿][,:;?!()]|[,;?!()][一-鿿]", id="half-width punctuation"),
        pytest.param(r"[一-鿿][A-Za-z0-9]|[A-Za-z0-9][一-鿿]", id="no space beside a letter or digit"),
        pytest.param(r"[一-鿿]\{\w+:(seat|points)\}", id="no space before a number"),
        pytest.param(r"\.\.\.|[，。；：、] ", id="dots for an ellipsis, or a space after a mark"),
    ],
)
def test_chinese_is_spaced_and_punctuated_one_way(fault):
    assert {key: words for key, words in CHINESE.items() if re.search(fault, words)} == {}


@pytest.mark.parametrize(
    ("points", "why", "shown"),
    [
        (-1, msg("earned.good_exiled_cap", cap=2), "抗推得分超出上限，扣回 1 分"),
        (0.5, msg("earned.cap", cap=-1, what=("空验",)), "空验超出上限，补回 0.5 分"),
        (-5, msg("earned.loss"), "落败"),
    ],
)
def test_a_stored_cap_says_what_it_takes_back(points, why, shown):
    assert text.render(Line("rule", points, why, 0).label, "zh") == shown


def test_a_written_star_is_the_sheriffs():
    assert [key for key, entry in text.entries().items() if STAR.search(str(entry))] == ["chip.sheriff"]
    files = (path for root in (Path(moderator_app.__file__).parent, RESOURCES, BOARDS) for path in root.rglob("*"))
    sources = (path for path in files if path.suffix in (".py", ".toml", ".html", ".css", ".qss", ".svg"))
    assert [path.name for path in sources if STAR.search(path.read_text("utf-8"))] == ["chip.toml"]


def is_star(outline):
    """Ten corners, by turns far from the middle and near it."""
    numbers = [float(number) for number in re.findall(r"[\d.]+", outline)]
    if len(numbers) != 20 or re.search("[ACHQSTV]", outline):
        return False
    middle = fmean(numbers[::2]), fmean(numbers[1::2])
    reach = [dist(corner, middle) for corner in zip(numbers[::2], numbers[1::2], strict=True)]
    near, far = sorted((reach[::2], reach[1::2]), key=sum)
    return min(far) > 1.4 * max(near)


def test_no_emblem_has_a_star_to_be_taken_for_the_badge():
    assert is_star("50 16 46 25 37 26 44 32 42 41 50 36 58 41 56 32 63 26 54 25")
    drawings = (path for path in (RESOURCES / "emblems").rglob("*.svg") if path.stem != "badge")
    starred = [path.name for path in drawings if any(map(is_star, re.findall("M([^MZ]+)Z", path.read_text("utf-8"))))]
    assert starred == []
