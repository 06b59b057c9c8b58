"""What each seat shows, and how many of each side are left."""

from collections import Counter

from msgspec.structs import replace

from moderator_app.judging.play import Play
from moderator_app.judging.veil import Veil
from moderator_app.judging.view import SeatView, SideCount
from moderator_app.rules.chips import judge_chips, public_chips
from moderator_app.rules.model.role import SIDES
from moderator_app.rules.model.state import State
from moderator_app.rules.model.views import public_view
from moderator_app.rules.roles import ROLES


def counts(state: State, veil: Veil) -> tuple[SideCount, ...]:
    if veil.chips:
        return (SideCount("", len(state.at_table()), len(state.players)),)
    # A card that is not placed yet still counts.
    dealt = Counter([*map(state.side, state.seats), *(role.side for role in state.unplaced())])
    out = Counter(state.side(seat) for seat in state.seats if not state.alive(seat))
    return tuple(SideCount(side, dealt[side] - out[side], dealt[side]) for side in SIDES if dealt[side])


def seats_at_rest(state: State, names: tuple[str, ...], veil: Veil) -> tuple[SeatView, ...]:
    """The seats as the game has them, without the current draft."""
    public = public_view(state) if veil.chips else None
    chips = public_chips(public) if public else judge_chips(state)
    seats = []
    for seat in state.seats:
        role = ROLES.get(public.revealed.get(seat, "")) if veil.roles and public else state.role(seat)
        seats.append(
            SeatView(
                seat=seat,
                name=names[seat - 1],
                role=role.id if role else "",
                side=role.side if role else "",
                chips=tuple(chips[seat]),
                out=not (state.present(seat) if veil.chips else state.alive(seat)),
            )
        )
    return tuple(seats)


def with_entry(seats: tuple[SeatView, ...], play: Play) -> tuple[SeatView, ...]:
    """The seats with the legal targets lit and the current draft marked."""
    form, veil, coach = play.form, play.veil, play.coach
    marks, shown = (coach.marks(), coach.chips()) if coach else ({}, {})
    seats = tuple(replace(s, chips=(shown[s.seat], *s.chips)) if s.seat in shown else s for s in seats)
    if play.held or play.locked:
        return tuple(replace(s, mark=marks.get(s.seat)) for s in seats)
    marks, chips, cards = marks | form.marks(), form.chips(), form.cards()
    lit = () if veil.targets else form.state.at_table() if form.secret and veil.roles else form.lit()
    turn = form.turn() + (() if veil.answers or play.draft.side else form.prompt.actors)
    return tuple(
        replace(
            s,
            role=cards.get(s.seat, s.role),
            side=ROLES[cards[s.seat]].side if s.seat in cards else s.side,
            chips=(chips[s.seat], *s.chips) if s.seat in chips else s.chips,
            lit=s.seat in lit,
            mark=marks.get(s.seat),
            turn=s.seat in turn,
        )
        for s in seats
    )
