"""Counting a ballot, for the sheriff or for exile."""

from typing import ClassVar

from moderator_app.rules.message import Msg, msg, require
from moderator_app.rules.model.day_events import Ballot, BallotKind, BallotName, ResultStood, ballot_name
from moderator_app.rules.model.decisions import Decision, Vote
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.prompts import Prompt, Question, choice
from moderator_app.rules.model.state import State
from moderator_app.rules.model.task import Task, expect


class Poll(Task, frozen=True):
    """A ballot."""

    ballot: ClassVar[BallotKind]

    def is_pk(self, state: State) -> bool:
        raise NotImplementedError

    def refuses_voter(self, state: State, seat: int) -> Msg | None:
        raise NotImplementedError

    def refuses_target(self, state: State, seat: int) -> Msg | None:
        raise NotImplementedError

    def weight(self, state: State, voter: int, target: int) -> float:
        return 1

    def extra(self, state: State) -> dict[int, float]:
        """The votes that have no voter."""
        return {}

    def call_line(self, state: State, words: BallotName, targets: tuple[int, ...]) -> Msg:
        return msg(f"say.{words}", seats=targets)

    def voters(self, state: State) -> list[int]:
        return [seat for seat in state.at_table() if self.refuses_voter(state, seat) is None]

    def has_voter(self, state: State) -> bool:
        return any(self.refuses_voter(state, seat) is None for seat in state.at_table())

    def question(self, state: State) -> Question:
        return Question(state.round, False, self.kind, "pk" if self.is_pk(state) else "")

    def prompt(self, state: State) -> Prompt:
        words = ballot_name(self.ballot, self.is_pk(state))
        targets = choice("vote", state.seats, lambda seat: self.refuses_target(state, seat))
        return Prompt(
            question=self.question(state),
            form="vote",
            title=msg(f"title.{words}"),
            ask=msg("ask.ballot"),
            say=(self.call_line(state, words, targets.targets),),
            choices=(targets,),
            voters=choice("voter", state.seats, lambda seat: self.refuses_voter(state, seat)),
        )

    def count(self, state: State, decision: Decision) -> tuple[Ballot, tuple[int, ...]]:
        """The ballot, and those with the most votes."""
        votes: dict[int, int | None] = dict.fromkeys(self.voters(state))
        tally: dict[int, float] = {}
        for voter, target in expect(decision, Vote).votes.items():
            if target is None:
                require(state.no_such(voter))
                continue
            if voter not in votes:
                require(self.refuses_voter(state, voter))
            if target not in tally:
                require(self.refuses_target(state, target))
            votes[voter] = target
            tally[target] = tally.get(target, 0) + self.weight(state, voter, target)
        extra = self.extra(state)
        tally |= {seat: tally.get(seat, 0) + count for seat, count in extra.items()}
        ballot = Ballot(self.ballot, self.is_pk(state), votes, tally, extra)
        return ballot, ballot.leaders()

    def hold(self, state: State, decision: Decision) -> tuple[State, Ballot, tuple[int, ...]]:
        """Count and announce the ballot. Also gives the seats that play goes on with, which differ after a miscount."""
        ballot, leaders = self.count(state, decision)
        state, stands = state.tell(ballot, TABLE), expect(decision, Vote).stands
        played = leaders if stands is None else tuple(sorted(set(stands)))
        if played != leaders:
            for seat in played:
                require(self.refuses_target(state, seat))
            state = state.tell(ResultStood(self.ballot, played), TABLE)
        return state, ballot, played
