"""The day's speeches, the sheriff's call and the exile vote (D5, D11)."""

from moderator_app.rules.day.ballots import Poll
from moderator_app.rules.day.deaths import Badge, Chain, cannot_stand, put_out
from moderator_app.rules.day.speaking import any_order, pk_order, round_from, take_order
from moderator_app.rules.message import Msg, msg, require
from moderator_app.rules.model.day_events import Announced, Called, Exiled, NobodyExiled, Tied
from moderator_app.rules.model.decisions import Decision, Order, Proceed, SheriffTurn
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.night_events import Died
from moderator_app.rules.model.prompts import Prompt, Question, choice
from moderator_app.rules.model.state import State
from moderator_app.rules.model.task import Task, expect, one_target

SHERIFF_VOTE = 1.5


def lone_victim(state: State) -> int | None:
    """The night's dead player, if there was just one. Speeches then start beside him."""
    dead = next((f.event.seats for f in reversed(state.facts) if isinstance(f.event, Announced)), ())
    return dead[0] if len(dead) == 1 else None


class DayOrder(Task, frozen=True):
    kind = "order"

    def speeches(self) -> str:
        return "exile"

    def orders(self, state: State) -> tuple[Order, ...]:
        beside = lone_victim(state) or state.sheriff
        if beside is None:
            return any_order(state.at_table())
        others = tuple([seat for seat in state.at_table() if seat != beside])
        turns: tuple[SheriffTurn, ...] = ("last", "turn", "first") if state.sheriff else ("turn",)
        firsts = {rising: round_from(others, beside, rising)[0] for rising in (True, False)}
        return tuple([Order(first, rising, turn) for rising, first in firsts.items() for turn in turns])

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

    def speeches(self) -> str:
        return "exile_pk" if self.tied else "exile"

    def question(self, state: State) -> Question:
        return Question(state.round, False, self.kind, "pk" if self.tied else "")

    def prompt(self, state: State) -> Prompt:
        speakers = tuple(filter(state.present, state.speakers))
        words = "pk_speeches" if self.tied else "speeches"
        return Prompt(
            question=self.question(state),
            form="speeches",
            title=msg(f"title.{words}"),
            ask=msg("ask.speeches"),
            say=(msg(f"say.{words}", seats=speakers if self.tied else speakers[:1]),),
            speakers=speakers,
            timer="pk" if self.tied else "speech",
        )

    def answer(self, state: State, decision: Decision) -> State:
        expect(decision, Proceed)
        return state.then(Call(self.tied))


class Call(Task, frozen=True):
    """The sheriff's call (归票). It closes his speech, so a player may still break in."""

    kind = "call"
    tied: tuple[int, ...] = ()

    def run(self, state: State) -> State | None:
        poll = ExilePoll(self.tied)
        return poll.run(state) if state.sheriff else state.then(poll)

    def speeches(self) -> str:
        return Speeches(self.tied).speeches()

    def question(self, state: State) -> Question:
        return Question(state.round, False, self.kind, "pk" if self.tied else "")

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
        poll = ExilePoll(self.tied, target)
        if target is not None:
            require(poll.refuses_target(state, target))
            state = state.say(msg("say.called", target=target))
        return state.tell(Called(state.sheriff or 0, target), TABLE).then(poll)


def _nobody(state: State, words: str) -> State:
    why = msg(f"why.{words}")
    return state.tell(NobodyExiled(why), TABLE).say(msg("say.nobody_exiled", why=why))


class ExilePoll(Poll, frozen=True):
    kind = "exile"
    tied: tuple[int, ...] = ()
    call: int | None = None

    def is_pk(self, state: State) -> bool:
        return bool(self.tied)

    def run(self, state: State) -> State | None:
        if self.tied and not any(map(state.present, self.tied)):
            return _nobody(state, "tied_gone")
        return None if self.has_voter(state) else _nobody(state, "no_voter")

    def refuses_voter(self, state: State, seat: int) -> Msg | None:
        return cannot_stand(state, seat) or (msg("refuse.tied", seat=seat) if seat in self.tied else None)

    def refuses_target(self, state: State, seat: int) -> Msg | None:
        outside = self.tied and seat not in self.tied
        return cannot_stand(state, seat) or (msg("refuse.not_tied", seat=seat) if outside else None)

    def weight(self, state: State, voter: int, target: int) -> float:
        heavy = voter == state.sheriff and (target == self.call or state.rules.sheriff_weight == "always")
        return SHERIFF_VOTE if heavy else 1

    def answer(self, state: State, decision: Decision) -> State:
        state, ballot, leaders = self.hold(state, decision)
        if len(leaders) == 1:
            return _exile(state, leaders[0], miscounted=leaders != ballot.leaders())
        if not leaders:
            return _nobody(state, "all_abstained")
        if self.tied:
            return _nobody(state, "second_tie")
        state = state.tell(Tied(self.kind, leaders), TABLE).say(msg("say.tied", seats=leaders))
        if not ExilePoll(leaders).has_voter(state):
            return _nobody(state, "no_voter")
        return pk_order(state, leaders).then(Speeches(leaders))


def _exile(state: State, seat: int, miscounted: bool) -> State:
    state = state.tell(Exiled(seat, state.living()), TABLE)
    for held in state.held(seat):
        if not held.skill.spent and (spared := held.skill.power.spares(state, held)):
            return spared.then(Badge())
    why = msg("why.exile_stood" if miscounted else "why.exile", seat=seat)
    state, gone = put_out(state, Died(seat, "exile", why, "D5"), "exile")
    return state.then(Chain(gone, gone, after_vote=True))
