"""Seeded random games on any board, with fouls, removals and overrulings mixed in."""

import random
from contextlib import suppress
from functools import cache

from moderator_app.rules.message import Refusal
from moderator_app.rules.model import decisions as d
from moderator_app.storage.boards import shipped_boards
from tests.support.random_boards import random_board
from tests.support.random_play import new_game, random_answer, random_rules, shuffled_cards

BOARDS = [*shipped_boards(), *["custom"] * 8]
MOST_DECISIONS = 3000


def random_overruling(state, rng):
    seat = rng.choice(state.seats)
    skills = [skill.key for skill in state.player(seat).skills] or [""]
    kind = rng.choice(["put_out", "bring_back", "bring_back", "give_skill", "take_skill", "badge"])
    return d.Overrule(kind, "by hand", None if rng.random() < 0.1 else seat, rng.choice(skills))


def random_conduct(state, rng):
    """An aside that a record's `rounds` can hold. Those whose turn it is, or who are standing, are picked most."""
    involved = state.agenda[0].actors(state) if state.outcome is None else ()
    seat = rng.choice(
        rng.choice([state.seats, involved, state.election.standing if state.election else ()]) or state.seats
    )
    return rng.choice(
        [
            d.Foul(seat, rng.choice(["late", "network", "warning", "violation"]), rng.choice([0, -1]), "why"),
            d.Attempt(seat, "tried", rng.choice([None, "warning", "disqualified"])),
            d.Disqualify(seat),
            d.Disqualify(seat, -2, "turned a card"),
            d.Adjust(seat, 0.5, "why"),
            d.VoteLock(),
            d.FakeClaim(),
            d.Award(rng.choice(["mvp", "svp"]), seat),
            d.Declare(rng.choice(["good", "wolves"]), "concession") if rng.random() < 0.2 else d.VoteLock(),
            d.Redeal() if rng.random() < 0.2 else d.FakeClaim(marked=False),
        ]
    )


def play(seed, conduct=0.05, overrulings=0.0, deal=None):
    """A whole game. The seed picks the board, its house rules and the way of dealing."""
    rng = random.Random(seed)
    name = BOARDS[seed % len(BOARDS)]
    board = random_board(rng) if name == "custom" else name
    game = new_game(board, deal or rng.choice(["lap", "claim", "random"]), random_rules(rng))
    cards = shuffled_cards(game.state, rng)
    while len(game.entries) < MOST_DECISIONS:
        state, luck = game.state, rng.random() / (10 if game.state.outcome else 1)
        if luck < conduct + overrulings and (state.outcome is None or rng.random() < 0.8):
            with suppress(Refusal):
                aside = random_conduct if luck < conduct else random_overruling
                game = game.decide(aside(state, rng))
        elif state.outcome:
            break
        else:
            game = game.decide(random_answer(state, rng, cards))
    return game


@cache
def unruly_game(seed):
    """Shared by the tests, since a game cannot be changed."""
    return play(seed, conduct=0.03, overrulings=0.04)


def states(game):
    return [game.timeline.start, *(moment.state for moment in game.timeline.moments)]
