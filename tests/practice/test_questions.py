"""A game whose right answers are worked out here by hand."""

import pytest

from moderator_app.practice.exercise import practice_game, rejudged, simulated
from moderator_app.practice.grading import OBJECTION, Sitting, right_response
from moderator_app.practice.scenes import notes
from moderator_app.rules import engine
from moderator_app.rules.message import Refusal
from moderator_app.rules.model import decisions as d
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.text import LANGUAGES, render
from tests.support.practice import EIGHTEEN, SIX, setup_of
from tests.support.random_play import random_game

CARDS = (
    ("werewolf",) * 2 + ("mechanical_wolf", "armored_wolf", "psychic", "witch", "hunter", "guard") + ("villager",) * 4
)
GO = d.Proceed()


@pytest.fixture(scope="module")
def game():
    """9 is guarded and saved. The sheriff's 1.5 exiles the hunter, who takes the wolf that learned the guard."""
    game = practice_game(setup_of(), default_scoring())
    night = [d.act("learn", 8), d.Act(), d.act("protect", 9), d.act("knife", 9), d.act("save", 9), GO, GO, GO, GO]
    votes = dict.fromkeys((1, 2, 5), 7) | dict.fromkeys((6, 7, 8), 1)
    day = [d.Seats((5,)), GO, GO, d.Act(), GO, d.Order(10, True), GO, d.act("call", 7), d.Vote(votes)]
    for decision in (d.Deal(CARDS), GO, *night, d.act("check", 3), GO, *day, d.act("shoot", 3), d.Act(), GO):
        game = game.decide(decision)
    return game


def answers(game, *keys):
    questions = [step.question for step in rejudged(game).steps if step.question and step.question.ask.key in keys]
    return [(each.topic, render(each.in_words(each.right), "en")) for each in questions]


def test_who_wakes(game):
    order = [msg for _, msg in answers(game, "quiz.wakes_first", "quiz.wakes_next")]
    assert len(order) == 11
    assert order[2:6] + order[-2:] == ["Guard", "Wolves", "Witch", "Hunter", "Psychic", "Nobody: dawn"]


def test_what_to_sign(game):
    assert answers(game, "quiz.sign_result") == [("disguise", "Guard")]
    victim, gun, *learned = (words for _, words in answers(game, "quiz.sign"))
    assert "9" in victim and gun.startswith("Can shoot")
    assert learned == ["Guard", "Learned nothing"]


def test_who_died_and_whether_it_is_over(game):
    assert answers(game, "quiz.died") == [("guard_and_antidote", "Seat 9")]
    assert answers(game, "quiz.over") == [("victory", "Play goes on")] * 3


def test_who_is_exiled_may_shoot_and_has_last_words(game):
    assert answers(game, "quiz.ballot") == [("ballot", "Seat 7 is voted out")]
    assert [words for _, words in answers(game, "quiz.shoots")] == ["No", "Yes", "No"]
    assert [words for _, words in answers(game, "quiz.last_words")] == ["Seat 9", "Seats 3, 7"]


def test_the_notes_hold_what_was_pointed_at_and_no_ruling(game):
    dawn = next(step.game.state for step in rejudged(game).steps if engine.question(step.game.state).kind == "dawn")
    assert [line.key for _, lines in notes(dawn) for line in lines] == ["fact.used"] * 5


def test_a_game_that_has_not_begun_cannot_be_rejudged():
    with pytest.raises(Refusal, match="nothing_to_ask"):
        rejudged(practice_game(setup_of(), default_scoring()))


def test_a_game_with_fouls_and_a_redeal_can_be_rejudged():
    game = random_game(1, stop_after=8).decide(d.Foul(2, "warning")).decide(d.Redeal("seen"))
    for moment in random_game(2, stop_after=30).timeline.moments:
        game = game.decide(moment.entry.decision)
    game = game.decide(d.Disqualify(game.state.living()[0]))
    steps = rejudged(game).steps
    assert not any(isinstance(step.decision, d.Aside) or step.attempt for step in steps)
    assert steps[-1].game.state.facts == game.timeline.state_at(len(steps[-1].game.entries)).facts
    assert steps[-1].game.id != game.id and steps[-1].game.header.practice


@pytest.mark.parametrize("board", [*shipped_boards().values(), SIX, EIGHTEEN], ids=lambda board: board.id)
def test_each_mistake_has_its_answer_rule_and_moment_in_both_languages(board):
    sitting = Sitting(simulated("exam", setup_of(board, "claim"), default_scoring(), 2))
    while not sitting.finished:
        wrong = () if right_response(sitting.step) == OBJECTION else OBJECTION
        step = sitting.step
        if step.attempt and step.question and step.question.options:
            wrong = (0,)
        mark = sitting.answer(wrong, 1)
        assert not mark.correct and mark.rules and mark.given != mark.right
        for line in (
            mark.moment,
            mark.ask,
            mark.right,
            *mark.scene,
            *mark.why,
            *mark.rules,
            *step.scene.marks.values(),
        ):
            assert all(render(line, lang) for lang in LANGUAGES)


def test_a_ballot_with_no_vote_asks_nothing(game):
    while not isinstance(game.undoable[-1].entry.decision, d.Vote):
        game = game.undo()
    assert answers(game.undo().decide(d.Vote({})), "quiz.ballot") == []
