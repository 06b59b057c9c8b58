"""守墓人: is told the true camp of yesterday's exile (N6)."""

from dataclasses import dataclass

from moderator_app.rules.message import Msg, msg
from moderator_app.rules.model import hand_signs
from moderator_app.rules.model.facts import Answer
from moderator_app.rules.model.night_events import Checked
from moderator_app.rules.model.role import Role
from moderator_app.rules.model.script import Script, Sign
from moderator_app.rules.model.state import State
from moderator_app.rules.model.step import SeatNoted, Step


class Grave(Checked, frozen=True, tag="Grave"):
    rule = "N6"


class NoGrave(Answer, frozen=True, tag="NoGrave"):
    rule = "N6"

    def sign(self) -> Msg:
        return msg("sign.no_grave")

    def by_hand(self) -> Msg:
        return hand_signs.NOTHING


@dataclass(frozen=True)
class Gravekeeper(Step):
    def signs(self, state: State) -> list[Answer]:
        for exiled, player in enumerate(state.players, 1):
            death, role = player.death, player.role
            if role and death and death.cause == "exile" and death.round == state.round - 1:
                return [Grave(seat, self.id, exiled, role.camp) for seat in self.wakers(state)]
        return [NoGrave(seat) for seat in self.wakers(state)]

    def script(self, state: State) -> Script:
        return (*self.lines(state), Sign())


ROLE = Role(
    "gravekeeper",
    "god",
    steps=(
        SeatNoted("gravekeeper_seat", "gravekeeper"),
        Gravekeeper("gravekeeper", "gravekeeper", nights="later", takes_target=False),
    ),
)
