"""A board's night as it is spoken, for the command line and the cue sheet."""

from msgspec import Struct
from msgspec.structs import replace

from moderator_app.rules import engine
from moderator_app.rules.day.election import sign_up_due
from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model.board import Setup
from moderator_app.rules.model.script import Script
from moderator_app.rules.night.waking import Wake
from moderator_app.rules.rounds import wake_order


class WakeCall(Struct, frozen=True):
    step: str
    script: Script
    # Whether the judge first walks a lap, to tap a player or to seem to.
    lap: bool

    @property
    def lines(self) -> list[Msg]:
        return [part for part in self.script if isinstance(part, Msg)]


class Night(Struct, frozen=True):
    nightfall: tuple[Msg, ...]
    calls: tuple[WakeCall, ...]
    dawn: tuple[Msg, ...]


def night_script(setup: Setup, night: int) -> Night:
    """The lines of one night, which do not depend on the deal. Raises `Refusal` for a board that cannot be played."""
    state = replace(engine.start(setup), round=night, night=True)
    calls = tuple(WakeCall(step.id, Wake(step).script(state), bool(step.approach(state))) for step in wake_order(state))
    hands = (msg("say.hands_up"),) if sign_up_due(state) else ()
    return Night((msg("say.begin" if night == 1 else "say.dusk"),), calls, (*hands, msg("say.dawn")))
