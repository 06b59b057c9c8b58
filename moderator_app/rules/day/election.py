"""The election of a sheriff, and its breaking and resumption (D1, D2, D4)."""

from typing import Literal

from msgspec.structs import replace

from moderator_app.rules.day.ballots import Poll
from moderator_app.rules.day.speaking import any_order, pk_order, round_from, take_order
from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.day_events import (
    Elected,
    ElectionBroken,
    NoSheriff,
    Ran,
    SignUpMended,
    Tied,
    Warned,
    Withdrew,
)
from moderator_app.rules.model.decisions import Candidates, Decision, Order, Proceed, Seats, Withdraw
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.prompts import Prompt, Question, choice
from moderator_app.rules.model.skill_terms import DayMoment
from moderator_app.rules.model.state import Election, State
from moderator_app.rules.model.task import Task, expect


def standing(state: State) -> tuple[int, ...]:
    """The candidates who are still in the election."""
    return tuple(seat for seat in state.election.standing if state.present(seat)) if state.election else ()


def _not_standing(state: State, seat: int) -> Msg | None:
    return state.absent(seat) or (None if seat in standing(state) else msg("refuse.not_standing", seat=seat))


def _no_sheriff(state: State, why_key: str) -> State:
    why = msg(why_key)
    return replace(state, election=None).tell(NoSheriff(why), TABLE).say(msg("say.no_sheriff", why=why))


def _elect(state: State, seat: int) -> State:
    state = replace(state, election=None, sheriff=seat, first_sheriff=seat)
    return state.tell(Elected(seat), TABLE).say(msg("say.elected", seat=seat))


def break_election(state: State) -> State:
    """A wolf has self-destructed: an election under way waits for tomorrow, or the badge is lost."""
    if state.election is None:
        return state
    count = state.election.self_destructs + 1
    if count >= state.rules.badge_lost_after:
        return _no_sheriff(state, "why.badge_swallowed")
    state = replace(state, election=replace(state.election, self_destructs=count))
    if state.rules.broken_election == "settles":
        if len(standing(state)) == 1:
            return _elect(state, standing(state)[0])
        if not SheriffPoll().has_voter(state):
            return _no_sheriff(state, "why.no_voter")
    return state.tell(ElectionBroken(), TABLE).say(msg("say.election_broken"))


def sign_up_due(state: State) -> bool:
    return state.round == 1 and state.rules.sheriff and state.sheriff is None


class Morning(Task, frozen=True):
    """Open the election on day 1, or resume a broken one."""

    def run(self, state: State) -> State:
        if sign_up_due(state):
            return state.then(SignUp())
        if state.election is None:
            return state
        return (
            state.then(CandidateSpeeches(resumed=True)) if standing(state) else _no_sheriff(state, "why.none_standing")
        )


class SignUp(Task, frozen=True):
    kind = "run"

    def prompt(self, state: State) -> Prompt:
        must_run = [(seat, role) for seat in state.at_table() if (role := state.role(seat)) and role.must_run]
        return Prompt(
            question=self.question(state),
            form="seats",
            title=msg("title.run"),
            ask=msg("ask.run"),
            say=(msg("say.run"),),
            cues=tuple(msg("cue.must_run", seat=seat, role=role.id) for seat, role in must_run),
            choices=(choice("run", state.seats, state.absent, picks=len(state.seats)),),
        )

    def answer(self, state: State, decision: Decision) -> State:
        seats = tuple(sorted(set(expect(decision, Seats).seats)))
        for seat in seats:
            require(state.absent(seat))
        state = state.tell(Ran(seats), TABLE)
        for seat in state.at_table():
            if (role := state.role(seat)) and role.must_run and seat not in seats:
                state = state.tell(Warned(msg("cue.did_not_run", seat=seat, role=role.id)))
        if not seats:
            return _no_sheriff(state, "why.nobody_ran")
        state = replace(state, election=Election(seats, seats)).say(msg("say.candidates", seats=seats))
        return state.then(CandidateOrder(), CandidateSpeeches())


class CandidateOrder(Task, frozen=True):
    kind = "candidate_order"

    def run(self, state: State) -> State | None:
        return None if len(standing(state)) > 1 else replace(state, speakers=standing(state))

    def speeches(self) -> DayMoment:
        return "election"

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            question=self.question(state),
            form="order",
            title=msg("title.order"),
            ask=msg("ask.order_drawn"),
            orders=any_order(standing(state)),
            drawn=True,
        )

    def answer(self, state: State, decision: Decision) -> State:
        if state.election:
            state = replace(state, election=replace(state.election, rising=expect(decision, Order).rising))
        return take_order(state, decision, any_order(standing(state)), standing(state))


class CandidateSpeeches(Task, frozen=True):
    """The candidates speak and may withdraw, until ballot time. A resumed election has only withdrawals."""

    kind = "hustings"
    resumed: bool = False

    def speeches(self) -> DayMoment:
        return "election"

    def question(self, state: State) -> Question:
        return Question(state.round, False, self.kind, "pk" if state.election and state.election.tied else "")

    def prompt(self, state: State) -> Prompt:
        question, candidates = self.question(state), standing(state)
        speakers = () if self.resumed else tuple(seat for seat in state.speakers if seat in candidates)
        stage: Literal["resumed", "election_pk", "election"]
        stage = "resumed" if self.resumed else "election_pk" if question.step else "election"
        named = speakers[:1] if stage == "election" else speakers or candidates
        withdraw = choice("withdraw", state.seats, lambda s: _not_standing(state, s), picks=len(candidates))
        return Prompt(
            question=question,
            form="speeches",
            title=msg(f"title.{stage}"),
            ask=msg("ask.hustings"),
            say=(msg(f"say.{stage}", seats=named),) if candidates else (),
            close=(msg("say.withdrawals"),) if candidates else (),
            choices=(withdraw,),
            speakers=speakers,
            timer="" if not speakers else "pk" if question.step else "speech",
        )

    def answer(self, state: State, decision: Decision) -> State:
        if not isinstance(decision, Withdraw):
            expect(decision, Proceed)
            return state.then(SheriffPoll())
        seats = tuple(sorted(set(decision.seats)))
        for seat in seats:
            require(_not_standing(state, seat))
        if seats and state.election:
            left = tuple(seat for seat in state.election.standing if seat not in seats)
            state = replace(state, election=replace(state.election, standing=left))
            state = state.tell(Withdrew(seats), TABLE).say(msg("say.withdrew", seats=seats))
        return state.then(self)


def can_mend_sign_up(state: State) -> bool:
    election = state.election
    first_round = election is not None and not election.tied and not election.self_destructs
    return first_round and state.outcome is None and isinstance(state.agenda[0], CandidateOrder | CandidateSpeeches)


def mend_sign_up(state: State, decision: Candidates) -> State:
    """Correct the list of candidates. One who is struck off never ran, and so votes. The speaking order is kept."""
    election = state.election
    if election is None or not can_mend_sign_up(state):
        raise refuse("refuse.sign_up_closed")
    seats, before = tuple(sorted(set(decision.seats))), standing(state)
    added, struck = tuple(s for s in seats if s not in before), tuple(s for s in before if s not in seats)
    for seat in added:
        require(state.absent(seat) or (msg("refuse.withdrawn", seat=seat) if seat in election.ran else None))
    if not seats or not (added or struck):
        raise refuse("refuse.no_change" if seats else "refuse.no_candidate")
    ran = tuple(sorted({*election.ran, *added} - {*struck}))
    speakers = round_from(ran, state.speakers[0], election.rising) if state.speakers else ()
    state = replace(state, election=replace(election, ran=ran, standing=seats), speakers=speakers)
    return state.tell(SignUpMended(added, struck, seats), TABLE).say(msg("say.candidates_mended", seats=seats))


class SheriffPoll(Poll, frozen=True):
    kind = "sheriff_vote"
    ballot = "sheriff"

    def is_pk(self, state: State) -> bool:
        return bool(state.election and state.election.tied)

    def run(self, state: State) -> State | None:
        candidates = standing(state)
        if state.election is None:
            return state
        if len(candidates) == 1:
            return _elect(state, candidates[0])
        if not candidates:
            return _no_sheriff(state, "why.none_standing")
        return None if self.has_voter(state) else _no_sheriff(state, "why.no_voter")

    def refuses_voter(self, state: State, seat: int) -> Msg | None:
        if (reason := state.absent(seat)) or state.election is None:
            return reason
        if seat in state.election.tied:
            return msg("refuse.tied", seat=seat)
        everyone = self.is_pk(state) and state.rules.sheriff_pk_voters == "all_but_tied"
        return msg("refuse.ran", seat=seat) if seat in state.election.ran and not everyone else None

    def refuses_target(self, state: State, seat: int) -> Msg | None:
        return _not_standing(state, seat)

    def answer(self, state: State, decision: Decision) -> State:
        state, ballot, leaders = self.hold(state, decision)
        if len(leaders) == 1:
            return _elect(state, leaders[0])
        if not leaders:
            return _no_sheriff(state, "why.all_abstained")
        if ballot.pk or state.election is None:
            return _no_sheriff(state, "why.second_tie")
        state = replace(state, election=replace(state.election, standing=leaders, tied=leaders))
        state = state.tell(Tied(self.ballot, leaders), TABLE).say(msg("say.tied", seats=leaders))
        return pk_order(state, leaders).then(CandidateSpeeches())
