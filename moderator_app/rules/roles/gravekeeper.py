"""守墓人: is told the true camp of yesterday's exile (N6)."""

from dataclasses import dataclass

from moderator_app.rules.kit import (
    Answer,
    Checked,
    Exiled,
    GameEvent,
    Msg,
    NobodyExiled,
    Role,
    Script,
    SeatNoted,
    Sign,
    State,
    Step,
    hand_signs,
    msg,
)

_OPTIONS = [msg("camp.good"), msg("camp.wolves"), msg("sign.no_grave")]


class Grave(Checked, frozen=True, tag="Grave"):
    rule = "N6"
    aimed = False

    def options(self, state: State) -> list[Msg]:
        return _OPTIONS


class NoGrave(Answer, frozen=True, tag="NoGrave"):
    rule = "N6"

    def sign(self) -> Msg:
        return msg("sign.no_grave")

    def by_hand(self) -> Msg:
        return hand_signs.NOTHING

    def options(self, state: State) -> list[Msg]:
        return _OPTIONS

    def rests_on(self, event: GameEvent, nights_ago: int) -> bool:
        return isinstance(event, Exiled | NobodyExiled) and nights_ago == 1


@dataclass(frozen=True)
class Gravekeeper(Step):
    def can_be_blocked(self) -> bool:
        return True

    def signs(self, state: State) -> list[Answer]:
        told = [seat for seat in self.wakers(state) if not state.blocked(seat)]
        for exiled, player in enumerate(state.players, 1):
            death, role = player.death, player.role
            if role and death and death.cause == "exile" and death.round == state.round - 1:
                return [Grave(seat, self.id, exiled, role.camp) for seat in told]
        return [NoGrave(seat) for seat in told]

    def script(self, state: State) -> Script:
        return (*self.lines(state), Sign())


ROLE = Role(
    "gravekeeper",
    "god",
    steps=(
        SeatNoted("gravekeeper_seat", "gravekeeper"),
        Gravekeeper("gravekeeper", "gravekeeper", nights="later", takes_target=False),
    ),
    cites=("N6",),
)
