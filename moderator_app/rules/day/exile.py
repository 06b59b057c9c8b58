"""The day's speeches, the sheriff's call and the exile vote (D5, D11)."""

from typing import Literal

from msgspec.structs import replace

from moderator_app.rules.day.ballots import Poll
from moderator_app.rules.day.banishing import exile, nobody_exiled
from moderator_app.rules.day.deaths import cannot_stand
from moderator_app.rules.day.interjections import AfterBallot, pause_due
from moderator_app.rules.day.speaking import any_order, pk_order, round_from, take_order
from moderator_app.rules.message import Msg, msg, require
from moderator_app.rules.model.day_events import Announced, BallotName, BallotVoided, Called, Tied
from moderator_app.rules.model.decisions import Decision, Order, Proceed, SheriffTurn
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.prompts import Prompt, Question, choice
from moderator_app.rules.model.skill_terms import DayMoment
from moderator_app.rules.model.state import State
from moderator_app.rules.model.status import Status
from moderator_app.rules.model.task import Task, expect, one_target

_AGAIN = "again"


def _ballot_step(tied: tuple[int, ...], again: bool) -> str:
    return "pk" if tied else _AGAIN if again else ""


def _floor_lines(state: State) -> dict[int, Msg]:
    return {status.seat: line for status in state.holding(Status) if (line := status.floor_line(state))}


def lone_victim(state: State) -> int | None:
    """The night's dead player, if there was just one. Speeches then start beside him."""
    dead = next((f.event.seats for f in reversed(state.facts) if isinstance(f.event, Announced)), ())
    return dead[0] if len(dead) == 1 else None


class DayOrder(Task, frozen=True):
    kind = "order"

    def speeches(self) -> DayMoment:
        return "exile"

    def orders(self, state: State) -> tuple[Order, ...]:
        beside = lone_victim(state) or state.sheriff
        if beside is None:
            return any_order(state.at_table())
        others = tuple(seat for seat in state.at_table() if seat != beside)
        turns: tuple[SheriffTurn, ...] = ("last", "turn", "first") if state.sheriff else ("turn",)
        firsts = {rising: round_from(others, beside, rising)[0] for rising in (True, False)}
        return tuple(Order(first, rising, turn) for rising, first in firsts.items() for turn in turns)

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            question=self.question(state),
            form="order",
            title=msg("title.order"),
            ask=msg("ask.order" if state.sheriff else "ask.order_drawn"),
            say=(msg("say.order_dead" if lone_victim(state) else "say.order"),) if state.sheriff else (),
            orders=self.orders(state),
            drawn=state.sheriff is None,
        )

    def answer(self, state: State, decision: Decision) -> State:
        return take_order(state, decision, self.orders(state), state.at_table()).then(Speeches())


class Speeches(Task, frozen=True):
    kind = "speeches"
    tied: tuple[int, ...] = ()

    def run(self, state: State) -> State | None:
        return ExilePoll(self.tied).run(state) if self.tied else None

    def speeches(self) -> DayMoment:
        return "exile_pk" if self.tied else "exile"

    def question(self, state: State) -> Question:
        return Question(state.round, False, self.kind, "pk" if self.tied else "")

    def prompt(self, state: State) -> Prompt:
        speakers = tuple(filter(state.present, state.speakers))
        return Prompt(
            question=self.question(state),
            form="speeches",
            title=msg("title.pk_speeches" if self.tied else "title.speeches"),
            ask=msg("ask.speeches"),
            say=(msg("say.pk_speeches", seats=speakers) if self.tied else msg("say.speeches", seats=speakers[:1]),),
            speakers=speakers,
            floor_lines=_floor_lines(state),
            timer="pk" if self.tied else "speech",
        )

    def answer(self, state: State, decision: Decision) -> State:
        expect(decision, Proceed)
        return state.then(Call(self.tied))


class Call(Task, frozen=True):
    """The sheriff's call (归票). It closes his speech, so a player may still break in."""

    kind = "call"
    tied: tuple[int, ...] = ()
    again: bool = False

    def run(self, state: State) -> State | None:
        for status in state.holding(Status):
            if task := status.replaces_vote(state):
                return state.then(task)
        poll = ExilePoll(self.tied, again=self.again)
        return poll.run(state) if state.sheriff else state.then(poll)

    def speeches(self) -> DayMoment | Literal[""]:
        return "" if self.again else Speeches(self.tied).speeches()

    def question(self, state: State) -> Question:
        return Question(state.round, False, self.kind, _ballot_step(self.tied, self.again))

    def prompt(self, state: State) -> Prompt:
        poll = ExilePoll(self.tied)
        return Prompt(
            question=self.question(state),
            form="act",
            title=msg("title.call"),
            ask=msg("ask.call"),
            say=(msg("say.call", seat=state.sheriff),),
            choices=(choice("call", state.seats, lambda s: poll.refuses_target(state, s), seat=state.sheriff),),
        )

    def answer(self, state: State, decision: Decision) -> State:
        target = one_target(decision, "call")
        poll = ExilePoll(self.tied, target, self.again)
        if target is not None:
            require(poll.refuses_target(state, target))
            state = state.say(msg("say.called", target=target))
        return state.tell(Called(state.sheriff or 0, target), TABLE).then(poll)


class ExtraSpeech(Task, frozen=True):
    """One player speaks between a void ballot and the next. Nobody may break in."""

    kind = "speeches"
    seat: int

    def run(self, state: State) -> State | None:
        return None if state.present(self.seat) else state

    def question(self, state: State) -> Question:
        return Question(state.round, False, self.kind, _AGAIN)

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            question=self.question(state),
            form="speeches",
            title=msg("title.encore"),
            ask=msg("ask.speeches"),
            say=(msg("say.encore", seat=self.seat),),
            speakers=(self.seat,),
            floor_lines=_floor_lines(state),
            timer="speech",
        )

    def answer(self, state: State, decision: Decision) -> State:
        expect(decision, Proceed)
        return state


def vote_again(state: State, speaker: int) -> State:
    """Void the ballot, give `speaker` the floor, and have all vote again. Call it only during the `pause`."""
    agenda = tuple(task for task in state.agenda if not isinstance(task, AfterBallot | Count))
    return replace(state, agenda=agenda).tell(BallotVoided(), TABLE).then(ExtraSpeech(speaker), Call(again=True))


class ExilePoll(Poll, frozen=True):
    kind = "exile_vote"
    ballot = "exile"
    tied: tuple[int, ...] = ()
    call: int | None = None
    again: bool = False

    def is_pk(self, state: State) -> bool:
        return bool(self.tied)

    def question(self, state: State) -> Question:
        return Question(state.round, False, self.kind, _ballot_step(self.tied, self.again))

    def run(self, state: State) -> State | None:
        if self.tied and not any(map(state.present, self.tied)):
            return nobody_exiled(state, "tied_gone")
        return None if self.has_voter(state) else nobody_exiled(state, "no_voter")

    def refuses_voter(self, state: State, seat: int) -> Msg | None:
        if why := cannot_stand(state, seat):
            return why
        if seat in self.tied and state.rules.exile_pk_voters != "all":
            return msg("refuse.tied", seat=seat)
        return None if state.vote_weight(seat) else msg("refuse.no_vote_today", seat=seat)

    def refuses_target(self, state: State, seat: int) -> Msg | None:
        outside = self.tied and seat not in self.tied
        return cannot_stand(state, seat) or (msg("refuse.not_tied", seat=seat) if outside else None)

    def weight(self, state: State, voter: int, target: int) -> float:
        heavy = voter == state.sheriff and (target == self.call or state.rules.sheriff_weight == "always")
        return state.vote_weight(voter, heavy)

    def extra(self, state: State) -> dict[int, float]:
        extra: dict[int, float] = {}
        for status in state.holding(Status):
            if (count := status.extra_votes(state)) and not self.refuses_target(state, status.seat):
                extra[status.seat] = extra.get(status.seat, 0) + count
        return extra

    def call_line(self, state: State, words: BallotName, targets: tuple[int, ...]) -> Msg:
        everyone = self.tied and state.rules.exile_pk_voters == "all"
        return msg("say.exile_pk_all" if everyone else f"say.{words}", seats=targets)

    def answer(self, state: State, decision: Decision) -> State:
        state, ballot, leaders = self.hold(state, decision)
        state = state.then(Count(leaders, bool(self.tied), miscounted=leaders != ballot.leaders()))
        return state.then(AfterBallot()) if not (self.tied or self.again) and pause_due(state) else state


class Count(Task, frozen=True):
    """Acts on an exile ballot: an exile, a PK between the tied, or nobody."""

    leaders: tuple[int, ...]
    pk: bool
    miscounted: bool

    def run(self, state: State) -> State:
        leaders = self.leaders
        if len(leaders) == 1:
            return exile(state, leaders[0], self.miscounted)
        if not leaders:
            return nobody_exiled(state, "all_abstained")
        if self.pk:
            return nobody_exiled(state, "second_tie")
        state = state.tell(Tied("exile", leaders), TABLE).say(msg("say.tied", seats=leaders))
        if not ExilePoll(leaders).has_voter(state):
            return nobody_exiled(state, "no_voter")
        return pk_order(state, leaders).then(Speeches(leaders))
