"""What each seat shows."""

from msgspec.structs import replace

from moderator_app.rules.chips import judge_chips, public_chips
from moderator_app.rules.roles import ROLES
from moderator_app.rules.state import State
from moderator_app.rules.views import public_view
from moderator_app.ui.game.keymap import seat_key
from moderator_app.ui.game.play import Play
from moderator_app.ui.game.veil import Veil
from moderator_app.ui.kit.seat_card import SeatLook
from moderator_app.ui.kit.words import tr, words

_PLAIN_KEYS = 9


def state_looks(state: State, names: tuple[str, ...], veil: Veil) -> dict[int, SeatLook]:
    """The table as it stands, before anything is entered."""
    chips = public_chips(public_view(state)) if veil.chips else judge_chips(state)
    looks = {}
    for seat in state.seats:
        role = None if veil.roles else state.role(seat)
        looks[seat] = SeatLook(
            name=names[seat - 1],
            role=tr(f"role.{role.id}") if role else "",
            side=role.side if role else "",
            chips=tuple((words(chip.text), chip.tone) for chip in chips[seat]),
            out=not (state.present(seat) if veil.chips else state.alive(seat)),
            key=seat_key(seat) if seat > _PLAIN_KEYS else "",
        )
    return looks


def with_entry(looks: dict[int, SeatLook], play: Play) -> dict[int, SeatLook]:
    """The same, with the legal targets lit and what is being entered."""
    form, veil = play.form, play.veil
    marks = play.coach.marks() if play.coach else {}
    if play.held:
        return {seat: replace(look, mark=marks.get(seat, "")) for seat, look in looks.items()}
    marks = marks | {seat: words(mark) for seat, mark in form.marks().items()}
    if veil.targets or play.game.confirmed or play.game.voided:
        lit: tuple[int, ...] = ()
    else:
        lit = play.state.at_table() if form.secret and veil.secret_targets else form.lit()
    turn = form.turn() + (() if veil.answers else play.prompt.actors)
    looks = {s: replace(look, lit=s in lit, mark=marks.get(s, ""), turn=s in turn) for s, look in looks.items()}
    for seat, role in () if play.veil.roles and not play.coach else form.cards().items():
        looks[seat] = replace(looks[seat], role=tr(f"role.{role}"), side=ROLES[role].side)
    return looks
