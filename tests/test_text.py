"""The catalogue is whole: CI fails on a missing translation."""

import re
from pathlib import Path
from string import Formatter

import pytest

import moderator_app
from moderator_app import text
from moderator_app.rules.message import msg

ENTRIES = text.entries()
SOURCE = "\n".join(p.read_text("utf-8") for p in Path(moderator_app.__file__).parent.rglob("*.py"))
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


def test_every_key_in_the_source_is_in_the_catalogue():
    used = set(re.findall(r'\b(?:tr|msg|Msg|refuse|text)\(\s*"([a-z_]+\.[A-Za-z_0-9]+)"', SOURCE))
    assert len(used) > 300
    assert sorted(used - ENTRIES.keys()) == []


@pytest.mark.parametrize(
    ("message", "zh", "en"),
    [
        (msg("say.withdrew", seats=(3,)), "3 号退水。", "Seat 3 withdraws."),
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
