"""Who leaves once the exile vote has fallen on a seat."""

from typing import Literal

from moderator_app.rules.day.deaths import Badge, Chain, put_out
from moderator_app.rules.harm import immunity
from moderator_app.rules.message import msg
from moderator_app.rules.model.day_events import Exiled, ExileTurned, NobodyExiled
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.night_events import Died, Resisted
from moderator_app.rules.model.state import State
from moderator_app.rules.model.status import Status

NoExileReason = Literal["all_abstained", "no_voter", "second_tie", "tied_gone", "vote_failed"]


def nobody_exiled(state: State, words: NoExileReason) -> State:
    why = msg(f"why.{words}")
    return state.tell(NobodyExiled(why), TABLE).say(msg("say.nobody_exiled", why=why))


def exile(state: State, voted: int, miscounted: bool) -> State:
    """Exile the seat that won the vote, unless a status redirects it or a skill saves him."""
    seat = voted
    for status in state.holding(Status):
        seat = status.exiles(state, seat)
    if seat != voted:
        state = state.tell(ExileTurned(voted, seat))
    # Both failures are announced in the same words, so that the table cannot tell which it was.
    if not state.alive(seat):
        return nobody_exiled(state, "vote_failed")
    if rule := immunity(state, seat, "exile"):
        return nobody_exiled(state.tell(Resisted(seat, "exile", rule)), "vote_failed")
    state = state.tell(Exiled(seat, state.living()), TABLE)
    for held in state.held(seat):
        if not held.skill.spent and (spared := held.skill.power.spares(state, held)):
            return spared.then(Badge())
    if seat != voted:
        why = msg("why.exile_turned", seat=seat, voted=voted)
    else:
        why = msg("why.exile_stood" if miscounted else "why.exile", seat=seat)
    state, gone = put_out(state, Died(seat, "exile", why, "D5"), "exile")
    return state.then(Chain(gone, gone, after_vote=True))
