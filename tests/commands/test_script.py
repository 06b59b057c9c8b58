import json

import pytest

from moderator_app.cli import main
from moderator_app.rules import engine
from moderator_app.storage.boards import shipped_boards
from moderator_app.text import render
from tests.support.random_play import random_game


@pytest.fixture
def script(tmp_path, capsys):
    def run(*arguments):
        status = main(["script", *arguments, "--lang", "zh", "--data-dir", str(tmp_path)])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("board", shipped_boards())
@pytest.mark.parametrize("night", [1, 2])
def test_it_prints_what_the_judge_is_given_to_say_in_play(script, board, night):
    states = (moment.state for seed in range(3) for moment in random_game(seed, board, "lap").timeline.moments)
    prompts = (engine.prompt(state) for state in states if state.round == night)
    said = {p.question.step: [render(x, "zh") for x in p.say + p.close] for p in prompts if p.question.kind == "wake"}
    status, out, _ = script(board, "--night", str(night), "--json")
    assert (status, json.loads(out)) == (0, [{"step": step, "say": lines} for step, lines in said.items()])


def test_for_people_it_runs_from_nightfall_to_dawn_and_takes_a_boards_name(script):
    lines = script("石像鬼守墓人", "--night", "3")[1].split()
    assert (lines[1], lines[-1]) == ("天黑请闭眼。", "天亮了，请睁眼。")
    assert "除石像鬼以外，所有狼人请睁眼。" in lines


def test_an_unknown_board_or_night_is_named(script):
    status, out, error = script("mist")
    assert (status, out, "“mist”" in error, "mist_armor" in error) == (2, "", True, True)
    with pytest.raises(SystemExit):
        script("mist_armor", "--night", "0")
