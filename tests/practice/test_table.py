from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from moderator_app.practice import table as table_module
from moderator_app.practice.exercise import practice_game, simulated
from moderator_app.practice.players import SimulatedPlayer
from moderator_app.practice.table import SimulatedTable, play_game
from moderator_app.rules import engine
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.night_events import Dealt
from moderator_app.storage.boards import TOURNAMENT_BOARDS, shipped_boards
from moderator_app.storage.scoring_file import default_scoring
from tests.support.practice import EIGHTEEN, SIX, setup_of
from tests.support.random_play import random_rules

BOARDS = [*shipped_boards().values(), SIX, EIGHTEEN]


def beats_of(setup, seed):
    state = engine.start(setup)
    return list(SimulatedTable(state, seed).play(state))


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.id)
def test_every_board_plays_to_its_end_by_any_deal_and_house_rules(board):
    for seed, deal in enumerate(("random", "claim", "lap")):
        assert beats_of(setup_of(board, deal, random_rules(Random(seed))), seed)[-1].after.outcome


def test_a_seed_repeats_its_game_and_another_seed_does_not():
    first, again, other = ([beat.decision for beat in beats_of(setup_of(), seed)] for seed in (7, 7, 8))
    assert first == again != other


def test_a_game_can_be_stopped_and_carried_on():
    game = play_game(practice_game(setup_of(deal="claim"), default_scoring()), 3, stop_after=9)
    assert len(game.entries) == 9
    assert play_game(game, 3).status == "finished"


@pytest.mark.parametrize("board", [*TOURNAMENT_BOARDS, EIGHTEEN], ids=str)
def test_a_player_is_given_only_what_his_seat_knows(board, monkeypatch):
    views = []

    class Watched(SimulatedPlayer):
        def __init__(self, view, seed, moment):
            views.append(view)
            super().__init__(view, seed, moment)

    monkeypatch.setattr(table_module, "SimulatedPlayer", Watched)
    beats = beats_of(setup_of(board), 1)
    spoken = [claim for beat in beats for claim in beat.claims]
    assert len(views) > 40
    for view in views:
        assert view.__struct_fields__ == ("seat", "cards", "facts", "claims")
        assert all(
            fact.audience == "table" or view.seat in fact.audience for fact in view.facts if fact.audience != "judge"
        )
        assert not any(fact.audience == "judge" for fact in view.facts)
        assert [fact.event.seat for fact in view.facts if isinstance(fact.event, Dealt)] == [view.seat]
        assert all(claim in spoken for claim in view.claims)


def test_a_villager_votes_the_same_whoever_the_wolves_are():
    for seed in range(6):
        beat = next(b for b in beats_of(setup_of("classic_9"), seed) if b.prompt.question.kind == "exile_vote")
        state, targets = beat.before, beat.prompt.choices[0].targets
        seat = next(seat for seat in state.living() if state.role(seat).id == "villager")
        others = [other for other in state.seats if other != seat]
        turned = state
        for other, next_one in zip(others, others[1:] + others[:1], strict=True):
            turned = turned.with_player(other, role=state.role(next_one))
        assert SimulatedTable(state, seed).player(state, seat).exile(targets) == SimulatedTable(turned, seed).player(
            turned, seat
        ).exile(targets)


def test_the_table_plays_like_one():
    seen = Counter()
    for seed in range(25):
        for beat in beats_of(setup_of("gargoyle_gravekeeper"), seed):
            state, decision = beat.before, beat.decision
            seen.update(f"claim {state.camp(claim.seat)}" for claim in beat.claims)
            if isinstance(decision, d.Interject):
                seen[decision.action] += 1
            elif isinstance(decision, d.Act):
                seen.update(move.action for move in decision.moves)
            elif beat.prompt.question.kind == "run":
                assert state.seats_of("seer")[0] in decision.seats
            elif beat.prompt.question.kind == "exile_vote":
                pack = {target for voter, target in decision.votes.items() if state.role(voter).pack and target}
                seen["pack split" if len(pack) > 1 else "pack together"] += 1
                for voter, target in decision.votes.items():
                    if target and state.camp(voter) == "good":
                        seen["good votes"] += 1
                        seen["for a wolf"] += state.camp(target) == "wolves"
    assert all(seen[what] for what in ("claim good", "claim wolves", "self_destruct", "save", "poison", "call"))
    assert seen["pack together"] > 5 * seen["pack split"]
    # By chance it would be about a third.
    assert seen["for a wolf"] > 0.5 * seen["good votes"]


def test_now_and_then_a_player_tries_something_that_the_rules_refuse():
    steps = [step for seed in range(12) for step in simulated("guided", setup_of(), default_scoring(), seed).steps]
    tried = [step for step in steps if step.attempt]
    assert 12 <= len(tried) <= len(steps) / 10
    assert len({step.attempt.refusal.key for step in tried}) >= 4
    assert all(engine.refusal(step.game.state, step.attempt.decision) for step in tried)


def test_a_seed_gives_the_same_game_at_every_level():
    def played(level):
        steps = simulated(level, setup_of(), default_scoring(), 2).steps
        assert any(step.attempt for step in steps)
        return [s.attempt or s.decision for s in steps if s.attempt or s.decision]

    assert played("guided") == played("quiz") == played("exam")


def test_an_illegal_move_is_put_like_the_legal_one_that_follows():
    steps = [step for seed in range(3) for step in simulated("exam", setup_of(), default_scoring(), seed).steps]
    pairs = [(step, steps[place + 1]) for place, step in enumerate(steps) if step.attempt]
    assert pairs
    for illegal, legal in pairs:
        assert illegal.scene != legal.scene
        assert replace(illegal, scene=legal.scene, mischief=None) == legal
        assert legal.open_to_objection


@pytest.mark.slow
@pytest.mark.parametrize("board", TOURNAMENT_BOARDS)
def test_each_camp_wins_a_fifth_of_a_thousand_games(board):
    wins = Counter(beats_of(setup_of(board), seed)[-1].after.outcome.winner for seed in range(1000))
    print(f"{board}: good {wins['good']}, wolves {wins['wolves']}")
    assert min(wins["good"], wins["wolves"]) >= 200
