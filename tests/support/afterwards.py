"""What is done with a `Table`'s game afterwards: exporting it, correcting it and asking why."""

from copy import copy

import pytest

from moderator_app.journal.entries import Header
from moderator_app.journal.game import Game
from moderator_app.review.why import explain_fact, explain_point
from moderator_app.rules.model import decisions as d
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.night_events import Died
from moderator_app.storage.files import RoundError
from moderator_app.storage.records.format import FORMAT
from moderator_app.storage.records.reader import record_from
from moderator_app.storage.records.writer import record_data
from moderator_app.storage.scoring_file import default_scoring
from moderator_app.text import render


def game_of(t):
    game = Game.new(Header(setup=t.state.setup, scoring=default_scoring()))
    for decision in t.decisions:
        game = game.decide(decision)
    return game


def _at(t, state):
    other = copy(t)
    other.state, other.decisions, other.heard = state, [], []
    return other


def _summary(t):
    return t.out, t.winner, t.sheriff, [t.points(name) for name in t.names]


def exported(t):
    """The `rounds` of its record, having checked that they replay to the same game, with the journal or without."""
    data = record_data(game_of(t))
    assert record_from(data).state == t.state
    del data["journal"]
    assert _summary(_at(t, record_from(data).state)) == _summary(t)
    return data["rounds"]


def replayed(t, *rounds, **fields):
    """The same deal, played from the rounds of a record that another program wrote."""
    roles = {str(seat): card for seat, card in enumerate(t.cards, 1)}
    data = {"format": FORMAT, "board": t.state.setup.board.id, "roles": roles, "rounds": list(rounds)}
    return _at(t, record_from(data | fields).state)


def faulty_round(t, *rounds):
    with pytest.raises(RoundError) as caught:
        replayed(t, *rounds)
    return caught.value.round


def corrected(t, action, old, new):
    """The game once the judge has changed the seats that were named for an action."""
    game, wrong, right = game_of(t), d.Move(action, t.seats(old)), d.Move(action, t.seats(new))
    entry = next(entry for entry in game.entries if wrong in getattr(entry.decision, "moves", ()))
    moves = tuple(right if move == wrong else move for move in entry.decision.moves if new or move != wrong)
    return _at(t, game.correct(entry.id, d.Act(moves), "misheard").state)


def struck_out(t, decision):
    game = game_of(t)
    entry = next(entry for entry in game.entries if entry.decision == decision)
    return _at(t, game.correct(entry.id, None, "misheard").state)


def _why(t, kind, name):
    game = game_of(t)
    fact = [fact for fact, event in game.state.events(kind) if event.seat == t.seat(name)][-1]
    return explain_fact(game, fact)


def why_out(t, name):
    """The causes that review lists for his death, in English."""
    return [render(cause.text, "en") for cause in _why(t, Died, name).causes]


def why_signed(t, name):
    return [render(cause.text, "en") for cause in _why(t, Answer, name).causes]


def why_scored(t, name, rule):
    game, seat = game_of(t), t.seat(name)
    line = next(line for line in game.result().seats[seat - 1].lines if line.rule == rule)
    return [render(cause.text, "en") for cause in explain_point(game, seat, line).causes]


def night_script(t, **moves):
    """All that is said in the next night, up to dawn."""
    said = len(t.dusk().heard)
    return t.steps(**moves).heard[said:]


def rules_out(t, name):
    """The keys of the rules that review quotes for his death."""
    return [rule.key for rule in _why(t, Died, name).rules]
