"""Every role and rule can be explained."""

import re
from pathlib import Path

import pytest

from moderator_app.rules.model.house_rules import house_rule_values
from moderator_app.rules.roles import ROLES, STEPS
from moderator_app.text import entries, has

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


@pytest.mark.parametrize("file", ["rules.md", "rules.zh.md"])
def test_the_rules_page_has_every_rule_role_and_house_rule(file):
    page = (PACKAGE.parent / "docs" / file).read_text("utf-8")
    rules = [key.removeprefix("rule.") for key in entries() if key.startswith("rule.")]
    assert len(rules) > 60
    missing = [name for name in [*rules, *ROLES] if not re.search(rf"`{name}`|\| {name} \|", page)]
    assert missing == [], f"each needs a row in docs/{file}"
    for name, values in house_rule_values().items():
        assert f"| `{name}` | {', '.join(f'`{str(value).lower()}`' for value in values)} |" in page
