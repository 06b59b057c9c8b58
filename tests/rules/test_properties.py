"""What holds of every game: seeded random play on every shipped board and on random ones."""

import random
from contextlib import suppress

import msgspec
import pytest
from msgspec.structs import replace

from moderator_app.journal.entries import Entry
from moderator_app.journal.game import Game
from moderator_app.journal.log import log
from moderator_app.rules import engine
from moderator_app.rules.chips import judge_chips
from moderator_app.rules.message import Refusal
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.night_events import Dealt
from moderator_app.rules.model.views import public_view
from moderator_app.text import LANGUAGES, has, render
from tests.support.random_play import random_answer
from tests.support.unruly_play import BOARDS, play, random_overruling, states, unruly_game


def seeds(rounds):
    """Each board so many times by default, and ten times as many in the slow suite."""
    count = rounds * len(BOARDS)
    return pytest.mark.parametrize(
        "seed", [*range(count), *(pytest.param(n, marks=pytest.mark.slow) for n in range(count, 11 * count))]
    )


@seeds(3)
def test_every_prompt_has_a_legal_answer_and_play_reaches_an_end(seed):
    # Random play answers from what each prompt offers, and raises if the answer is refused.
    assert unruly_game(seed).state.outcome is not None


@seeds(2)
def test_the_table_sees_what_is_so(seed):
    for state in states(unruly_game(seed)):
        view = public_view(state)
        assert set(view.out) == set(state.seats) - set(state.at_table())
        assert (view.sheriff, view.winner) == (state.sheriff, state.outcome and state.outcome.winner)
        if state.sheriff and engine.question(state).kind in ("order", "speeches", "call", "exile_vote", "dusk"):
            assert state.round == 0 or (state.alive(state.sheriff) and state.player(state.sheriff).franchise)


def _trials(state, prompt):
    """Each seat, named in each way that the prompt offers, and whether it is lit."""
    for choice in prompt.choices:
        for seat in state.seats:
            lit = seat in choice.targets
            assert lit != (seat in choice.refusals)
            if prompt.form == "act":
                targets = (seat, *[other for other in choice.targets if other != seat][: choice.picks - 1])
                bound = [
                    d.Move(c.action, c.targets[:1]) for c in prompt.choices if c.required and c.group != choice.group
                ]
                yield d.Act((d.Move(choice.action, targets), *bound)), lit
            elif prompt.form == "vote":
                yield d.Vote({prompt.voters.targets[0]: seat}), lit
                yield d.Vote({seat: choice.targets[0]}), seat in prompt.voters.targets
            elif prompt.form == "end":
                yield d.Award(choice.action, seat), lit
            elif prompt.question.kind != "unclaimed":
                yield (d.Seats if prompt.form == "seats" else d.Withdraw)((seat,)), lit
    for offer in prompt.interjections:
        for seat in state.seats:
            target = next(other for other in state.at_table() if other != seat) if offer.aims else None
            yield d.Interject(offer.users.action, seat, target), seat in offer.users.targets
    for order in prompt.orders:
        yield order, True


@seeds(1)
def test_every_lit_target_is_accepted_and_every_other_refused(seed):
    for state in states(unruly_game(seed)):
        for decision, lit in _trials(state, engine.prompt(state)):
            assert (engine.refusal(state, decision) is None) == lit, decision


@seeds(1)
def test_the_judge_can_overrule_at_any_prompt_and_play_on(seed):
    rng, game = random.Random(seed), play(seed, conduct=0, deal="random")
    for state in states(game)[1:]:
        seat = rng.choice(state.seats)
        state = engine.apply(state, d.Overrule("put_out" if state.alive(seat) else "bring_back", "by hand", seat))
        with suppress(Refusal):
            state = engine.apply(state, random_overruling(state, rng))
        before = state.decisions
        if state.outcome is None:
            assert engine.apply(state, random_answer(state, rng, ())).decisions == before + 1


@seeds(1)
def test_replay_equals_live_state(seed):
    game = unruly_game(seed)
    entries = msgspec.json.decode(msgspec.json.encode(game.entries), type=list[Entry])
    assert Game.load(game.header, entries).state == game.state
    assert engine.play(game.header.setup, [entry.decision for entry in entries]) == game.state


@seeds(1)
def test_undo_restores_each_earlier_state_and_redo_the_later(seed):
    game = unruly_game(seed)
    line = states(game)
    for state in reversed(line[:-1]):
        game = game.undo()
        assert game.state == state
    for state in line[1:]:
        game = game.redo()
        assert game.state == state


def _story(state):
    return [(fact.round, fact.night, fact.event) for fact in state.facts if not isinstance(fact.event, Dealt)]


@seeds(3)
def test_claiming_seats_on_night_1_gives_the_same_game_as_a_known_deal(seed):
    claimed = play(seed, conduct=0, deal="claim")
    dealing = ("claim", "unclaimed", "look", "answer")
    decisions = [entry.decision for entry in claimed.entries if entry.question.kind not in dealing]
    deal = d.Deal(tuple(player.role.id for player in claimed.state.players))
    known = engine.play(replace(claimed.header.setup, deal="random"), [deal, *decisions])
    assert known.players == claimed.state.players
    assert _story(known) == _story(claimed.state)


def _messages(state):
    prompt = engine.prompt(state)
    yield from (prompt.title, prompt.ask, *prompt.say, *prompt.close, *prompt.cues)
    yield from (sign.sign() for sign in prompt.signs)
    for choice in (*prompt.choices, prompt.voters, *(offer.users for offer in prompt.interjections)):
        yield from choice.refusals.values() if choice else ()
    yield from (chip.text for chips in judge_chips(state).values() for chip in chips)


@seeds(2)
def test_every_message_renders_in_both_languages(seed):
    game = unruly_game(seed)
    lines = [line for seat in game.result().seats for line in seat.lines]
    messages = [message for state in states(game) for message in _messages(state)]
    messages += [line.text for line in log(game)] + [line.why for line in lines]
    messages += [fact.event.text() for fact in game.state.facts]
    for message in {repr(message): message for message in messages}.values():
        for lang in LANGUAGES:
            words = render(message, lang)
            assert words and "None" not in words and "{" not in words, message
    rules = {getattr(fact.event, "rule", "W1") for fact in game.state.facts} | {line.rule for line in lines}
    assert all(has(f"rule.{rule}") for rule in rules)
