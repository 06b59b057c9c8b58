"""Triggers that need a winner."""

from collections.abc import Iterable
from functools import partial

from moderator_app.rules.model.day_events import Awarded, Ended, VoteLocked
from moderator_app.rules.model.decisions import PRIZES
from moderator_app.rules.model.facts import Fact
from moderator_app.rules.model.night_events import DayBroke, Died, Knifed
from moderator_app.scoring.played import SortedFacts
from moderator_app.scoring.triggers.kind import Occurrence, Trigger


def _at_the_end(played: SortedFacts, seats: Iterable[int]) -> list[Occurrence]:
    if played.state.outcome is None:
        return []
    end = played.events(Ended)[-1][0]
    return [Occurrence(seat, end) for seat in seats]


def _wins(played: SortedFacts) -> list[Occurrence]:
    return _at_the_end(played, played.winners)


def _losses(played: SortedFacts) -> list[Occurrence]:
    return _at_the_end(played, [seat for seat in played.state.seats if seat not in played.winners])


def _deciding_deaths(played: SortedFacts, occasion: Occurrence) -> list[Fact]:
    """The deaths that ended the game: those of the last decision, or of the night if it ended at dawn."""
    end, outcome = occasion.fact, played.state.outcome
    if outcome is None or outcome.declared:
        return []
    dawn = any(fact.at == end.at for fact, _ in played.events(DayBroke))
    return [f for f, _ in played.events(Died) if f.round == end.round and (f.at == end.at or (f.night and dawn))]


def _survivals(played: SortedFacts) -> list[Occurrence]:
    return _at_the_end(played, played.state.living())


def _clean_knives(played: SortedFacts) -> list[Occurrence]:
    """For each winning wolf, where every counted knife was aimed at the gods, or every one at the villagers."""
    last_night = min((fact.round for fact, _ in played.events(VoteLocked)), default=played.state.round)
    knives = [knife for fact, knife in played.events(Knifed) if fact.round <= last_night]
    sides = {played.side(knife.target) if knife.target else None for knife in knives}
    if sides not in ({"god"}, {"villager"}):
        return []
    side = str(sides.pop())
    return [Occurrence(each.seat, each.fact, how=side) for each in _wins(played) if played.wolf(each.seat)]


def _knives(played: SortedFacts, occasion: Occurrence) -> list[Fact]:
    found = [fact for fact, _ in played.events(VoteLocked)]
    for fact, knife in played.events(Knifed):
        found += [fact, *(played.card(knife.target) if knife.target else ())]
    return found


def _awards(prize: str, played: SortedFacts) -> list[Occurrence]:
    seat = getattr(played.state, prize)
    return [Occurrence(seat, fact) for fact, award in played.events(Awarded) if seat and award.prize == prize][-1:]


TRIGGERS = (
    Trigger("win", _wins, _deciding_deaths, "result"),
    Trigger("loss", _losses, _deciding_deaths, "result"),
    Trigger("clean_knives", _clean_knives, _knives),
    Trigger("survive", _survivals, conditions=("won",)),
    *(Trigger(prize, partial(_awards, prize)) for prize in PRIZES),
)
