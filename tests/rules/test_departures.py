"""A text that describes a default is never quoted alone where the game plays otherwise."""

import pytest

from moderator_app.rules.departures import departures, departures_from, house_rule
from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.house_rules import HouseRules, house_rule_values
from moderator_app.storage.boards import shipped_boards
from moderator_app.text import entries

NUMBERED = [key for key in entries() if key.startswith("rule.") and key[-1].isdigit()]


@pytest.mark.parametrize(("name", "values"), house_rule_values().items())
def test_each_house_rule_is_tied_to_a_text_that_it_changes(name, values):
    setups = (Setup(board, HouseRules(**{name: values[1]})) for board in shipped_boards().values())
    setup = next(setup for setup in setups if departures(setup))
    texts = [*NUMBERED, "rule.badge", "about.idiot"]
    assert departures_from(texts, setup) == [house_rule(name, values[1])]
    assert departures_from(["rule.W1", "about.villager"], setup) == []
