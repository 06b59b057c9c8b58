"""乌鸦: curses a player, who has one more vote against him the next day."""

from collections.abc import Iterator, Sequence

from moderator_app.rules.kit import (
    Aim,
    Ballot,
    Died,
    Drill,
    GameEvent,
    Held,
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
)


class Cursed(Status, frozen=True):
    tone = "harm"

    def extra_votes(self, state: State) -> float:
        return 1

    def explains(self, state: State, event: GameEvent) -> bool:
        return isinstance(event, Died) and (event.seat, event.cause) == (self.seat, "exile")


class Curse(Power):
    id = "curse"
    actions = ("curse",)
    intent = "harm"
    on_self = True
    two_nights_running = False

    def use(self, state: State, held: Held, aim: Aim) -> State:
        return state.lay(Cursed("cursed", aim.reached, held.seat, state.span(after=1)))


class Curses(Drill):
    def asks(self, before: State, after: State, events: Sequence[GameEvent]) -> Iterator[Quiz]:
        for ballot in events:
            if isinstance(ballot, Ballot) and ballot.extra:
                yield Quiz(msg("quiz.most_votes"), ballot.leaders(), (ballot.reading(),), vital=True)


ROLE = Role(
    "crow",
    "god",
    skills=(Skill(Curse(), "crow", "crow"),),
    steps=(Step("crow", "crow"),),
    drills=(Curses("crow", {"curse": anyone, "call": either(0.7, marked("cursed"))}, splits=True),),
)
