"""Helpers for drills: wishes, which steer a simulated player's skill to some seats, and tests on a `Case`."""

from collections.abc import Sequence

from moderator_app.rules.model.drill import Case, Wish
from moderator_app.rules.model.mind import Dice
from moderator_app.rules.model.night_events import Checked
from moderator_app.rules.model.state import State
from moderator_app.rules.model.status import Status


def nobody(state: State, rng: Dice) -> Sequence[int]:
    """A wish to pass."""
    return ()


def anyone(state: State, rng: Dice) -> Sequence[int]:
    """A wish to use the skill, on any seat."""
    return state.seats


def on(*sides: str) -> Wish:
    """A wish for the seats whose cards are on one of these sides."""
    return lambda state, rng: [s for s in state.seats if (role := state.role(s)) and role.side in sides]


def playing(*roles: str) -> Wish:
    """A wish for the living players with one of these cards. With none, the player chooses."""
    return lambda state, rng: [s for s in state.living() if (role := state.role(s)) and role.id in roles] or None


def holding(*powers: str) -> Wish:
    """A wish for the living holders of one of these powers. With none, the player chooses."""
    return lambda state, rng: (
        [s for s in state.living() if any(k.power.id in powers for k in state.player(s).skills)] or None
    )


def armed(state: State, rng: Dice) -> Sequence[int] | None:
    """A wish for the living players who have a skill that fires as they go out. With none, the player chooses."""
    return [s for s in state.living() if any(k.power.takes_by for k in state.player(s).skills)] or None


def dealt(*powers: str) -> Wish:
    """A wish for the seats whose cards have one of these powers, or teach it."""

    def seats(state: State, rng: Dice) -> Sequence[int]:
        roles = [(seat, role) for seat in state.seats if (role := state.role(seat))]
        return [seat for seat, role in roles if any(s.power.id in powers for s in role.skills + role.teaches)]

    return seats


def marked(*kinds: str) -> Wish:
    """A wish for the seats that have one of these effects tonight, or a status of that name."""

    def seats(state: State, rng: Dice) -> Sequence[int] | None:
        hit = [effect.target for effect in state.tonight.effects if effect.kind in kinds]
        return hit + [status.seat for status in state.holding(Status) if status.name in kinds] or None

    return seats


def either(chance: float, wish: Wish, otherwise: Wish | None = None) -> Wish:
    """`wish` with this probability, else `otherwise`. With no `otherwise`, the player then chooses."""
    return lambda state, rng: wish(state, rng) if rng.random() < chance else otherwise and otherwise(state, rng)


def effects_on(state: State, seat: int) -> set[str]:
    """The kinds of effect that have landed on the seat tonight."""
    return {effect.kind for effect in state.tonight.effects if effect.target == seat}


def struck_under(case: Case, kind: str) -> bool:
    """Whether the case is a dawn at which a knife or poison hit a seat that had this kind of effect."""
    blows = [e.target for e in case.state.tonight.effects if e.held.skill.power.intent == "blow"]
    return case.about == "dawn" and any(kind in effects_on(case.state, seat) for seat in blows)


def looked_at(case: Case) -> int | None:
    """The seat that a check reached, if the case is the answer to a check."""
    checks = (event for event in case.events if isinstance(event, Checked) and event.aimed)
    return next((case.state.tonight.reach(check.target) for check in checks if case.about == "sign"), None)
