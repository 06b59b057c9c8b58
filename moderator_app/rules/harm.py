"""What applies to every death, by night or by day: immunity, and deaths that follow from it."""

from msgspec.structs import replace

from moderator_app.rules.model.skill import Doom
from moderator_app.rules.model.state import State
from moderator_app.rules.model.status import Immune, Status


def immunity(state: State, seat: int, cause: str, by: int | None = None) -> str | None:
    """The id of the rule that makes the seat immune to this cause of death, or `None` (X3)."""
    for status in state.holding(Immune, seat):
        if not status.causes or cause in status.causes:
            return status.rule
    for held in state.held(seat):
        if not held.skill.spent and held.skill.power.resists(state, held, cause, by):
            return held.skill.power.rule
    return None


def followers(state: State, seat: int, cause: str) -> list[Doom]:
    """The deaths that this seat's death causes, such as a lover's."""
    dooms = [held.skill.power.drags(state, held, cause) for held in state.held(seat)]
    dooms += [status.drags(state) for status in state.holding(Status, seat)]
    return [replace(doom, follows=True) for doom in dooms if doom]
