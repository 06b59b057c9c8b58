import pytest
from msgspec.structs import replace

from moderator_app.rules.board_check import board_problems
from moderator_app.rules.model.board import BoardName
from moderator_app.storage.boards import shipped_boards
from moderator_app.text import LANGUAGES, render

BOARD = shipped_boards()["wolf_king_magician"]
ORDER = BOARD.later_nights


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [
        ("cards", {"villager": 6}, "no_wolf"),
        ("cards", {"werewolf": 6}, "no_good"),
        ("cards", {"werewolf": 1, "villager": 4}, "seats"),
        ("cards", {"werewolf": 1, "villager": 18}, "seats"),
        ("cards", BOARD.cards | {"witch": 2}, "repeats"),
        ("cards", BOARD.cards | {"witch": 0}, "count"),
        ("cards", BOARD.cards | {"vampire": 1}, "unknown_role"),
        ("later_nights", ("magician", "witch", "wolves", *ORDER[3:]), "too_early"),
        ("later_nights", (*ORDER[1:], "magician"), "not_first"),
        ("later_nights", ORDER[:-1], "never_woken"),
        ("first_night", (*ORDER, "seer"), "step_twice"),
        ("first_night", (*ORDER, "guard"), "stray_step"),
        ("first_night", (*ORDER, "vampire"), "unknown_step"),
        ("id", "Club Night", "id"),
        ("name", BoardName(), "name"),
    ],
)
def test_a_board_that_cannot_be_played_says_where_and_why(field, value, fault):
    ((place, reason),) = board_problems(replace(BOARD, **{field: value}))
    assert (place, reason.key) == (field, f"unplayable.{fault}")
    assert all(render(reason, lang) for lang in LANGUAGES)
