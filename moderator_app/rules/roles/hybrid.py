"""混血儿: names a model on night 1, and wins or loses with that player's camp (X1)."""

from collections.abc import Iterator, Sequence

from moderator_app.rules.kit import (
    Aim,
    Camp,
    Chip,
    Drill,
    Ended,
    GameEvent,
    Held,
    Mind,
    Offer,
    Power,
    Quiz,
    Role,
    Skill,
    State,
    Status,
    Step,
    anyone,
    either,
    msg,
    on,
)


class Follows(Status, frozen=True):
    model: int

    def camp(self, state: State) -> Camp | None:
        return state.camp(self.model)

    def chip(self, state: State) -> Chip:
        return Chip(msg("chip.model", seat=self.model), self.tone)

    def explains(self, state: State, event: GameEvent) -> bool:
        return isinstance(event, Ended)


class Model(Power):
    id = "model"
    actions = ("model",)
    shown = False
    cites = ("X1",)

    def required(self, state: State, held: Held) -> bool:
        return True

    def use(self, state: State, held: Held, aim: Aim) -> State:
        # A swap can bring the choice back to him, and he then stays good.
        if aim.reached == held.seat:
            return state
        return state.lay(Follows("model", held.seat, held.seat, state.for_good(), aim.reached))

    def choose(self, mind: Mind, offer: Offer) -> Sequence[int]:
        return (mind.dice.choice(offer.targets),)


class WhoseCamp(Drill):
    def asks(self, before: State, after: State, events: Sequence[GameEvent]) -> Iterator[Quiz]:
        if before.outcome or not after.outcome:
            return
        for status in after.holding(Follows):
            winner, camp = after.outcome.winner, after.camp(status.seat)
            why = msg("why.model", seat=status.seat, target=status.model, camp=camp)
            yield Quiz(msg("quiz.hybrid_wins", winner=winner, seat=status.seat), camp == winner, (why,), vital=True)


ROLE = Role(
    "hybrid",
    "villager",
    skills=(Skill(Model(), "hybrid", "hybrid", uses=1),),
    steps=(Step("hybrid", "hybrid", nights="first"),),
    camps=("wolves",),
    drills=(WhoseCamp("hybrid", {"model": either(0.5, on("wolf"), anyone)}),),
)
