"""Triggers for ballots, the badge and exile."""

from collections.abc import Iterator
from functools import partial

from moderator_app.rules.model.day_events import Elected, Exiled, Interjected
from moderator_app.rules.model.facts import Fact
from moderator_app.scoring.played import SortedFacts
from moderator_app.scoring.triggers.kind import Occurrence, Trigger


def _elections(played: SortedFacts) -> Iterator[Occurrence]:
    for fact, elected in played.events(Elected):
        yield Occurrence(elected.seat, fact)


def _sheriff_votes(played: SortedFacts) -> list[Occurrence]:
    if played.counted_sheriff_ballot is None:
        return []
    fact, ballot = played.counted_sheriff_ballot
    return [Occurrence(voter, fact, target) for voter, target in ballot.votes.items() if target]


def _abstentions(played: SortedFacts) -> list[Occurrence]:
    votes = played.counted_votes.items()
    return [Occurrence(voter, fact) for (_, voter), (fact, target) in votes if target in (None, voter)]


def _earlier_abstentions(played: SortedFacts, occasion: Occurrence) -> list[Fact]:
    return [e.fact for e in _abstentions(played) if e.seat == occasion.seat and e.fact.at < occasion.fact.at]


def _exile_votes(played: SortedFacts) -> list[Occurrence]:
    votes = played.counted_votes.items()
    return [Occurrence(voter, fact, target) for (_, voter), (fact, target) in votes if target and target != voter]


def _pushes(played: SortedFacts) -> list[Occurrence]:
    exiles = {fact.round: (fact, exiled.seat) for fact, exiled in played.events(Exiled)}
    return [
        Occurrence(voter, exiles[day][0], target)
        for (day, voter), (_, target) in played.counted_votes.items()
        if day in exiles and exiles[day][1] == target != voter
    ]


def _exiles(played: SortedFacts) -> Iterator[Occurrence]:
    for fact, exiled in played.events(Exiled):
        yield Occurrence(exiled.seat, fact)


def _day_outs(played: SortedFacts) -> list[Occurrence]:
    """Each exile and self-destruct, for every player."""
    outs = [(fact, exiled.seat, "exile") for fact, exiled in played.events(Exiled)]
    outs += [(fact, e.seat, e.action) for fact, e in played.events(Interjected) if e.action == "self_destruct"]
    outs.sort(key=lambda out: out[0].at)
    return [Occurrence(seat, fact, gone, how) for fact, gone, how in outs for seat in played.state.seats]


_daily = partial(Trigger, conditions=("first_round",), by_day=True)

TRIGGERS = (
    Trigger("elected", _elections, conditions=("fake_claim",), needs_sheriff=True),
    Trigger("sheriff_vote", _sheriff_votes, targets=True, needs_sheriff=True),
    _daily("abstain", _abstentions, _earlier_abstentions),
    _daily("exile_vote", _exile_votes, targets=True),
    _daily("push", _pushes, targets=True),
    _daily("exiled", _exiles),
    _daily(
        "day_out",
        _day_outs,
        targets=True,
        how="cause",
        allows=lambda cause: cause in ("exile", "self_destruct"),
        conditions=("first_round", "alive"),
    ),
)
