"""The catalogue is whole: CI fails on a missing translation."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import moderator_app
from moderator_app import text
from moderator_app.paths import RESOURCES
from moderator_app.rules.message import msg

ENTRIES = text.entries()
FILE_NAME = re.compile(r".*\.(csv|html|json|lock|log|md|ogg|png|qss|sql|sqlite3|svg|toml|txt|xml)")
# Places in a file, as an error names them.
FIELDS = {"event.players", "journal.entries", "journal.version", "line.at", "scoring.lines"}
HAN = re.compile("[一-鿿]")


def arguments(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_entry_is_in_both_languages_with_the_same_arguments():
    assert [key for key, entry in ENTRIES.items() if set(entry) != {"zh", "en"} or not all(entry.values())] == []
    assert [key for key, entry in ENTRIES.items() if arguments(entry["zh"]) != arguments(entry["en"])] == []


def test_no_sentence_is_left_in_the_other_language():
    bare = {key: re.sub(r"\{[^}]*\}", "", entry["zh"]) for key, entry in ENTRIES.items()}
    assert [key for key, zh in bare.items() if not HAN.search(zh) and re.search("[a-z]{4}", zh)] == []
    assert [key for key, entry in ENTRIES.items() if len(HAN.findall(entry["en"])) > len(entry["en"]) / 3] == []


@pytest.fixture(scope="module")
def nodes():
    paths = (path for path in Path(moderator_app.__file__).parent.rglob("*.py") if "compat" not in path.parts)
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def strings(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def test_every_string_that_looks_like_a_key_is_in_the_catalogue(nodes):
    # The pieces of f-strings are checked in mypy, by `tools/text_keys.py`.
    pieces = {piece for node in nodes if isinstance(node, ast.JoinedStr) for piece in node.values}
    whole = strings(node for node in nodes if node not in pieces)
    keys = {each for each in whole if re.fullmatch(r"[a-z_]+\.\w+", each) and not FILE_NAME.fullmatch(each)}
    assert len(keys) > 1000
    assert sorted(keys - FIELDS - ENTRIES.keys()) == []


def test_every_key_in_an_html_template_is_in_the_catalogue():
    pages = [path.read_text("utf-8") for path in RESOURCES.rglob("*.html")]
    keys = {key for page in pages for key in re.findall(r'words\("([a-z_]+\.\w+)"', page)}
    assert keys
    assert sorted(keys - ENTRIES.keys()) == []


def test_no_key_is_built_in_a_way_that_escapes_the_checks(nodes):
    added_to = strings(node.left for node in nodes if isinstance(node, ast.BinOp))
    formatted = strings(node.value for node in nodes if isinstance(node, ast.Attribute) and node.attr == "format")
    assert added_to and formatted
    areas = {key.split(".")[0] for key in ENTRIES}
    assert sorted(each for each in added_to | formatted if "." in each and each.split(".")[0] in areas) == []


@pytest.mark.parametrize(
    ("message", "zh", "en"),
    [
        (msg("say.withdrew", seats=(3,)), "3 号退水。", "Seat 3 withdraws."),
        (
            msg("say.pack_open", roles=("mechanical_wolf", "armored_wolf")),
            "除机械狼、装甲狼以外，所有狼人请睁眼。",
            "All wolves except the Mechanical Wolf and Armored Wolf, open your eyes.",
        ),
        (msg("say.withdrew", seats=(3, 11)), "3、11 号退水。", "Seats 3, 11 withdraw."),
        (msg("fact.adjusted", seat=1, points=-0.5, reason=""), "1 号调整 −0.5 分。", "Seat 1 adjusted by −0.5."),
        (msg("log.remark", text="{seat} <b>"), "备注：{seat} <b>", "Note: {seat} <b>"),
    ],
)
def test_rendering(message, zh, en):
    assert (text.render(message, "zh"), text.render(message, "en")) == (zh, en)


def test_a_key_from_another_version_is_reported_and_still_shows(no_missing_words):
    assert text.render(msg("later.key"), "zh") == "later.key"
    assert no_missing_words.pop() == msg("later.key")
