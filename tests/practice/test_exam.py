from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from moderator_app.practice.exam import EXAM_LENGTH, exam_paper, grade_of, traps_of
from moderator_app.practice.grading import Sitting, right_response
from moderator_app.practice.scenes import notes
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.storage.boards import TOURNAMENT_BOARDS, shipped_boards
from moderator_app.storage.scoring_file import default_scoring
from tests.support.practice import EIGHTEEN, SIX, setup_of, wrong_response


@cache
def mist_paper():
    return exam_paper(setup_of(), default_scoring(), 1)


def sit(wrong=()):
    sitting = Sitting(mist_paper())
    for place, step in enumerate(mist_paper().steps):
        sitting.answer(wrong_response(step) if place in wrong else right_response(step), 1)
    return grade_of(sitting)


def check_paper(setup, seed):
    steps = exam_paper(setup, default_scoring(), seed).steps
    topics = Counter(step.question.topic for step in steps)
    assert len(steps) == max(EXAM_LENGTH, 2 * len(traps_of(setup)) + 14), seed
    assert [trap for trap in traps_of(setup) if not topics[trap]] == [], seed
    assert topics["wake_first"] + topics["wake_later"] <= 6
    assert {"quiz.died", "quiz.over"} <= {step.question.ask.key for step in steps if step.vital}
    assert all((step.game.state.setup.board, step.game.state.rules) == (setup.board, setup.rules) for step in steps)


def test_the_traps_come_from_the_boards_roles():
    assert {"shield", "double_knife", "guard_and_antidote", "disguise", "knife_holder"} < set(traps_of(setup_of()))
    assert "shield" not in traps_of(setup_of("classic_12"))


@pytest.mark.parametrize("board", [*TOURNAMENT_BOARDS, SIX, pytest.param(EIGHTEEN, marks=pytest.mark.slow)])
def test_a_paper_holds_each_of_its_boards_traps(board):
    check_paper(setup_of(board), 2)


@pytest.mark.slow
@pytest.mark.parametrize("board", shipped_boards())
def test_every_paper_of_200_holds_each_of_its_boards_traps(board):
    for seed in range(1, 201):
        check_paper(setup_of(board), seed)


def test_a_paper_follows_the_house_rules():
    setup = setup_of("classic_12", rules=HouseRules(sheriff=False, win="all"))
    assert "broken_election" not in traps_of(setup)
    check_paper(setup, 1)


def test_a_seed_gives_the_same_paper_however_the_cards_are_dealt():
    def questions(deal, seed):
        return [step.question for step in exam_paper(setup_of("classic_6", deal), default_scoring(), seed).steps]

    assert questions("lap", 1) == questions("random", 1) != questions("random", 2)


def test_the_moments_of_a_game_come_together_and_in_order():
    games = [step.game for step in mist_paper().steps]
    first_seen = list(dict.fromkeys(game.id for game in games))
    places = [(first_seen.index(game.id), game.state.decisions) for game in games]
    assert places == sorted(places)


def test_any_one_wrong_death_secret_answer_or_winner_fails_and_no_other_one_does():
    steps = mist_paper().steps
    failing = {step.question.ask.key for place, step in enumerate(steps) if not sit({place}).passed}
    assert {"quiz.died", "quiz.sign", "quiz.sign_result", "quiz.over", "quiz.shoots"} <= failing
    assert not failing & {"quiz.wakes_next", "quiz.last_words", "quiz.allowed"}
    assert sit().passed and sit().share == 1


def test_too_many_lesser_mistakes_fail_by_the_score():
    lesser = [place for place, step in enumerate(mist_paper().steps) if step.points == 2]
    assert sit(lesser[:2]).passed
    assert sit(lesser[:3]).failed and not sit(lesser[:3]).fatal


def test_a_paper_that_is_handed_in_early_is_not_passed():
    sitting = Sitting(replace(mist_paper(), steps=mist_paper().steps[:2]))
    sitting.answer(right_response(sitting.step), 1)
    sitting.hand_in()
    assert sitting.finished and not grade_of(sitting).passed


def test_brief_notes_drop_only_the_ballots_calls_and_last_words_of_earlier_days():
    state = max((step.game.state for step in mist_paper().steps), key=lambda state: state.round)
    whole, brief = notes(state), notes(state, brief=True)
    assert brief[0] == whole[0] and brief[-1] == whole[-1]
    assert 0 < len(brief[1][1]) < len(whole[1][1])
