"""丘比特: links two lovers on night 1. Across camps, the three are a camp of their own (X1)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from moderator_app.rules.kit import (
    Aim,
    Camp,
    Chip,
    Drill,
    Ended,
    GameEvent,
    Held,
    Linked,
    Mind,
    Msg,
    Offer,
    Outcome,
    Power,
    Quiz,
    Role,
    Skill,
    State,
    Status,
    Step,
    anyone,
    either,
    marked,
    msg,
    playing,
    still_in,
)

LOVERS = "lovers"


class MetLover(GameEvent, frozen=True, tag="MetLover"):
    words = "met_lover"
    seats: tuple[int, ...]


class WithTheLovers(Status, frozen=True):
    """Cupid wins with the camp that his lovers share."""

    shared: Camp

    def camp(self, state: State) -> Camp:
        return self.shared

    def chip(self, state: State) -> Chip:
        return Chip(msg("chip.wins_with", camp=self.shared), self.tone)

    def explains(self, state: State, event: GameEvent) -> bool:
        return isinstance(event, Ended)


class ThirdCamp(WithTheLovers, frozen=True):
    """Cupid or a lover, where the lovers are from different camps. They win when nobody else is left."""

    def off_side(self, state: State) -> bool:
        return True

    def victory(self, state: State, outcome: Outcome | None, stage: int) -> Outcome | None:
        left = still_in(state, stage)
        if self.seat not in left:
            return outcome
        return Outcome(LOVERS, msg("why.lovers_won")) if all(state.camp(seat) == LOVERS for seat in left) else None


class Vow(Status, frozen=True):
    """Marks cupid until dawn of night 1, when every card is known and the lovers' camp can be settled."""

    lovers: tuple[int, ...]

    def chip(self, state: State) -> None:
        return None

    def dawn(self, state: State) -> State:
        first, second = map(state.camp, self.lovers)
        if first and first == second:
            return state.lay(WithTheLovers("wins_with", self.by, self.by, state.for_good(), first))
        three = sorted({self.by, *self.lovers})
        return state.lay(*(ThirdCamp("wins_with", seat, self.by, state.for_good(), LOVERS) for seat in three))


class Link(Power):
    id = "link"
    rule = "cupid"
    actions = ("link",)
    picks = 2
    on_self = True
    shown = False
    cites = ("X1", "W3")

    def required(self, state: State, held: Held) -> bool:
        return True

    def use(self, state: State, held: Held, aim: Aim) -> State:
        lovers, cupid = tuple(map(state.tonight.reach, aim.named)), held.seat
        for seat, other in (lovers, lovers[::-1]):
            state = state.lay(Linked("lover", seat, cupid, state.for_good(), other, "heartbreak", self.rule))
        return state.lay(Vow("vow", cupid, cupid, state.span(), lovers))

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        first = mind.dice.choice(offer.targets)
        return first, mind.dice.choice([seat for seat in offer.targets if seat != first])


@dataclass(frozen=True)
class Lovers(Step):
    def wakers(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat in state.living() if state.marked(seat, "lover"))

    def begin(self, state: State) -> State:
        lovers = self.wakers(state)
        return state.tell(MetLover(lovers), lovers) if lovers else state

    def approach(self, state: State) -> list[Msg]:
        seats = self.wakers(state)
        return [msg("cue.tap", seats=seats) if seats else msg("cue.tap_nobody")]

    def opening(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.lovers_open"),)

    def closing(self, state: State) -> tuple[Msg, ...]:
        return (msg("say.lovers_close"),)


class Hearts(Drill):
    def asks(self, before: State, after: State, events: Sequence[GameEvent]) -> Iterator[Quiz]:
        for vow in before.holding(Vow) if not after.night else ():
            ask = msg("quiz.third_camp", seats=tuple(sorted(vow.lovers)))
            yield Quiz(ask, after.camp(vow.by) == LOVERS, (msg("chip.wins_with", camp=after.camp(vow.by)),))


WISHES = {"link": either(0.3, playing("hunter", "werewolf"), anyone)} | dict.fromkeys(
    ("knife", "vote"), either(0.35, marked("lover"))
)

ROLE = Role(
    "cupid",
    "neutral",
    skills=(Skill(Link(), "cupid", "cupid", uses=1),),
    steps=(
        Step("cupid", "cupid", nights="first"),
        Lovers("lovers", nights="first", after=("cupid",), takes_target=False, rule="cupid"),
    ),
    camps=("wolves", LOVERS),
    drills=(Hearts("cupid", WISHES),),
)
