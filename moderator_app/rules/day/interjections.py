"""Skills that break into speeches, such as the self-destruct (D3)."""

from functools import partial

from moderator_app.rules.message import Msg, Refusal, msg, refuse, require
from moderator_app.rules.model.day_events import Interjected
from moderator_app.rules.model.decisions import Interject
from moderator_app.rules.model.facts import TABLE
from moderator_app.rules.model.prompts import Interjection, choice
from moderator_app.rules.model.skill import Held, Power, spend
from moderator_app.rules.model.state import State


def _powers(state: State) -> dict[str, Power]:
    return {s.power.interjection: s.power for role in state.deck for s in role.skills if s.power.interjection}


def _held(state: State, action: str, seat: int) -> Held | Msg:
    if reason := state.absent(seat):
        return reason
    for held in state.held(seat):
        if held.skill.power.interjection == action:
            return msg("refuse.spent", skill=held.skill.power.id) if held.skill.spent else held
    return msg("refuse.cannot", seat=seat, action=action)


def _refuses(state: State, action: str, seat: int) -> Msg | None:
    held = _held(state, action, seat)
    return held if isinstance(held, Msg) else None


def interjections(state: State) -> tuple[Interjection, ...]:
    """What could break in now. Which are offered goes by the board's cards, so it is no secret."""
    speeches = state.agenda[0].speeches()
    return tuple(
        Interjection(choice(action, state.seats, partial(_refuses, state, action)), power.interjection_aims)
        for action, power in _powers(state).items()
        if speeches in power.during
    )


def interject(state: State, decision: Interject) -> State:
    action, target = decision.action, decision.target
    power = _powers(state).get(action)
    if power is None:
        raise refuse("refuse.no_interjection", name=action)
    if state.agenda[0].speeches() not in power.during:
        raise refuse("refuse.wrong_moment", action=action)
    held = _held(state, action, decision.seat)
    if isinstance(held, Msg):
        raise Refusal(held)
    if power.interjection_aims != (target is not None):
        raise refuse("refuse.picks", action=action, count=int(power.interjection_aims))
    if target is not None:
        require(state.absent(target) or power.refuses(state, held, target))
    state = spend(state, held).tell(Interjected(decision.seat, action, target), TABLE)
    return power.interject(state, held, target)
