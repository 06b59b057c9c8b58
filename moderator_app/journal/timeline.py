"""The decisions that stand, each with the state after it, and what a correction does to them."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal.entries import Corrected, Decided
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, Refusal, msg, refuse
from moderator_app.rules.model.day_events import Ballot
from moderator_app.rules.model.decisions import Adjust, Aside, Award, FakeClaim, Foul, Redeal, Vote
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.state import State


def signed(state: State) -> tuple[Msg, ...]:
    """The secret answers that came with the latest decision."""
    return tuple(fact.event.text() for fact in engine.new_facts(state) if isinstance(fact.event, Answer))


class Moment(Struct, frozen=True, gc=False):
    """A decision and the state after it. `entry` has the decision as corrected, and the answers as first given."""

    entry: Decided
    state: State

    @property
    def answers_differ(self) -> bool:
        return self.entry.signed != signed(self.state)


class Dropped(Struct, frozen=True):
    """A decision that could not stand after a correction."""

    entry: Decided
    why: Msg


class Timeline(Struct, frozen=True, gc=False):
    """The decisions that stand, in order, and those that a correction has left waiting or dropped."""

    start: State
    moments: tuple[Moment, ...] = ()
    # Later decisions that wait for the judge to answer a question which a correction opened.
    waiting: tuple[Decided, ...] = ()
    dropped: tuple[Dropped, ...] = ()
    corrections: tuple[Corrected, ...] = ()
    # How many of `dropped` belong to a deal that has since been voided.
    void: int = 0

    @property
    def state(self) -> State:
        return self.moments[-1].state if self.moments else self.start

    def state_at(self, decisions: int) -> State:
        """The state after so many decisions."""
        return self.moments[decisions - 1].state if decisions else self.start

    def place(self, entry_id: str) -> int:
        for place, moment in enumerate(self.moments):
            if moment.entry.id == entry_id:
                return place
        raise refuse("refuse.no_entry")

    def add(self, entry: Decided, state: State | None = None) -> Timeline:
        """Take a decision (`state` is what it leads to, if known), then the waiting ones that can follow it."""
        return (self._redealt() if type(entry.decision) is Redeal else self)._take(entry, state)

    def _take(self, entry: Decided, state: State | None = None) -> Timeline:
        before = self.state
        if entry.question != engine.question(before) and not isinstance(entry.decision, Aside):
            raise refuse("refuse.not_now")
        line = replace(self, moments=self.moments + (Moment(entry, state or engine.apply(before, entry.decision)),))
        return line.resume() if line.waiting else line

    def _redealt(self) -> Timeline:
        """The timeline at a redeal: waiting decisions are dropped, except fouls and adjustments."""
        kept = tuple(entry for entry in self.waiting if isinstance(entry.decision, Foul | Adjust))
        dropped = self.dropped + tuple(Dropped(e, msg("refuse.void_deal")) for e in self.waiting if e not in kept)
        return replace(self, waiting=kept, dropped=dropped, void=len(dropped))

    def set_aside(self) -> Dropped | None:
        """The answer that the open question had, if a correction set it aside."""
        asked = engine.question(self.state)
        answers = (d for d in reversed(self.dropped[self.void :]) if not isinstance(d.entry.decision, Aside))
        return next((dropped for dropped in answers if dropped.entry.question == asked), None)

    def correct(self, entry: Corrected) -> Timeline:
        place = self.place(entry.target)
        later = tuple(moment.entry for moment in self.moments[place + 1 :]) + self.waiting
        line = replace(self, moments=self.moments[:place], waiting=later, corrections=(*self.corrections, entry))
        if entry.new is None:
            return line.resume()
        return line._take(replace(self.moments[place].entry, decision=entry.new))

    def resume(self) -> Timeline:
        """Take the waiting decisions in turn, until the game asks something that none of them answers."""
        line = self
        while line.waiting and line._first_is_due():
            line = replace(line, waiting=line.waiting[1:])._retake(line.waiting[0])
        return line

    def _first_is_due(self) -> bool:
        """Whether the game has reached, or passed, the first waiting decision."""
        asked, first = engine.question(self.state), self.waiting[0]
        if self.state.outcome or first.question.clock < asked.clock:
            return True
        # These do not depend on where play stands, so they need not wait for it.
        if all(isinstance(entry.decision, Foul | Adjust | Award | FakeClaim) for entry in self.waiting):
            return True
        return any(entry.question == asked or isinstance(entry.decision, Redeal) for entry in self.waiting)

    def _retake(self, entry: Decided) -> Timeline:
        try:
            if not isinstance(entry.decision, Aside) and entry.question != engine.question(self.state):
                raise refuse("refuse.over" if self.state.outcome else "refuse.not_asked")
            state = engine.apply(self.state, entry.decision)
            if isinstance(entry.decision, Vote):
                _require_same_voters(entry.decision, state)
        except Refusal as refused:
            return replace(self, dropped=(*self.dropped, Dropped(entry, refused.reason)))
        return replace(self, moments=(*self.moments, Moment(entry, state)))


def ballot_held(state: State) -> Ballot | None:
    return next((fact.event for fact in engine.new_facts(state) if isinstance(fact.event, Ballot)), None)


def _require_same_voters(vote: Vote, state: State) -> None:
    """Refuse a ballot if a correction has added a voter: he was never asked, so must not count as abstaining."""
    ballot = ballot_held(state)
    if new := tuple(voter for voter in (ballot.votes if ballot else ()) if voter not in vote.votes):
        raise Refusal(msg("refuse.new_voters", seats=new))
