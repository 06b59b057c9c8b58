"""侦探: once, he takes the badge and ends the day with a verdict in place of the vote."""

from collections.abc import Iterator, Sequence

from moderator_app.rules.kit import (
    POISON_PROOF,
    SELF_DESTRUCT,
    Chain,
    Died,
    Drill,
    GameEvent,
    Held,
    Mind,
    Msg,
    Naming,
    Power,
    Quiz,
    Role,
    SeatNoted,
    Skill,
    State,
    Status,
    Task,
    anyone,
    either,
    immunity,
    move_badge,
    msg,
    on,
    proclaim,
    put_out,
    show_card,
)


class Presiding(Status, frozen=True):
    tone = "badge"
    held: Held

    def forbids(self, state: State, action: str) -> Msg | None:
        return msg("refuse.presiding") if action == SELF_DESTRUCT.power.interjection else None

    def replaces_vote(self, state: State) -> Task:
        return Naming(self.held)


class Verdict(Power):
    id = "verdict"
    rule = "detective"
    interjection = "verdict"
    during = ("exile",)
    names_later = True
    cites = ("X2",)

    def interject(self, state: State, held: Held, target: int | None) -> State:
        seat = held.seat
        state = show_card(state, seat).lay(Presiding("presiding", seat, seat, state.span(), held))
        if state.rules.sheriff and state.sheriff != seat:
            state = move_badge(state, seat)
        return proclaim(state, msg("say.presiding"), self.rule, seat, "presiding")

    def named(self, state: State, held: Held, target: int) -> State:
        if not immunity(state, target, "verdict", held.seat):
            state = show_card(state, target)
        why = msg("why.verdict", seat=target, by=held.seat)
        state, gone = put_out(state, Died(target, "verdict", why, self.rule, held.seat), "verdict")
        return state.then(Chain(gone, gone, after_vote=True))

    def breaks_in(self, mind: Mind, targets: Sequence[int]) -> tuple[bool, int | None]:
        return mind.chance(0.9 if mind.accused() else 0.45), None


class Verdicts(Drill):
    def asks(self, before: State, after: State, events: Sequence[GameEvent]) -> Iterator[Quiz]:
        if after.holding(Presiding) and not before.holding(Presiding):
            yield Quiz(msg("quiz.badge_holder"), tuple(filter(None, [after.sheriff])))


ROLE = Role(
    "detective",
    "god",
    skills=(Skill(Verdict(), uses=1), POISON_PROOF),
    steps=(SeatNoted("detective_seat", "detective"),),
    drills=(Verdicts("detective", {"verdict": either(0.7, anyone), "knife": on("villager")}),),
)
