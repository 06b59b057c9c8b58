"""Seeded random play, using nothing but what each prompt offers."""

import random

from moderator_app.journal.entries import Header
from moderator_app.journal.game import Game
from moderator_app.rules import engine
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.house_rules import HouseRules, house_rule_values
from moderator_app.storage.boards import shipped_boards
from moderator_app.storage.scoring_file import default_scoring


def new_game(board="mist_armor", deal="random", rules=None, **header):
    board = shipped_boards()[board] if isinstance(board, str) else board
    return Game.new(Header(setup=Setup(board, rules or board.house_rules, deal), scoring=default_scoring(), **header))


def random_rules(rng):
    return HouseRules(**{name: rng.choice(values) for name, values in house_rule_values().items()})


def shuffled_cards(state, rng):
    return tuple(rng.sample([role.id for role in state.deck], len(state.deck)))


def _some(rng, seats, chance):
    return tuple(seat for seat in seats if rng.random() < chance)


def _moves(prompt, rng):
    moves = []
    for group in dict.fromkeys(choice.group for choice in prompt.choices):
        open_choices = [c for c in prompt.choices if c.group == group and len(c.targets) >= c.picks]
        if open_choices and (any(c.required for c in open_choices) or rng.random() < 0.7):
            choice = rng.choice(open_choices)
            moves.append(d.Move(choice.action, tuple(rng.sample(choice.targets, choice.picks))))
    return d.Act(tuple(moves))


def _interjection(state, prompt, rng):
    for offer in prompt.interjections:
        if offer.users.targets and rng.random() < 0.04:
            seat = rng.choice(offer.users.targets)
            target = rng.choice([s for s in state.at_table() if s != seat]) if offer.aims else None
            return d.Interject(offer.users.action, seat, target)
    return None


def random_answer(state, rng, cards):
    """A legal answer to the open prompt. `cards` is the true deal, in seat order."""
    prompt = engine.prompt(state)
    if broke_in := _interjection(state, prompt, rng):
        return broke_in
    match prompt.form:
        case "deal":
            return d.Deal(cards)
        case "card":
            return d.Card(cards[prompt.question.seat - 1])
        case "seats" if prompt.question.kind == "run":
            return d.Seats(_some(rng, prompt.choices[0].targets, rng.choice([0.1, 0.3, 0.4, 0.95])))
        case "seats":
            return d.Seats(tuple(seat for seat in state.seats if cards[seat - 1] == prompt.question.step))
        case "act":
            return _moves(prompt, rng)
        case "order":
            return rng.choice(prompt.orders)
        case "vote":
            targets = prompt.choices[0].targets
            options = rng.sample(targets, min(len(targets), rng.randint(1, 3))) * 4 + [None]
            return d.Vote({voter: rng.choice(options) for voter in prompt.voters.targets})
        case "speeches" if prompt.choices and (leaving := _some(rng, prompt.choices[0].targets, 0.1)):
            return d.Withdraw(leaving)
    return d.Proceed()


def random_game(seed, board="mist_armor", deal="random", rules=None, stop_after=None, **header):
    """A game played to its end, or for `stop_after` decisions."""
    rng = random.Random(seed)
    game = new_game(board, deal, rules, **header)
    cards = shuffled_cards(game.state, rng)
    while game.state.outcome is None and len(game.entries) != stop_after:
        game = game.decide(random_answer(game.state, rng, cards))
    return game
