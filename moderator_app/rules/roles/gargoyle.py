"""石像鬼: a wolf apart, who checks exact roles and inherits the knife (N1, N5)."""

from dataclasses import dataclass

from moderator_app.rules.kit import (
    KNIFE,
    KNIFE_HOLDER,
    KNIFE_STATUS,
    WOLVES,
    Check,
    Checking,
    Heir,
    Role,
    Script,
    SeatNoted,
    Skill,
    State,
)


@dataclass(frozen=True)
class Gargoyle(Heir, Checking):
    def script(self, state: State) -> Script:
        return (*KNIFE_STATUS, *super().script(state))


ROLE = Role(
    "gargoyle",
    "wolf",
    skills=(KNIFE, Skill(Check("gargoyle_check", exact=True, repeats=True), "gargoyle", "gargoyle")),
    steps=(
        SeatNoted("gargoyle_seat", "gargoyle"),
        WOLVES,
        Gargoyle("gargoyle", "gargoyle", after=("gargoyle_seat",), exact=True),
    ),
    heir=10,
    drills=(KNIFE_HOLDER,),
    cites=("N5", "gargoyle"),
)
