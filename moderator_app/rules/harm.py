"""What holds of any death, by night or by day: who is immune to it, and who goes with it."""

from msgspec.structs import replace

from moderator_app.rules.model.skill import Doom
from moderator_app.rules.model.state import State
from moderator_app.rules.model.status import Immune, Status


def immunity(state: State, seat: int, cause: str, by: int | None = None) -> str | None:
    """The rule by which this death does not touch him, if there is one (X3)."""
    for status in state.holding(Immune, seat):
        if not status.causes or cause in status.causes:
            return status.rule
    for held in state.held(seat):
        if not held.skill.spent and held.skill.power.resists(state, held, cause, by):
            return held.skill.power.rule
    return None


def followers(state: State, seat: int, cause: str) -> list[Doom]:
    """The deaths that his own brings with it."""
    dooms = [held.skill.power.drags(state, held, cause) for held in state.held(seat)]
    dooms += [status.drags(state) for status in state.holding(Status, seat)]
    return [replace(doom, follows=True) for doom in dooms if doom]
