"""诡术师: a pack wolf who swaps two seats for the next day's exile."""

from msgspec.structs import replace

from moderator_app.rules.kit import (
    KNIFE,
    SELF_DESTRUCT,
    WOLVES,
    Aim,
    Ballot,
    Case,
    Chip,
    Died,
    Drill,
    Exiled,
    GameEvent,
    Held,
    NobodyExiled,
    Role,
    SeatSwap,
    Skill,
    State,
    Status,
    Step,
    Wish,
    anyone,
    either,
    marked,
    msg,
)


class SwapsVoid(GameEvent, frozen=True, tag="SwapsVoid"):
    words = "swaps_void"
    seats: tuple[int, ...]


class Tricked(Status, frozen=True):
    other: int

    def exiles(self, state: State, seat: int) -> int:
        # Both seats have this status, so only the lower one redirects: a second swap would undo the first.
        turned = {self.seat: self.other, self.other: self.seat} if self.seat < self.other else {}
        return turned.get(seat, seat)

    def chip(self, state: State) -> Chip:
        return Chip(msg("chip.tricked", seat=self.other), self.tone)

    def explains(self, state: State, event: GameEvent) -> bool:
        return isinstance(event, Died) and (event.seat, event.cause) == (self.seat, "exile")


class Trick(SeatSwap):
    id = "trick"
    rule = "trickster"

    def required(self, state: State, held: Held) -> bool:
        excused = state.round == 1 or state.blocked(held.seat, state.clock - 2)
        return not excused and held.skill.aim_on(state.round - 1) is None

    def use(self, state: State, held: Held, aim: Aim) -> State:
        if set(aim.named) == set(state.tonight.swapped):
            return replace(state, tonight=replace(state.tonight, swapped=())).tell(SwapsVoid(aim.named))
        pairs = (aim.named, aim.named[::-1])
        return state.lay(*(Tricked("tricked", seat, held.seat, state.span(after=1), other) for seat, other in pairs))


class Tricks(Drill):
    def covers(self, case: Case) -> bool:
        if case.about == "dawn":
            return any(isinstance(event, SwapsVoid) for event in case.events)
        decided = any(isinstance(event, Exiled | NobodyExiled) for event in case.events)
        ballots = [event for event in (*case.state.latest_events(), *case.events) if isinstance(event, Ballot)]
        leaders = ballots[-1].leaders() if decided and ballots else ()
        return len(leaders) == 1 and case.state.marked(leaders[0], "tricked")


WISHES: dict[str, Wish] = {"swap": anyone, "vote": either(0.8, marked("tricked"))}

ROLE = Role(
    "trickster",
    "wolf",
    skills=(KNIFE, SELF_DESTRUCT, Skill(Trick(), "trickster", "trickster")),
    # Straight after the magician, so that no skill has been turned by a swap that then proves void.
    steps=(Step("trickster", "trickster", after=("magician",), wakes_first=True), WOLVES),
    pack=True,
    drills=(Tricks("trickster", WISHES),),
)
