"""血月使徒: his self-destruct blocks good skills for a night. Exiled as the last wolf, he has one more knife."""

from collections.abc import Iterator, Sequence

from moderator_app.rules.kit import (
    KNIFE,
    WOLVES,
    Blocked,
    Case,
    Dice,
    Drill,
    Exiled,
    GameEvent,
    Held,
    Lingering,
    Outcome,
    Power,
    Quiz,
    Role,
    SelfDestruct,
    Skill,
    State,
    Step,
    Warned,
    Wish,
    either,
    msg,
    nobody,
    pack,
    playing,
    proclaim,
    show_card,
    the_pack,
    victory_by_sides,
)


def _wolves_left(state: State) -> bool:
    return any(map(state.is_wolf, state.living()))


class LastNight(Lingering, frozen=True):
    """Exiled as the last wolf, he knifes once more. That night's first stage decides, under either `night_victory`."""

    tone = "harm"

    def victory(self, state: State, outcome: Outcome | None, stage: int) -> Outcome | None:
        # Only the judge's overruling can have brought a wolf back.
        if _wolves_left(state):
            return outcome
        if state.night:
            return victory_by_sides(state, 1)
        return outcome if outcome and outcome.winner != "good" else None


class BloodMoon(Power):
    id = "blood_moon"
    rule = "blood_moon"
    shown = False
    cites = ("X5",)

    def may_block(self, state: State, step: Step) -> bool:
        wolves = any(role.side == "wolf" and step in role.steps for role in state.deck)
        return state.round > 1 and not wolves

    def went_out(self, state: State, held: Held, cause: str) -> State:
        seat = held.seat
        if cause == "self_destruct":
            good = [other for other in state.living() if not state.is_wolf(other)]
            state = show_card(state, seat).lay(*(Blocked("sealed", s, seat, state.span(after=1)) for s in good))
            return proclaim(state, msg("say.sealed"), self.rule) if _wolves_left(state) else state
        if cause == "exile" and not _wolves_left(state):
            state = show_card(state, seat).lay(LastNight("last_knife", seat, seat, state.span(2)))
            return proclaim(state, msg("say.last_knife"), self.rule)
        return state


class SealingSelfDestruct(SelfDestruct):
    def interject(self, state: State, held: Held, target: int | None) -> State:
        if not state.alive(held.seat):
            state = state.tell(Warned(msg("cue.died_before", seat=held.seat)))
        return super().interject(state, held, target)


class Moons(Drill):
    def covers(self, case: Case) -> bool:
        return case.about == "sign" and case.state.marked(case.seat, "sealed")

    def asks(self, before: State, after: State, events: Sequence[GameEvent]) -> Iterator[Quiz]:
        if any(isinstance(event, Exiled) and event.seat in before.seats_of(ROLE.id) for event in events):
            yield Quiz(msg("quiz.last_knife"), bool(after.holding(LastNight)) and not after.outcome)


def _the_others_first(state: State, rng: Dice) -> Sequence[int] | None:
    return [seat for seat in pack(state) if seat not in state.seats_of(ROLE.id)] or the_pack(state, rng)


WISHES: dict[str, Wish] = {
    "self_destruct": either(0.12, playing("blood_moon"), nobody),
    "vote": either(0.8, _the_others_first, the_pack),
    "poison": _the_others_first,
}

ROLE = Role(
    "blood_moon",
    "wolf",
    skills=(KNIFE, Skill(SealingSelfDestruct()), Skill(BloodMoon())),
    steps=(WOLVES,),
    pack=True,
    drills=(Moons("blood_moon", WISHES),),
)
