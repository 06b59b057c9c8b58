"""A game's facts, indexed for scoring."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from moderator_app.rules.model.day_events import Ballot, BallotVoided, BroughtBack, Fouled, Tied, Withdrew
from moderator_app.rules.model.facts import Fact, GameEvent
from moderator_app.rules.model.night_events import Dealt, Died, Used
from moderator_app.rules.model.skill import Aim, Skill
from moderator_app.rules.model.state import E, State


class SortedFacts:
    """A state's facts by class of event, with what triggers and conditions often ask of them."""

    def __init__(self, state: State) -> None:
        self.state = state
        # Points go by true cards, whatever camp a seat wins with.
        self._camps = {seat: p.role.camp if p.role else None for seat, p in enumerate(state.players, 1)}
        camps = {seat: state.camp(seat) for seat in state.seats}
        # The seats that play for another camp than their card's.
        self.turned = {seat for seat, camp in camps.items() if camp != self._camps[seat]}
        self.winners = {seat for seat, camp in camps.items() if state.outcome and camp == state.outcome.winner}
        self._events: dict[type[GameEvent], list[tuple[Fact, Any]]] = defaultdict(list)
        for fact in state.facts:
            self._events[type(fact.event)].append((fact, fact.event))

    def events(self, kind: type[E]) -> list[tuple[Fact, E]]:
        """The events of exactly this class, with their facts."""
        return self._events[kind]

    def of_night(self, kind: type[E], night: int) -> list[tuple[Fact, E]]:
        return [(fact, event) for fact, event in self.events(kind) if fact.round == night and fact.night]

    def fouls(self) -> list[tuple[Fact, Fouled]]:
        """The fouls, with a disqualification counted once although a record lists it both as an event and as a foul."""
        fouls = self.events(Fouled)
        last = {foul.seat: place for place, (_, foul) in enumerate(fouls) if foul.kind == "disqualified"}
        return [
            (fact, foul)
            for place, (fact, foul) in enumerate(fouls)
            if foul != Fouled(foul.seat, "disqualified", 0, "") or place == last[foul.seat]
        ]

    def side(self, seat: int) -> str | None:
        role = self.state.role(seat)
        return role.side if role else None

    def wolf(self, seat: int) -> bool:
        return self._camps[seat] == "wolves"

    def good(self, seat: int) -> bool:
        return self._camps[seat] == "good"

    def card(self, seat: int) -> list[Fact]:
        return [fact for fact, dealt in self.events(Dealt) if dealt.seat == seat]

    def deaths(self, seat: int, until: Fact) -> list[Fact]:
        return [fact for fact, died in self.events(Died) if died.seat == seat and fact.at <= until.at]

    def alive_after(self, seat: int, at: int) -> bool:
        """Whether the seat was alive after `at` decisions."""
        turns = [(fact.at, False) for fact, died in self.events(Died) if died.seat == seat and fact.at <= at]
        turns += [(fact.at, True) for fact, back in self.events(BroughtBack) if back.seat == seat and fact.at <= at]
        return max(turns, default=(0, True))[1]

    def aims(self) -> Iterator[tuple[Fact, int, Skill, Aim]]:
        """Each use of a night skill, with its user and where it landed."""
        for fact, used in self.events(Used):
            for skill in self.state.player(used.seat).skills:
                if skill.actor == used.actor and (aim := skill.aim_on(fact.round)) and aim.action == used.action:
                    yield fact, used.seat, skill, aim

    @cached_property
    def counted_sheriff_ballot(self) -> tuple[Fact, Ballot] | None:
        """The sheriff ballot that scores: the last, or the first if a tied candidate withdrew before a same-day PK."""
        ballots = [(fact, ballot) for fact, ballot in self.events(Ballot) if ballot.kind == "sheriff"]
        if len(ballots) == 2 and ballots[0][0].round == ballots[1][0].round:
            tie = next(fact for fact, _ in self.events(Tied) if fact.at == ballots[0][0].at)
            if any(fact.at > tie.at for fact, _ in self.events(Withdrew)):
                return ballots[0]
        return ballots[-1] if ballots else None

    @cached_property
    def counted_votes(self) -> dict[tuple[int, int], tuple[Fact, int | None]]:
        """Each (day, voter)'s vote on the PK ballot if he had one, else on the first."""
        voided = {fact.round: fact.at for fact, _ in self.events(BallotVoided)}
        return {
            (fact.round, voter): (fact, target)
            for fact, ballot in self.events(Ballot)
            if ballot.kind == "exile" and fact.at > voided.get(fact.round, 0)
            for voter, target in ballot.votes.items()
        }
