import pytest

from moderator_app.rules.message import Refusal
from moderator_app.storage.rule_sets import delete_rule_set, rule_sets, save_rule_set, shipped_rule_sets
from moderator_app.text import render


def test_a_set_reads_back_under_any_name(tmp_path):
    saved = save_rule_set(tmp_path, '../周五 "夜"\\', {"sheriff": False, "sheriff_votes": 1.5, "claw_passes": 2})
    assert saved.path.parent == tmp_path / "house_rules"
    assert rule_sets(tmp_path) == ([*shipped_rule_sets(), saved], [])
    delete_rule_set(saved.path)
    assert rule_sets(tmp_path) == ([*shipped_rule_sets()], [])


@pytest.mark.parametrize(
    ("name", "key"),
    [(" ", "no_name"), ("x" * 41, "no_name"), ("FRI DAY", "name_taken"), ("联赛常见规则", "name_taken")],
)
def test_a_name_must_tell_a_set_apart(tmp_path, name, key):
    save_rule_set(tmp_path, "Friday", {"win": "all"})
    with pytest.raises(Refusal) as refused:
        save_rule_set(tmp_path, name, {"sheriff": False})
    assert refused.value.reason.key == f"rule_sets.{key}"
    assert len(list((tmp_path / "house_rules").iterdir())) == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('name = "a"\n[house_rules]\nwinn = "all"', "winn"),
        ('name = "a"\n[house_rules]\nwin = "never"', "never"),
        ('name = "a"\n[house_rules]\nsheriff_votes = 3', "sheriff_votes"),
        ('name = "Friday"\n[house_rules]', "already named"),
        ("[house_rules]", "name"),
        ("version = 2", "newer"),
        ("half written", "line 1"),
    ],
)
def test_a_bad_file_is_passed_over_with_its_cause(tmp_path, content, cause):
    good = save_rule_set(tmp_path, "Friday", {"win": "all"})
    good.path.with_name("z.toml").write_text(content)
    found, (error,) = rule_sets(tmp_path)
    assert found == [*shipped_rule_sets(), good]
    assert error.path.name == "z.toml" and cause in render(error.cause, "en")
