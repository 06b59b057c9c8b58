"""A ballot, entered as the judge counts it: a target, his voters, then the next target."""

from moderator_app.judging.forms.base import Form, Option, Slot
from moderator_app.judging.view import BallotRow, Button
from moderator_app.rules.day.ballots import Poll
from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.chip import Chip
from moderator_app.rules.model.day_events import Ballot
from moderator_app.rules.model.decisions import Decision, Vote
from moderator_app.rules.model.prompts import Prompt
from moderator_app.rules.model.script import Enter, Script
from moderator_app.rules.model.state import State

# In the place of a target, for those who are taken off a row.
_ABSTAIN = 0


def voter_chips(state: State, voters: tuple[int, ...]) -> dict[int, Chip]:
    return {
        seat: Chip(msg("chip.may_vote"), "help", True)
        if seat in voters
        else Chip(msg("chip.cannot_vote"), "spent", True)
        for seat in state.at_table()
    }


class BallotForm(Form):
    """A seat never toggles, so the same picks give the same ballot whatever it started from."""

    many = True

    def __init__(self, state: State, prompt: Prompt) -> None:
        super().__init__(state, prompt)
        self.targets, self.voters = prompt.choices[0], prompt.voters or prompt.choices[0]
        self.votes: dict[int, int] = {}
        # The voters whose votes came with an earlier answer, and have not been entered again.
        self.inherited: frozenset[int] = frozenset()
        self.target: int | None = None
        # A stray Enter must not record that everyone abstained.
        self.all_abstain = False
        # Whether the judge has yet to say if "all the rest" takes in the earlier votes.
        self.unsure = False

    def contents(self) -> object:
        return dict(self.votes), self.inherited, self.target, self.all_abstain, self.unsure

    def fill(self, earlier: Decision) -> None:
        if isinstance(earlier, Vote):
            votes = ((voter, target) for voter, target in earlier.votes.items() if voter in self.voters.targets)
            self.votes = {voter: target for voter, target in votes if target and target in self.targets.targets}
            self.inherited = frozenset(self.votes)

    def press(self, seat: int, variant: int = 0) -> None:
        require((self.targets if self.target is None else self.voters).refusals.get(seat))
        self.all_abstain = False
        if self.target is None:
            self.target = seat
        else:
            self._cast([seat], self.target)

    def _cast(self, voters: list[int], target: int) -> None:
        self.votes |= dict.fromkeys(voters, target)
        self.inherited -= set(voters)

    def leads_next_picks(self) -> bool:
        return self.target is None

    def nobody(self) -> None:
        self.all_abstain = self.target is None and not self.votes
        self.target, self.unsure = None, False

    def _left(self) -> list[int]:
        return [voter for voter in self.voters.targets if voter not in self.votes]

    def _kept(self) -> list[int]:
        """Those whose earlier votes are for another than the open target."""
        return [voter for voter in sorted(self.inherited) if self.target and self.votes[voter] != self.target]

    def _everyone_left(self) -> None:
        """Give the open target all who have not voted. Moving votes from an earlier answer takes a second press."""
        if self.target is None:
            raise refuse("form.target_first")
        self._cast(self._left() or self._kept(), self.target)
        self.unsure = bool(self._kept())
        if not self.unsure:
            self.target = None

    def _abstainers(self) -> None:
        self.target = _ABSTAIN

    def options(self) -> list[Option]:
        left, kept = self._left(), self._kept()
        words = msg("form.move_kept", count=len(kept)) if kept else msg("form.nobody_left")
        words = msg("form.everyone_left", count=len(left)) if left else words
        rest = Button(words, "A")
        abstain = Button(msg("form.make_abstain"), "Q", self.target == _ABSTAIN)
        return [Option(rest, self._everyone_left), Option(abstain, self._abstainers)]

    def _vote(self) -> Vote:
        return Vote({voter: self.votes.get(voter) or None for voter in self.voters.targets})

    def decision(self) -> Decision:
        if self.unsure and self._kept():
            raise refuse("form.votes_kept", seats=tuple(self._kept()))
        if self.target and self.target not in self.votes.values():
            raise refuse("form.no_voters", target=self.target)
        if not self.votes and not self.all_abstain:
            raise refuse("form.no_votes")
        return self._vote()

    def _count(self) -> Ballot:
        poll = self.state.agenda[0]
        assert isinstance(poll, Poll)
        return poll.count(self.state, self._vote())[0]

    def ballot(self) -> tuple[BallotRow, ...]:
        ballot = self._count()

        def row(target: int) -> BallotRow:
            voters = tuple(voter for voter, choice in sorted(ballot.votes.items()) if (choice or _ABSTAIN) == target)
            total, extra = ballot.tally.get(target, 0), ballot.extra.get(target, 0)
            return BallotRow(target or None, voters, total, target == self.target, target in ballot.leaders(), extra)

        # Votes with no voter are a secret until the hands are up.
        unvoted = ballot.extra if self.votes or self.all_abstain else ()
        targets = dict.fromkeys(target for target in (*self.votes.values(), self.target, *unvoted) if target)
        return (*map(row, targets), row(_ABSTAIN))

    def script(self) -> Script:
        begun = self.votes or self.all_abstain
        return (*self.prompt.say, Enter(), *((self._count().reading(),) if begun else ()))

    def slot(self, group: str) -> Slot:
        if self.target is None:
            return Slot(msg("form.next_is_target"), done=bool(self.votes or self.all_abstain))
        ask = msg("form.next_is_voter", target=self.target) if self.target else msg("form.next_abstains")
        return Slot(ask, done=bool(self.votes))

    def remark(self) -> Msg | None:
        if self.unsure and self._kept():
            return msg("form.votes_kept", seats=tuple(self._kept()))
        # A vote for oneself costs points, and is more often a slip than meant.
        own = tuple(voter for voter, target in sorted(self.votes.items()) if voter == target)
        return msg("form.own_votes", seats=own) if own else None

    def lit(self) -> tuple[int, ...]:
        return (self.targets if self.target is None else self.voters).targets

    def turn(self) -> tuple[int, ...]:
        return (self.target,) if self.target else ()

    def marks(self) -> dict[int, Msg]:
        return {voter: msg("form.votes_for", target=target) for voter, target in self.votes.items() if target}

    def chips(self) -> dict[int, Chip]:
        chips = voter_chips(self.state, self.voters.targets)
        return {seat: chip for seat, chip in chips.items() if not self.votes.get(seat)}

    def nobody_text(self) -> Msg:
        return msg("form.next_target" if self.target is not None or self.votes else "form.all_abstain")

    def confirm_text(self) -> Msg:
        return msg("form.confirm_ballot")
