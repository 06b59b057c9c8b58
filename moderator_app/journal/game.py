"""A game: its header, its journal, and what follows from them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from moderator_app.journal import entries as e
from moderator_app.journal.differences import compare
from moderator_app.journal.timeline import Timeline, ballot_held, signed
from moderator_app.rules import engine
from moderator_app.rules.message import Msg, Refusal, refuse, require
from moderator_app.rules.model.decisions import Decision, Vote
from moderator_app.rules.model.state import State
from moderator_app.scoring.possible import impossibility, stray_winner
from moderator_app.scoring.result import Result, result_of
from moderator_app.scoring.table import ScoringTable

Status = Literal["playing", "finished", "confirmed", "void"]


class Version(Struct, frozen=True, gc=False):
    """An undoable entry, with the timeline that undoing it (or redoing it) restores."""

    entry: e.Decided | e.Corrected
    timeline: Timeline


def _not_blank(words: str, key: str = "refuse.reason") -> str:
    if not words.strip():
        raise refuse(key)
    return words.strip()


class Game(Struct, frozen=True, dict=True):
    """A game with its journal, in which nothing is erased. Make one with `Game.new`.

    It is immutable: each method that changes it returns a new game with one more entry, or raises `Refusal`.
    """

    header: e.Header
    timeline: Timeline
    names: tuple[str, ...]
    scoring: ScoringTable
    badge_and_push_for_all: bool
    entries: tuple[e.Entry, ...] = ()
    undoable: tuple[Version, ...] = ()
    redoable: tuple[Version, ...] = ()
    notes: tuple[e.Noted, ...] = ()
    confirmed: e.Confirmed | None = None
    voided: e.Voided | None = None
    accepted: e.Accepted | None = None

    @staticmethod
    def new(header: e.Header) -> Game:
        """A game before its first decision. Raises `Refusal` for a board that cannot be played."""
        start = engine.start(header.setup)
        for_all = header.setup.rules.badge_and_push == "all_good"
        return Game(header, Timeline(start), _padded(header.names, start), header.scoring, for_all)

    @staticmethod
    def load(header: e.Header, entries: Iterable[e.Entry]) -> Game:
        """Open a stored game. It always opens: a decision that today's rules refuse is asked again."""
        game = Game.new(header)
        for entry in entries:
            try:
                game = game.append(entry)
            except Refusal:
                line = game.timeline
                if isinstance(entry, e.Decided):
                    game = game._advance(entry, replace(line, waiting=(*line.waiting, entry)))
                else:
                    game = replace(game, entries=(*game.entries, entry))
        return game

    @property
    def id(self) -> str:
        return self.header.id

    @property
    def state(self) -> State:
        """The state after the decisions that stand."""
        return self.timeline.state

    @property
    def status(self) -> Status:
        if self.voided:
            return "void"
        return "confirmed" if self.confirmed else "finished" if self.state.outcome else "playing"

    def name(self, seat: int) -> str:
        return self.names[seat - 1]

    def result(self) -> Result:
        """The stored result of a confirmed game, else the result of its current state."""
        return self.confirmed.result if self.confirmed else self._replayed

    @cached_property
    def differences(self) -> tuple[e.Difference, ...]:
        """Where the confirmed result is not what the journal replays to."""
        return compare(self.confirmed.result, self._replayed) if self.confirmed else ()

    @property
    def doubts(self) -> tuple[e.Difference, ...]:
        """The differences, unless the organiser has accepted them."""
        return () if self.accepted and self.accepted.differences == self.differences else self.differences

    @property
    def impossible(self) -> Msg | None:
        """Why no game on this board could come to the confirmed result."""
        return impossibility(self.result(), self.header.setup.board) if self.differences else None

    @cached_property
    def _replayed(self) -> Result:
        return self.result_at(self.state)

    def result_at(
        self, state: State, scoring: ScoringTable | None = None, badge_and_push_for_all: bool | None = None
    ) -> Result:
        """Score any state of this game, under its own table and `badge_and_push` rule or under others."""
        return result_of(self.as_scored(state, badge_and_push_for_all), scoring or self.scoring)

    def as_scored(self, state: State, badge_and_push_for_all: bool | None = None) -> State:
        """The state with `badge_and_push` as it is now scored, since a re-score can change that one house rule."""
        for_all = self.badge_and_push_for_all if badge_and_push_for_all is None else badge_and_push_for_all
        rules = replace(state.rules, badge_and_push="all_good" if for_all else "seer")
        return replace(state, setup=replace(state.setup, rules=rules))

    def decide(self, decision: Decision) -> Game:
        """Make a decision. Refused if the rules forbid it, or the game is confirmed or void."""
        self.require_unlocked()
        state = engine.apply(self.state, decision)
        entry = e.Decided(
            question=engine.question(self.state), decision=_with_every_voter(decision, state), signed=signed(state)
        )
        return self._advance(entry, self.timeline.add(entry, state))

    def undo(self) -> Game:
        """Take back the latest decision or correction. Refused if there is none, or the game is confirmed or void."""
        return self.append(e.Undone(target=self.undoable[-1].entry.id if self.undoable else ""))

    def redo(self) -> Game:
        """Restore what was last undone, unless something has been decided since."""
        return self.append(e.Redone(target=self.redoable[-1].entry.id if self.redoable else ""))

    def correct(self, entry_id: str, decision: Decision | None, reason: str) -> Game:
        """Change an earlier decision, or strike it out with `None`. Later ones are kept where they can be."""
        place = self.timeline.place(entry_id)
        old = self.timeline.moments[place].entry.decision
        if decision is not None:
            decision = _with_every_voter(decision, engine.apply(self.timeline.state_at(place), decision))
        if decision == old:
            raise refuse("refuse.no_change")
        return self.append(e.Corrected(target=entry_id, old=old, new=decision, reason=_not_blank(reason)))

    def rescore(self, scoring: ScoringTable, badge_and_push_for_all: bool, reason: str) -> Game:
        """Adopt another scoring table and `badge_and_push` rule, even in a confirmed game."""
        result = self.result_at(self.state, scoring, badge_and_push_for_all)
        return self.append(
            e.Rescored(
                scoring=scoring, badge_and_push_for_all=badge_and_push_for_all, reason=_not_blank(reason), result=result
            )
        )

    def confirm(self, judge: str) -> Game:
        """Lock a finished game in the name of a judge, and store its result."""
        self.require_unlocked()
        if self.state.outcome is None:
            raise refuse("refuse.unfinished")
        facts = msgspec.json.decode(msgspec.json.encode(self.state.facts))
        return self.append(e.Confirmed(judge=_not_blank(judge, "refuse.judge"), result=self.result(), facts=facts))

    def accept(self, reason: str) -> Game:
        """Let a confirmed result stand although the replay differs."""
        if not self.doubts:
            raise refuse("refuse.no_change")
        require(self.impossible or stray_winner(self.result()))
        return self.append(e.Accepted(differences=self.differences, reason=_not_blank(reason)))

    def reopen(self, reason: str) -> Game:
        """Unlock a confirmed game, or restore a voided one."""
        if not (self.confirmed or self.voided):
            raise refuse("refuse.no_change")
        return self.append(e.Reopened(reason=_not_blank(reason)))

    def void(self, reason: str) -> Game:
        """Lock the game, and mark it as not counting."""
        return self.append(e.Voided(reason=_not_blank(reason)))

    def append(self, entry: e.Entry) -> Game:
        """The game with one more entry. Notes and renamings are made by appending them."""
        match entry:
            case e.Decided():
                self.require_unlocked()
                return self._advance(entry, self.timeline.add(entry))
            case e.Corrected():
                self.require_unlocked()
                return self._advance(entry, self.timeline.correct(entry))
            case e.Undone():
                game = self._undone(entry)
            case e.Redone():
                game = self._redone(entry)
            case e.Noted():
                require(None if entry.seat is None else self.state.no_such(entry.seat))
                kept = tuple(note for note in self.notes if note.id != entry.replaces)
                game = replace(self, notes=(*kept, entry) if entry.text or entry.claim else kept)
            case e.Renamed():
                game = replace(self, names=_padded(entry.names, self.state))
            case e.Rescored():
                confirmed = self.confirmed and replace(self.confirmed, result=entry.result)
                for_all = entry.badge_and_push_for_all
                game = replace(self, scoring=entry.scoring, badge_and_push_for_all=for_all, confirmed=confirmed)
            case e.Confirmed():
                game = replace(self, confirmed=entry, accepted=None)
            case e.Accepted():
                game = replace(self, accepted=entry)
            case e.Reopened():
                game = replace(self, confirmed=None, voided=None)
            case e.Voided():
                game = replace(self, voided=entry)
        return replace(game, entries=(*self.entries, entry))

    def _undone(self, entry: e.Undone) -> Game:
        self.require_unlocked()
        if not self.undoable or self.undoable[-1].entry.id != entry.target:
            raise refuse("refuse.nothing_to_undo")
        last = self.undoable[-1]
        redoable = (*self.redoable, Version(last.entry, self.timeline))
        return replace(self, timeline=last.timeline, undoable=self.undoable[:-1], redoable=redoable)

    def _redone(self, entry: e.Redone) -> Game:
        self.require_unlocked()
        if not self.redoable or self.redoable[-1].entry.id != entry.target:
            raise refuse("refuse.nothing_to_redo")
        last = self.redoable[-1]
        undoable = (*self.undoable, Version(last.entry, self.timeline))
        return replace(self, timeline=last.timeline, undoable=undoable, redoable=self.redoable[:-1])

    def _advance(self, entry: e.Decided | e.Corrected, timeline: Timeline) -> Game:
        undoable = self.undoable + (Version(entry, self.timeline),)
        return replace(self, timeline=timeline, entries=self.entries + (entry,), undoable=undoable, redoable=())

    def require_unlocked(self) -> None:
        if self.voided or self.confirmed:
            raise refuse("refuse.voided" if self.voided else "refuse.locked")


def _padded(names: tuple[str, ...], state: State) -> tuple[str, ...]:
    return (names + ("",) * len(state.seats))[: len(state.seats)]


def _with_every_voter(decision: Decision, after: State) -> Decision:
    """A ballot is stored with every voter, so that a correction can tell who was asked."""
    ballot = ballot_held(after) if isinstance(decision, Vote) else None
    return replace(decision, votes=ballot.votes) if ballot else decision
