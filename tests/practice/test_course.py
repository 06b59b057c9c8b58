import pytest

from moderator_app.paths import RESOURCES
from moderator_app.practice.course import MINUTES, course, guided_game
from moderator_app.practice.exam import traps_of
from moderator_app.practice.reasons import why_now
from moderator_app.practice.slides import board_slides, sign_slides
from moderator_app.practice.table import SimulatedTable
from moderator_app.practice.watching import watched_night
from moderator_app.rules import engine
from moderator_app.storage.boards import TOURNAMENT_BOARDS, shipped_boards
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.text import LANGUAGES, has, render
from tests.support.driver import Driver
from tests.support.practice import EIGHTEEN, setup_of

THREE = [setup_of(board, "lap") for board in TOURNAMENT_BOARDS]
EVERY = [*shipped_boards(), EIGHTEEN]


def words_of(slides):
    tiles = [tile for slide in slides for tile in slide.tiles]
    return [message for tile in tiles for message in (tile.title, *tile.lines, *tile.notes)]


def test_the_course_takes_about_two_hours_and_each_unit_is_stored_apart():
    units = course(THREE)
    assert 100 <= sum(MINUTES[unit.kind] for unit in units) <= 125
    assert len({unit.key for unit in units}) == len(units)
    assert [unit.kind for unit in units[:7]] == ["tour", "signs", "lesson", "night", "guided", "drills", "exam"]


@pytest.mark.parametrize("setup", THREE)
def test_a_guided_game_is_short_and_still_has_two_nights_and_an_illegal_try(setup):
    steps = guided_game(setup, default_scoring()).steps
    assert len(steps) <= 60 and steps[-1].game.state.round >= 2
    assert any(step.attempt for step in steps)


def test_every_sign_of_the_tournament_is_drawn():
    tiles = [tile for slide in sign_slides(THREE) for tile in slide.tiles]
    assert [tile.hand for tile in tiles if not (RESOURCES / "hands" / f"{tile.hand}.svg").is_file()] == []
    assert {tile.role for tile in tiles} >= {card for setup in THREE for card in setup.board.cards}


def test_each_trap_of_the_tournament_is_taught_once_and_in_plain_words():
    slides = [slide for place, setup in enumerate(THREE) for slide in board_slides(setup, THREE[:place])]
    taught = [message.key for message in words_of(slides) if message.key.startswith("trap.")]
    assert sorted(taught) == sorted({f"trap.{topic}" for setup in THREE for topic in traps_of(setup)})


@pytest.mark.parametrize("board", EVERY)
def test_any_board_gets_its_lesson_and_a_night_that_plays_itself(board):
    setup = setup_of(board)
    for message in words_of([*board_slides(setup), *sign_slides([setup])]):
        assert has(message.key) and all(render(message, lang) for lang in LANGUAGES)
    steps = watched_night(setup, default_scoring())
    judge = Driver(steps[0].game)
    for step in steps:
        assert judge.game.state == step.game.state
        for press in step.presses:
            judge.send(press)
    assert not judge.game.state.night


@pytest.mark.parametrize("board", EVERY)
def test_every_step_has_a_reason_that_is_not_a_roles_description(board):
    for seed, deal in enumerate(("lap", "claim", "random")):
        state = engine.start(setup_of(board, deal))
        for beat in SimulatedTable(state, seed).play(state):
            why = why_now(beat.prompt, beat.before)
            assert has(why.key) and why.key.startswith("why_now.")
            assert (why.key == "why_now.nobody_wakes") or not beat.prompt.lap_first or "绕场" in render(why, "zh")
