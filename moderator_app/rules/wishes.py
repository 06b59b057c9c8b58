"""Where a drill wants a skill aimed, and what it looks for in a case."""

from collections.abc import Sequence

from moderator_app.rules.model.drill import Case, Wish
from moderator_app.rules.model.mind import Dice
from moderator_app.rules.model.night_events import Checked
from moderator_app.rules.model.state import State
from moderator_app.rules.model.status import Status


def nobody(state: State, rng: Dice) -> Sequence[int]:
    return ()


def anyone(state: State, rng: Dice) -> Sequence[int]:
    return state.seats


def on(*sides: str) -> Wish:
    return lambda state, rng: [s for s in state.seats if (role := state.role(s)) and role.side in sides]


def playing(*roles: str) -> Wish:
    """The living players with any of these cards, if there are any."""
    return lambda state, rng: [s for s in state.living() if (role := state.role(s)) and role.id in roles] or None


def holding(*powers: str) -> Wish:
    """The living holders of any of these skills, if there are any."""
    return lambda state, rng: (
        [s for s in state.living() if any(k.power.id in powers for k in state.player(s).skills)] or None
    )


def armed(state: State, rng: Dice) -> Sequence[int] | None:
    """The living who could take a player with them."""
    return [s for s in state.living() if any(k.power.takes_by for k in state.player(s).skills)] or None


def dealt(*powers: str) -> Wish:
    """The seats whose cards have one of these skills, or teach it."""

    def seats(state: State, rng: Dice) -> Sequence[int]:
        roles = [(seat, role) for seat in state.seats if (role := state.role(seat))]
        return [seat for seat, role in roles if any(s.power.id in powers for s in role.skills + role.teaches)]

    return seats


def marked(*kinds: str) -> Wish:
    """The seats on which one of these effects has landed tonight, or a status of that name holds."""

    def seats(state: State, rng: Dice) -> Sequence[int] | None:
        hit = [effect.target for effect in state.tonight.effects if effect.kind in kinds]
        return hit + [status.seat for status in state.holding(Status) if status.name in kinds] or None

    return seats


def either(chance: float, wish: Wish, otherwise: Wish | None = None) -> Wish:
    return lambda state, rng: wish(state, rng) if rng.random() < chance else otherwise and otherwise(state, rng)


def effects_on(state: State, seat: int) -> set[str]:
    return {effect.kind for effect in state.tonight.effects if effect.target == seat}


def struck_under(case: Case, kind: str) -> bool:
    """At dawn, whether a blow fell on a seat that had this effect."""
    blows = [e.target for e in case.state.tonight.effects if e.held.skill.power.intent == "blow"]
    return case.about == "dawn" and any(kind in effects_on(case.state, seat) for seat in blows)


def looked_at(case: Case) -> int | None:
    """Where the case is the answer to a check, the seat that the check reached."""
    checks = (event for event in case.events if isinstance(event, Checked) and event.aimed)
    return next((case.state.tonight.reach(check.target) for check in checks if case.about == "sign"), None)
