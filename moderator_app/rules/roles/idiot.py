"""白痴: voted out, he shows his card and stays, without a vote."""

from moderator_app.rules.kit import (
    TABLE,
    Case,
    Chip,
    Drill,
    Exiled,
    Held,
    Power,
    Revealed,
    Role,
    SeatNoted,
    Skill,
    State,
    either,
    holding,
    msg,
    show_card,
    spend,
)


class Reprieve(Power):
    id = "reprieve"

    def went_out(self, state: State, held: Held, cause: str) -> State:
        return show_card(spend(state, held), held.seat) if cause == "exile" else state

    def house_rules(self, present: set[str]) -> tuple[str, ...]:
        return ("idiot",)

    def spares(self, state: State, held: Held) -> State | None:
        if state.rules.idiot == "leaves":
            return None
        seat = held.seat
        state = spend(state, held).with_player(seat, franchise=False)
        state = state.tell(Revealed(seat, ROLE.id, msg("why.reprieve", seat=seat)), TABLE)
        return state.say(msg("say.reprieve", seat=seat))

    def given_back(self, state: State, held: Held) -> State:
        return state.with_player(held.seat, franchise=True)

    def chips(self, state: State, held: Held) -> list[Chip]:
        if state.rules.idiot == "leaves":
            return []
        if state.player(held.seat).franchise:
            return super().chips(state, held)
        return [Chip(msg("chip.no_vote"), "spent", public=True)]


class VotedOut(Drill):
    def covers(self, case: Case) -> bool:
        return any(isinstance(event, Exiled) and event.seat in case.state.seats_of(ROLE.id) for event in case.events)


ROLE = Role(
    "idiot",
    "god",
    skills=(Skill(Reprieve(), uses=1),),
    steps=(SeatNoted("idiot_seat", "idiot"),),
    drills=(VotedOut("idiot", {"vote": either(0.6, holding("reprieve"))}, rank=45),),
)
