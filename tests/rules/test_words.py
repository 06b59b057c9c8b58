"""Every role and rule can be explained."""

import re
from pathlib import Path

import pytest
from msgspec import structs

from moderator_app.rules.model.house_rules import house_rule_values
from moderator_app.rules.roles import ROLES, STEPS
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.text import entries, has, points, text

PACKAGE = Path(__file__).parents[2] / "moderator_app"


@pytest.mark.parametrize("role", ROLES.values(), ids=ROLES)
def test_a_role_has_its_words(role):
    powers = [skill.power for skill in role.skills + role.teaches]
    keys = [f"role.{role.id}", f"about.{role.id}", *(f"step.{step.id}" for step in role.steps)]
    keys += [f"skill.{power.id}" for power in powers] + [f"rule.{power.rule}" for power in powers if power.rule]
    keys += [f"action.{action}" for power in powers for action in (*power.actions, power.interjection) if action]
    keys += [f"column.{power.column}" for power in powers if power.column] + [f"role_sign.{role.id}"]
    assert [key for key in keys if not has(key)] == []


def test_roles_that_share_a_step_share_the_same_one():
    assert all(STEPS[step.id] is step for role in ROLES.values() for step in role.steps)


def test_the_flow_of_play_names_no_role():
    # A villager is also a side, and the card of every seat that is never claimed.
    names = re.compile(rf"[\"']({'|'.join(set(ROLES) - {'villager'})})[\"']")
    # One house rule has the value "seer".
    exempt = {"roles", "powers", "house_rules.py"}
    files = [file for file in (PACKAGE / "rules").rglob("*.py") if exempt.isdisjoint(file.relative_to(PACKAGE).parts)]
    assert {"day", "model", "night", "rulings"} <= {file.parent.name for file in files}
    assert [file.name for file in files if names.search(file.read_text("utf-8"))] == []


@pytest.mark.parametrize(("file", "lang"), [("rules.md", "en"), ("rules.zh.md", "zh")])
def test_the_rules_page_has_every_rule_role_house_rule_and_value(file, lang):
    page = (PACKAGE.parent / "docs" / file).read_text("utf-8")
    rules = [key.removeprefix("rule.") for key in entries() if key.startswith("rule.")]
    assert len(rules) > 60
    missing = [name for name in [*rules, *ROLES] if not re.search(rf"`{name}`|\| {name} \|", page)]
    assert missing == [], f"each needs a row in docs/{file}"
    for name, values in house_rule_values().items():
        (row,) = [line for line in page.splitlines() if line.startswith(f"| {text(f'house.{name}', lang)} `{name}` |")]
        assert all(f"{text(f'house.{name}_{value}'.lower(), lang)} `{str(value).lower()}`" in row for value in values)
    for name, value in structs.asdict(default_scoring().points).items():
        shown = f"{value:g}" if name.endswith("_cap") else points(value)
        assert f"{text(f'value.{name}', lang)} {shown}" in page or re.search(
            rf"`{name}` .*\| {re.escape(shown)} \|", page
        )
