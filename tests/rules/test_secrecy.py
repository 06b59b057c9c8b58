"""Nothing that the table sees or hears depends on a secret."""

import random

import pytest

from moderator_app.rules import engine
from moderator_app.rules.chips import public_chips
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.night_events import Died, Used
from moderator_app.rules.model.views import facts_known_to, public_facts, public_view
from tests.support.random_play import random_answer, shuffled_cards
from tests.support.table import Table
from tests.support.unruly_play import BOARDS, play, states, unruly_game


def known(state):
    return [(fact.round, fact.night, fact.event) for fact in public_facts(state)]


def shown(state):
    """All that is said, or is on the discreet screen by day. By night that is the words and the pace."""
    prompt, view = engine.prompt(state), public_view(state)
    said = (view, public_chips(view), prompt.say, prompt.close, prompt.form, prompt.timer, prompt.question)
    if state.night or state.outcome:
        return said
    offered = [(offer.users.action, offer.aims) for offer in prompt.interjections]
    choices = () if prompt.secret_choices else prompt.choices
    return (
        *said,
        prompt.title,
        prompt.ask,
        prompt.actors,
        prompt.speakers,
        prompt.orders,
        prompt.voters,
        choices,
        offered,
    )


def _night_move(twin, rng, cards, dead):
    """Any legal move, but one that tends to kill the same players."""
    prompt = engine.prompt(twin)
    for choice in prompt.choices:
        if choice.action in ("knife", "poison") and not any(c.required for c in prompt.choices):
            aimed = {effect.target for effect in twin.tonight.effects if effect.kind in ("knife", "poison")}
            left = [seat for seat in dead if seat in choice.targets and seat not in aimed]
            return d.act(choice.action, rng.choice(left)) if left else d.Act()
    return random_answer(twin, rng, cards)


def _twin_night(twin, rng, cards, dead):
    """The states of a night with other choices, and if it can be found, the same deaths."""
    for _ in range(8):
        night = [twin]
        while night[-1].night:
            night.append(engine.apply(night[-1], _night_move(night[-1], rng, cards, dead)))
        if night[-2].unannounced() == dead:
            break
    return night[1:]


def twins(seed):
    """Pairs of states from two games with different deals and nights, while their public facts are the same."""
    rng, game = random.Random(-seed), play(seed, conduct=0, deal="lap")
    line, twin = states(game), game.timeline.start
    cards, night = shuffled_cards(twin, rng), []
    for place, entry in enumerate(game.entries):
        if twin.night and not night:
            dawn = next(state for state in line[place:] if engine.question(state).kind == "dawn")
            night = _twin_night(twin, rng, cards, dawn.unannounced())
        if not night and engine.refusal(twin, entry.decision):
            return
        twin = night.pop(0) if night else engine.apply(twin, entry.decision)
        if known(twin) != known(line[place + 1]):
            return
        yield line[place + 1], twin


@pytest.mark.parametrize("rounds", [4, pytest.param(100, marks=pytest.mark.slow)])
def test_two_games_with_the_same_public_facts_look_and_sound_the_same(rounds):
    reached, secret_deaths = set(), 0
    for seed in range(rounds * len(BOARDS)):
        for state, twin in twins(seed):
            assert shown(state) == shown(twin), seed
            reached.add((min(state.round, 3), engine.question(state).kind))
            secret_deaths += not state.night and state.unannounced() != twin.unannounced()
    # The pairs get far enough to mean something.
    assert reached >= {
        (1, "sheriff_vote"),
        (1, "badge"),
        (1, "last_words"),
        (2, "skill"),
        (3, "wake"),
        (3, "exile_vote"),
    }
    assert secret_deaths


@pytest.mark.parametrize("seed", range(2 * len(BOARDS)))
def test_a_night_step_is_called_in_the_same_words_and_time_whatever_has_happened(seed):
    calls = {}
    for state in states(unruly_game(seed)):
        if engine.question(state).kind == "wake":
            prompt = engine.prompt(state)
            call = (prompt.say, prompt.close, prompt.form, prompt.timer)
            assert calls.setdefault((state.round == 1, prompt.question.step), call) == call
    assert calls


def test_a_player_knows_his_own_night_and_no_cause_of_death():
    t = Table().night(knife="v1", poison="v2", check="wolf1").until("dusk")

    def heard_of(name, kind):
        return [fact.event for fact in facts_known_to(t.state, t.seat(name)) if isinstance(fact.event, kind)]

    assert [used.action for used in heard_of("wolf2", Used)] == ["knife"]
    assert [used.action for used in heard_of("witch", Used)] == ["poison"]
    assert heard_of("mechanical", Used) == heard_of("v3", Answer) == []
    assert not any(heard_of(name, Died) for name in t.names)


def test_a_gun_and_a_claw_look_the_same():
    cards = {"villager": 3, "werewolf": 1, "awakened_wolf_king": 1, "hunter": 1, "seer": 1}
    gun = Table(cards)
    claw = Table(cards, deal="lap").dusk()
    claw.do(d.Deal(("villager",) * 3 + ("werewolf", "hunter", "awakened_wolf_king", "seer")))
    for t in (gun, claw):
        (t if t.state.night else t.dusk()).steps(knife="hunter").shoot("hunter", "v1")
    assert (gun.out["v1"], claw.out["v1"]) == ("shot", "claw")
    assert shown(gun.state) == shown(claw.state)
