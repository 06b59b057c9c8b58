"""Fouls, disqualification and adjustments (V4, V5)."""

from msgspec.structs import replace

from moderator_app.rules.day.deaths import Badge, move_badge, put_out
from moderator_app.rules.day.interjections import paused
from moderator_app.rules.message import Msg, msg, require
from moderator_app.rules.model.day_events import Adjusted, Awarded, Cautioned, Fouled, Out
from moderator_app.rules.model.decisions import MAX_POINTS, Adjust, Disqualify, Foul
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.night_events import Died
from moderator_app.rules.model.state import State


def barred(state: State, seat: int) -> bool:
    """Whether a foul keeps this player from the MVP and the SVP."""
    return any(
        foul.seat == seat and (foul.kind == "disqualified" or (foul.kind == "violation" and foul.points < 0))
        for _, foul in state.events(Fouled)
    )


def too_many(points: float) -> Msg | None:
    return None if abs(points) <= MAX_POINTS else msg("refuse.points", most=MAX_POINTS)


def _require_valid(state: State, seat: int, points: float) -> None:
    require(state.no_such(seat) or too_many(points))


def foul_line(seat: int, kind: str, points: float) -> Msg:
    if points < 0:
        return msg("say.foul_points", seat=seat, kind=kind, count=-points)
    return msg("say.foul", seat=seat, kind=kind)


def foul(state: State, decision: Foul) -> State:
    seat = decision.seat
    _require_valid(state, seat, decision.points)
    state = state.tell(Fouled(seat, decision.kind, decision.points, decision.reason))
    # By night nothing is said, and a removal has a line of its own.
    if not state.night and decision.kind != "disqualified":
        state = state.tell(Cautioned(seat, decision.kind, decision.points), TABLE)
        state = state.say(foul_line(seat, decision.kind, decision.points))
    for prize in ("mvp", "svp"):
        if getattr(state, prize) == seat and barred(state, seat):
            state = replace(state, **{prize: None}).tell(Awarded(prize, None), TABLE)
    return state


def adjust(state: State, decision: Adjust) -> State:
    _require_valid(state, decision.seat, decision.points)
    return state.tell(Adjusted(decision.seat, decision.points, decision.reason))


def disqualify(state: State, decision: Disqualify) -> State:
    seat = decision.seat
    state = foul(state, Foul(seat, "disqualified", decision.points, decision.reason))
    if state.outcome or not state.present(seat):
        told = Cautioned(seat, "disqualified", decision.points)
        return state if state.night else state.tell(told, TABLE).say(msg("say.disqualified", seat=seat))
    if state.night or state.round == 0:
        return state.with_player(seat, benched=True)
    require(paused(state))
    return remove(state, seat)


def remove(state: State, seat: int) -> State:
    """Put a disqualified player out at once: no skill, no last words, and his badge is torn up."""
    if death := state.player(seat).death:
        # He died in the night. That stays the cause, but the table sees only a removal.
        state = state.with_player(seat, death=replace(death, announced=True))
        state = state.tell(Out(seat, "removed"), TABLE).say(msg("say.out_removed", seat=seat, by=None))
    else:
        state, gone = put_out(state, Died(seat, "removed", msg("why.removed", seat=seat), "V4"), "removed")
        # If the sheriff died with him, the badge is passed on. These tasks already lead to that.
        if state.sheriff in gone[1:] and not any(task.kind in ("skill", "announce", "badge") for task in state.agenda):
            state = state.then(Badge())
    if state.sheriff != seat:
        return state
    # Once the game is over the badge matters only if the judge overrules the ending.
    return state.then(Badge()) if state.outcome else move_badge(state, None)
