"""熊: each morning the judge says whether he growled, which he does beside a wolf."""

from collections.abc import Iterator, Sequence

from moderator_app.rules.kit import (
    Drill,
    GameEvent,
    Held,
    Power,
    Proclaimed,
    Quiz,
    Role,
    SeatNoted,
    Skill,
    State,
    either,
    knife_holders,
    msg,
    proclaim,
    the_pack,
)


def _neighbours(state: State, seat: int) -> tuple[int, ...]:
    ring = state.living()
    place = ring.index(seat)
    return tuple(sorted({ring[place - 1], ring[(place + 1) % len(ring)]}))


def _counts_as_wolf(state: State, seat: int) -> bool:
    role = state.role(seat)
    hidden = role is not None and role.shows_as is not None and seat not in knife_holders(state)
    return state.is_wolf(seat) and not hidden


class Growl(Power):
    id = "growl"
    rule = "bear"
    column = "bear"
    shown = False

    def announces(self, state: State, held: Held) -> State:
        awake = state.alive(held.seat) and not held.skill.spent
        growls = awake and any(_counts_as_wolf(state, seat) for seat in _neighbours(state, held.seat))
        return proclaim(state, msg("say.growled" if growls else "say.no_growl"), self.rule)


class Growls(Drill):
    def asks(self, before: State, after: State, events: Sequence[GameEvent]) -> Iterator[Quiz]:
        for event in events:
            if isinstance(event, Proclaimed) and event.rule == Growl.rule:
                alive = filter(after.alive, after.seats_of(ROLE.id))
                why = tuple(msg("why.beside_bear", seat=seat, seats=_neighbours(after, seat)) for seat in alive)
                yield Quiz(msg("quiz.growls"), event.line.key == "say.growled", why or (msg("why.bear_out"),))


ROLE = Role(
    "bear",
    "god",
    skills=(Skill(Growl()),),
    steps=(SeatNoted("bear_seat", "bear"),),
    drills=(Growls("bear", {"vote": either(0.5, the_pack)}),),
)
