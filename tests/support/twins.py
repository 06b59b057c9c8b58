"""Two games that differ in their secrets and agree in all that is public."""

from moderator_app.rules import engine
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.night_events import Used
from moderator_app.rules.model.views import public_facts
from tests.support.random_play import random_answer


def known(game):
    return [(fact.round, fact.night, fact.event) for fact in public_facts(game.state)]


def _twin_move(state, rng, cards, other):
    """Any legal move, but one that tends to kill the same players and to have the same announced at dawn."""
    prompt, dead = engine.prompt(state), other.unannounced()
    for choice in prompt.choices:
        if choice.action in ("curse", "silence"):
            made = [used for fact, used in other.events(Used) if fact.round == state.round]
            same = [used.targets[0] for used in made if used.action == choice.action]
            return d.act(choice.action, *same) if same and same[0] in choice.targets else d.Act()
        if choice.action in ("knife", "poison") and not any(c.required for c in prompt.choices):
            aimed = {effect.target for effect in state.tonight.effects if effect.kind in ("knife", "poison")}
            left = [seat for seat in dead if seat in choice.targets and seat not in aimed]
            return d.act(choice.action, rng.choice(left)) if left else d.Act()
    return random_answer(state, rng, cards)


def twin_night(one, other, rng, cards):
    """Both games played to dawn with other choices, and if it can be found, the same deaths."""
    while one.state.night and engine.question(one.state).kind != "dawn":
        one = one.decide(random_answer(one.state, rng, cards[0]))
    for _ in range(12):
        twin = other
        while twin.state.night and engine.question(twin.state).kind != "dawn":
            twin = twin.decide(_twin_move(twin.state, rng, cards[1], one.state))
        if twin.state.unannounced() == one.state.unannounced():
            break
    return one, twin
