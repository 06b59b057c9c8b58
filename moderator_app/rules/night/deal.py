"""The deal: entered whole, or claimed seat by seat as roles wake on night 1 (W2)."""

from collections import Counter
from collections.abc import Sequence

from moderator_app.rules.message import Msg, msg, refuse, require
from moderator_app.rules.model.decisions import Card, Deal, Decision, Seats
from moderator_app.rules.model.night_events import Dealt
from moderator_app.rules.model.prompts import Prompt, Question, choice
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import Step
from moderator_app.rules.model.task import Task, expect


def misdeal(state: State, roles: Sequence[str]) -> Msg | None:
    """How these cards differ from the board's, or `None` if they match."""
    wanted, dealt = Counter(state.setup.board.cards), Counter(roles)
    if stray := next((role for role in dealt if role not in wanted), None):
        return msg("refuse.stray_card", name=stray)
    if wanted == dealt:
        return None
    counts = [msg("refuse.card_count", role=r, dealt=dealt[r], wanted=n) for r, n in wanted.items() if dealt[r] != n]
    return msg("refuse.misdeal", counts=tuple(counts))


def possible_cards(state: State, seat: int) -> list[Role]:
    """The seat's card, or while that is not known, each role that it could be."""
    role = state.role(seat)
    return [role] if role else list(dict.fromkeys(state.unplaced()))


def _place(state: State, seat: int, role: Role) -> State:
    state = state.with_player(seat, role=role, skills=role.skills + state.player(seat).skills)
    return state.tell(Dealt(seat, role.id), (seat,))


def _fill_villagers(state: State) -> State:
    left = state.unplaced()
    if left and all(role is left[0] and role.plain for role in left):
        for seat in state.seats:
            if state.role(seat) is None:
                state = _place(state, seat, left[0])
    return state


class Dealing(Task, frozen=True):
    kind = "deal"

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            question=self.question(state),
            form="deal",
            title=msg("title.deal"),
            ask=msg("ask.deal_random" if state.setup.deal == "random" else "ask.deal_lap"),
            cards=tuple(role.id for role in state.deck),
            drawn=state.setup.deal == "random",
        )

    def answer(self, state: State, decision: Decision) -> State:
        roles = expect(decision, Deal).roles
        require(misdeal(state, roles))
        cards = {role.id: role for role in state.deck}
        for seat, role in enumerate(roles, 1):
            state = _place(state, seat, cards[role])
        return state


class Claim(Task, frozen=True):
    """Note who woke for a role. With no `step` it is the last call before dawn, and must be answered."""

    kind = "claim"
    role: Role
    step: Step | None = None
    opens: bool = False

    def run(self, state: State) -> State | None:
        return state if self.step is None and self.role not in state.unplaced() else None

    def question(self, state: State) -> Question:
        return Question(state.round, True, self.kind if self.step else "unclaimed", self.role.id)

    def _refuses(self, state: State, seat: int) -> Msg | None:
        if reason := state.no_such(seat):
            return reason
        known = state.role(seat)
        if known is None and self.role not in state.unplaced():
            return msg("refuse.too_many", role=self.role.id, count=state.deck.count(self.role))
        return msg("refuse.claimed", seat=seat, role=known.id) if known and known is not self.role else None

    def prompt(self, state: State) -> Prompt:
        count = state.deck.count(self.role)
        say: tuple[Msg, ...] = self.step.opening(state) if self.step and self.opens else ()
        if self.step:
            say += self.step.noting(state, self.role)
        seats = choice("claim", state.seats, lambda s: self._refuses(state, s), picks=count, required=not self.step)
        approach = tuple(self.step.approach(state)) if self.step and self.opens else ()
        return Prompt(
            question=self.question(state),
            form="seats",
            title=msg("title.claim", role=self.role.id),
            ask=msg("ask.claim" if self.step else "ask.unclaimed", role=self.role.id, count=count),
            say=say,
            lap_first=bool(approach),
            cues=approach,
            choices=(seats,),
            timer="night" if self.step else "",
        )

    def answer(self, state: State, decision: Decision) -> State:
        for seat in sorted(set(expect(decision, Seats).seats)):
            require(self._refuses(state, seat))
            if state.role(seat) is None:
                state = _place(state, seat, self.role)
        if self.step is None and self.role in state.unplaced():
            raise refuse("refuse.unclaimed", role=self.role.id)
        return _fill_villagers(state)


class Look(Task, frozen=True):
    """The judge looks at a card on which an answer depends."""

    kind = "look"
    seat: int

    def run(self, state: State) -> State | None:
        return state if state.role(self.seat) else None

    def question(self, state: State) -> Question:
        return Question(state.round, True, self.kind, seat=self.seat)

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            question=self.question(state),
            form="card",
            title=msg("title.look"),
            ask=msg("ask.look", seat=self.seat),
            cues=(msg("cue.look", seat=self.seat),),
            actors=(self.seat,),
            cards=tuple(role.id for role in possible_cards(state, self.seat)),
        )

    def answer(self, state: State, decision: Decision) -> State:
        named = expect(decision, Card).role
        role = next((role for role in state.unplaced() if role.id == named), None)
        if role is None:
            raise refuse("refuse.no_such_card")
        return _fill_villagers(_place(state, self.seat, role))
