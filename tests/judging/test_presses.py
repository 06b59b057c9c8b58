"""A whole game takes no more presses than in release 1, for a judge who times every speech in both."""

import random

import pytest

from moderator_app.rules import engine
from moderator_app.rules.model import decisions as d
from moderator_app.storage.boards import TOURNAMENT_BOARDS
from tests.support.driver import Driver
from tests.support.random_play import new_game, random_answer, shuffled_cards


def release_1_presses(prompt, decision):
    """The fewest keys that release 1 took for a decision, Enter included. A Ctrl or an Alt counts as none."""
    match decision:
        case d.Deal(roles=roles):
            return len(roles) + 1
        case d.Card():
            return 2
        case d.Seats(seats=seats) | d.Withdraw(seats=seats):
            return max(len(seats), 1) + 1
        case d.Act(moves=moves):
            main = {choice.action for choice in prompt.choices if choice.group == "main"}
            return len(moves) + (not any(move.action in main for move in moves)) + 1
        case d.Order(sheriff=turn):
            return 1 if prompt.drawn else 2 + (turn != "last")
        case d.Vote(votes=votes):
            sizes = sorted(list(votes.values()).count(target) for target in set(votes.values()) if target)
            spared = sizes[-1] if sizes and None not in votes.values() else 0
            return max(sum(size + 2 for size in sizes) - spared, 1) + 1
        case d.Interject():
            return 3
    return len(prompt.speakers) + 1


def presses(board, deal, seed):
    """Now and in release 1, from the first prompt to both awards."""
    rng, judge, then = random.Random(seed), Driver(new_game(board, deal)), 0
    state = judge.game.state
    cards = shuffled_cards(state, rng)
    while state.outcome is None:
        prompt = engine.prompt(state)
        decision = judge.play.form.decision() if prompt.drawn else random_answer(state, rng, cards)
        if isinstance(decision, d.Withdraw):
            # At the call after the last speech, where nearly all withdrawals come.
            while judge.view.clock:
                judge.confirm()
            then += len(prompt.speakers)
        then += release_1_presses(prompt, decision)
        if prompt.question.kind == "hustings" and decision == d.Proceed() and not judge.view.clock:
            then -= len(prompt.speakers)
        judge.enter(decision)
        state = engine.apply(state, decision)
    won = {seat.won: seat.seat for seat in judge.game.result().seats}
    judge.seat(won[True], won[False])
    return judge.inputs, then + 4


@pytest.mark.parametrize("deal", ["lap", "claim"])
@pytest.mark.parametrize("board", TOURNAMENT_BOARDS)
def test_a_whole_game_takes_no_more_presses(board, deal):
    assert [(seed, *counts) for seed in range(20) if (counts := presses(board, deal, seed))[0] > counts[1]] == []
