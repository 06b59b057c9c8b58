"""A ballot, entered as it is seen: a target, his voters, the next target."""

from typing import Self

from moderator_app.journal.timeline import ballot_held
from moderator_app.rules import engine
from moderator_app.rules.day_events import Ballot
from moderator_app.rules.decisions import Decision, Vote
from moderator_app.rules.message import Msg, msg, refuse
from moderator_app.rules.prompts import Prompt
from moderator_app.rules.state import State
from moderator_app.ui.game.forms.base import Form, Option, check


class BallotForm(Form):
    def __init__(self, state: State, prompt: Prompt) -> None:
        super().__init__(state, prompt)
        self.targets, self.voters = prompt.choices[0], prompt.voters or prompt.choices[0]
        self.votes: dict[int, int] = {}
        self.target: int | None = None
        # A stray Enter must not record that everyone abstained.
        self.all_abstain = False

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Vote):
            votes = ((voter, target) for voter, target in earlier.votes.items() if voter in self.voters.targets)
            self.votes = {voter: target for voter, target in votes if target and target in self.targets.targets}

    def holds_input(self) -> bool:
        return bool(self.votes or self.target or self.all_abstain)

    def take_over(self, old: Self) -> None:
        self.fill(Vote({**old.votes}))
        self.target = old.target if old.target in self.targets.targets else None

    def press(self, seat: int, variant: int = 0) -> None:
        check(self.targets if self.target is None else self.voters, seat)
        self.all_abstain = False
        if self.target is None:
            self.target = seat
        elif self.votes.pop(seat, None) != self.target:
            self.votes[seat] = self.target

    def nobody(self) -> None:
        self.all_abstain = self.target is None and not self.votes
        self.target = None

    def _left(self) -> list[int]:
        return [voter for voter in self.voters.targets if voter not in self.votes]

    def _everyone_left(self) -> None:
        if self.target is None:
            raise refuse("form.target_first")
        self.votes |= dict.fromkeys(self._left(), self.target)
        self.target = None

    def erase(self) -> bool:
        self.all_abstain = False
        if self.target is not None and self.target not in self.votes.values():
            self.target = None
        elif self.votes:
            self.target = self.votes.popitem()[1]
        return True

    def _vote(self) -> Vote:
        return Vote({voter: self.votes.get(voter) for voter in self.voters.targets})

    def decision(self) -> Decision:
        if not self.votes and not self.all_abstain:
            raise refuse("form.no_votes")
        return self._vote()

    def _ballot(self) -> Ballot | None:
        return ballot_held(engine.apply(self.state, self._vote())) if self.votes or self.all_abstain else None

    def lit(self) -> tuple[int, ...]:
        return (self.targets if self.target is None else self.voters).targets

    def turn(self) -> tuple[int, ...]:
        return (self.target,) if self.target else ()

    def marks(self) -> dict[int, Msg]:
        marks = {voter: msg("form.votes_for", target=target) for voter, target in self.votes.items()}
        ballot = self._ballot()
        for seat, count in ballot.tally.items() if ballot else ():
            tally = msg("form.tally", count=count)
            marks[seat] = msg("form.both", first=marks[seat], second=tally) if seat in marks else tally
        return marks

    def options(self) -> list[Option]:
        return [Option(msg("form.everyone_left", count=len(self._left())), "A", self._everyone_left)]

    def ask(self) -> Msg:
        return msg("form.tap_voters", target=self.target) if self.target else self.prompt.ask

    def closing(self) -> tuple[Msg, ...]:
        ballot = self._ballot()
        return (ballot.reading(),) if ballot else ()

    def nobody_text(self) -> Msg:
        return msg("form.next_target" if self.target or self.votes else "form.all_abstain")

    def confirm_text(self) -> Msg:
        return msg("form.confirm_ballot")
