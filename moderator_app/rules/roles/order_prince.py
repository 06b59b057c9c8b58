"""定序王子: once a game he voids a day's first exile ballot, speaks, and has all vote again."""

from collections.abc import Iterator, Sequence

from moderator_app.rules.kit import (
    Ballot,
    Drill,
    GameEvent,
    Held,
    Mind,
    Power,
    Quiz,
    Role,
    SeatNoted,
    Skill,
    State,
    anyone,
    either,
    msg,
    playing,
    show_card,
    vote_again,
)


class Revote(Power):
    id = "revote"
    rule = "order_prince"
    interjection = "revote"
    during = ("pause",)

    def interject(self, state: State, held: Held, target: int | None) -> State:
        return vote_again(show_card(state, held.seat), held.seat)

    def breaks_in(self, mind: Mind, targets: Sequence[int]) -> tuple[bool, int | None]:
        leaders = mind.table.ballots[-1].leaders()
        wrong = len(leaders) == 1 and mind.friend(leaders[0]) > mind.LIKELY
        return mind.chance(0.9 if wrong else 0.1), None


class Pauses(Drill):
    def asks(self, before: State, after: State, events: Sequence[GameEvent]) -> Iterator[Quiz]:
        if any(isinstance(event, Ballot) and event.kind == "exile" for event in events):
            yield Quiz(msg("quiz.pauses"), not after.outcome and after.agenda[0].speeches() == "pause")


WISHES = {"revote": either(0.4, anyone), "knife": either(0.2, playing("order_prince"))}

ROLE = Role(
    "order_prince",
    "god",
    skills=(Skill(Revote(), uses=1),),
    steps=(SeatNoted("order_prince_seat", "order_prince"),),
    drills=(Pauses("order_prince", WISHES),),
)
