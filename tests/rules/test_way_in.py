import pytest

from moderator_app import rules
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Setup
from moderator_app.storage.boards import shipped_boards


def test_a_game_is_played_through_start_prompt_and_apply():
    board = shipped_boards()["classic_9"]
    state = rules.start(Setup(board, board.house_rules, "random"))
    assert rules.prompt(state).question.kind == "deal"
    cards = [role for role, count in board.cards.items() for _ in range(count)]
    assert rules.apply(state, d.Deal(tuple(cards))).role(9).id == cards[8]


def test_nothing_else_comes_in_that_way():
    with pytest.raises(AttributeError, match="refusal"):
        _ = rules.refusal
